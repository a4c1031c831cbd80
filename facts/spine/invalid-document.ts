import { InputError, type Problem } from '../../engine/problems';
import type { SchemaName } from '../../schemas/validators';
import { conform } from '../files/conform';
import { type DataFile, isRecord, type Path, valueAt } from '../files/data-file';
import { parseTime, timeProblem } from '../files/parse-time';
import type { ProblemList } from '../files/problem-list';
import type { Section } from './document';
import { SECTION_NAMES, SECTIONS } from './sections';

/** A name that must be declared under `section`, and where it stands. */
export interface Reference {
  readonly name: string;
  readonly section: Section;
  readonly path: Path;
}

/** A document that fails its schema. It declares nothing, but its names can still be looked at. */
export class InvalidDocument extends InputError {
  constructor(
    problems: readonly Problem[],
    readonly document: DataFile,
  ) {
    super(problems);
  }

  references(): Reference[] {
    return SECTION_NAMES.flatMap((from) => {
      const entities = valueAt(this.document.data, [from]);
      const fields = Object.entries(SECTIONS[from].names ?? {});
      if (!Array.isArray(entities)) return [];
      return entities.flatMap((_, index) =>
        fields.flatMap(([field, section]) => this.namesAt([from, index, field], section)),
      );
    });
  }

  /** Each key and text that it holds more often than as a reference, and so may have been meant to declare. */
  words(): Set<string> {
    const counts = new Map<string, number>();
    const count = (word: string, by: number) => counts.set(word, (counts.get(word) ?? 0) + by);
    for (const pending = [this.document.data]; pending.length > 0;) {
      const value = pending.pop();
      if (!isRecord(value)) count(String(value), 1);
      else for (const each of Array.isArray(value) ? value : Object.entries(value).flat()) pending.push(each);
    }
    for (const { name } of this.references()) count(name, -1);
    return new Set([...counts].flatMap(([word, times]) => (times > 0 ? word : [])));
  }

  idsUnder(section: Section): string[] {
    const entities = [valueAt(this.document.data, [section])].flat();
    return entities.map((entity) => valueAt(entity, ['id'])).filter((id) => typeof id === 'string');
  }

  private namesAt(path: Path, section: Section): Reference[] {
    const value = valueAt(this.document.data, path);
    const paths = Array.isArray(value) ? value.map((_, index) => [...path, index]) : [path];
    return paths.flatMap((each) => {
      const name = valueAt(this.document.data, each);
      return typeof name === 'string' && name !== '' ? { name, section, path: each } : [];
    });
  }
}

/** As `conform`, but a document that is ours, and of our version, is refused as `InvalidDocument`. */
export function conformEntities<T>(document: DataFile, schema: SchemaName): T {
  try {
    return conform<T>(document, schema, addTimeProblems);
  } catch (error) {
    const has = (key: string) => valueAt(document.data, [key]);
    const isOurs = (has('version') ?? 1) === 1 && SECTION_NAMES.some(has);
    throw error instanceof InputError && isOurs ? new InvalidDocument(error.problems, document) : error;
  }
}

/** Times are otherwise checked as entities are recorded, which a refused document never comes to. */
export function addTimeProblems({ data, locate }: DataFile, problems: ProblemList): void {
  for (const [section, { times = [] }] of Object.entries(SECTIONS)) {
    const stated = valueAt(data, [section]);
    const entities = Array.isArray(stated) ? stated.map((_, index) => [section, index]) : [[section]];
    for (const path of entities.flatMap((entity) => times.map((field) => [...entity, field]))) {
      const text = valueAt(data, path);
      if (typeof text !== 'string' || text === '' || parseTime(text) !== undefined) continue;
      problems.add(() => timeProblem(text, locate(path)));
    }
  }
}
