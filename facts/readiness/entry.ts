import type { Relation, Value } from '../../engine/language/syntax';
import { type DataFile, type Path, valueAt } from '../files/data-file';
import type { ProblemList } from '../files/problem-list';

/** One object of a file. It assumes no shape, so that links can be checked even where the schema is not met. */
export class Entry {
  constructor(
    private readonly file: DataFile,
    private readonly problems: ProblemList,
    readonly path: Path = [],
  ) {}

  get id(): string {
    return this.text('id');
  }

  at(...path: Path): Entry {
    return new Entry(this.file, this.problems, [...this.path, ...path]);
  }

  value(...path: Path): unknown {
    return valueAt(this.file.data, [...this.path, ...path]);
  }

  /** Empty for anything but text. */
  text(...path: Path): string {
    const value = this.value(...path);
    return typeof value === 'string' ? value.trim() : '';
  }

  /** The members of a list. Text that stands alone is a list of one. */
  list(key: string): Entry[] {
    const value = this.value(key);
    if (Array.isArray(value)) return value.map((_, index) => this.at(key, index));
    return this.text(key) === '' ? [] : [this.at(key)];
  }

  texts(key: string): string[] {
    return this.list(key)
      .map((member) => member.text())
      .filter((text) => text !== '');
  }

  fault(message: string, remedy: string): void {
    this.problems.add(() => ({ message, remedy, location: this.file.locate(this.path) }));
  }

  /** A key that is absent or not text is the schema's to report. */
  faultIfBlank(key: string): void {
    if (typeof this.value(key) === 'string' && this.text(key) === '')
      this.at(key).fault(`"${key}" is blank.`, 'Fill it in.');
  }
}

/** Adds a fact that an entry states, about itself unless another object is named. */
export type RecordEntry = (relation: Relation, values: readonly Value[], entry: Entry, object?: string) => void;
