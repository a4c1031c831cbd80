import { type Location, refuse } from '../../../../engine/problems';
import { isRecord, type Locate, type Path, valueAt } from '../../../files/data-file';

/** One object of an API response, and its place. */
export class Resource {
  constructor(
    readonly data: unknown,
    private readonly locate: Locate,
  ) {}

  get type(): string | undefined {
    return this.text('_type');
  }

  location(...path: Path): Location {
    return this.locate(path);
  }

  value(...path: Path): unknown {
    return valueAt(this.data, path);
  }

  text(...path: Path): string | undefined {
    const value = this.value(...path);
    return typeof value === 'string' ? value : undefined;
  }

  integer(...path: Path): number | undefined {
    const value = this.value(...path);
    return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
  }

  list(...path: Path): Resource[] | undefined {
    const items = this.value(...path);
    if (!Array.isArray(items)) return undefined;
    return items.map((item, index) => new Resource(item, (rest) => this.locate([...path, index, ...rest])));
  }

  /** The id of what a link points at, which is the last segment of its address. */
  linked(name: string): string | undefined {
    return this.text('_links', name, 'href')?.split('/').at(-1) || undefined;
  }

  customKeys(...path: Path): string[] {
    const owner = this.value(...path);
    return isRecord(owner) ? Object.keys(owner).filter((key) => /^customField\d+$/.test(key)) : [];
  }

  lacks(what: string): never {
    const remedy = 'Export it again, whole and with no "select" parameter.';
    return refuse(`This ${this.type} has no valid "${what}".`, remedy, this.location());
  }
}
