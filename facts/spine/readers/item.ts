import { type Location, refuse } from '../../../engine/problems';
import { type DataFile, type Path, valueAt } from '../../files/data-file';
import { requireTime } from '../../files/parse-time';

const HASH = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
const EXPORT_AGAIN = 'Export it again, with every field that the manual lists for this source.';

/** A value in an export. Each getter takes a dotted name, and refuses a field that is absent or of another type. */
export class Item {
  constructor(
    private readonly file: DataFile,
    private readonly path: Path = [],
  ) {}

  get value(): unknown {
    return valueAt(this.file.data, this.path);
  }

  get location(): Location {
    return this.file.locate(this.path);
  }

  at(name: string): Item {
    return new Item(this.file, [...this.path, ...name.split('.')]);
  }

  /** Whether the field was exported, even as null. */
  has(name: string): boolean {
    return this.at(name).value !== undefined;
  }

  /** The REST API writes null for no value, and gh an empty text. */
  isSet(name: string): boolean {
    return (this.at(name).value ?? '') !== '';
  }

  text(name: string): string {
    const { value } = this.at(name);
    return typeof value === 'string' && value.trim() !== '' ? value.trim() : this.reject(name, 'text');
  }

  optionalText(name: string): string | undefined {
    return this.isSet(name) ? this.text(name) : undefined;
  }

  word(name: string): string {
    return this.text(name).toLowerCase();
  }

  hash(name: string): string {
    const hash = this.word(name);
    return HASH.test(hash) ? hash : this.reject(name, 'the full hash of a commit');
  }

  count(name: string): number {
    const { value } = this.at(name);
    const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    const isCount = typeof number === 'number' && Number.isSafeInteger(number) && number >= 0;
    return isCount ? number : this.reject(name, 'a whole number');
  }

  optionalTime(name: string): string | undefined {
    const text = this.optionalText(name);
    return text && new Date(requireTime(text, this.at(name).location)).toISOString();
  }

  list(name: string): Item[] {
    return this.at(name).elements() ?? this.reject(name, 'a list');
  }

  elements(): Item[] | undefined {
    const { value } = this;
    return Array.isArray(value) ? value.map((_, index) => new Item(this.file, [...this.path, index])) : undefined;
  }

  require(names: readonly string[], remedy = EXPORT_AGAIN): void {
    const absent = names.filter((name) => !this.has(name));
    if (absent.length > 0) refuse(`The export leaves out "${absent.join('", "')}".`, remedy, this.location);
  }

  private reject(name: string, expected: string): never {
    this.require([name]);
    return refuse(`"${name}" must be ${expected}.`, EXPORT_AGAIN, this.at(name).location);
  }
}
