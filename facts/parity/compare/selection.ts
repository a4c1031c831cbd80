import { exec, type JsonValue } from 'jsonpath-rfc9535';
import { forLibrary, unescapedKey } from '../../files/json-path';
import type { Exclusion, Logged } from '../events';
import type { Difference, Documents } from './differences';
import type { Json } from './json';
import { childPath, type Key, ROOT } from './paths';

const MOST_REMEMBERED = 100_000;
/** Without a filter, a slice or an index from the end, whether a path selects a node depends on its place alone. */
const MAY_READ_CONTENT = /\?|:|-\d/;

/** A name within a filter does not count. */
export function namesField(path: string): boolean {
  return /\.[^.*[]|['"]/.test(path.replace(/\[\s*\?.*\]/s, '[*]'));
}

/** Says which places an entry of the ledger selects. Whether it excuses them is for rules to say. */
export class Selection {
  private readonly header: string | undefined;
  private readonly byPlace: Map<string, boolean> | undefined;
  private evaluated: { readonly json: Json; readonly paths: Set<string> }[] = [];

  constructor(readonly entry: Logged<Exclusion>) {
    this.header = entry.header?.toLowerCase();
    this.byPlace = MAY_READ_CONTENT.test(entry.path ?? '') ? undefined : new Map();
  }

  /** On each side that has the node, so that a filter can't be met by the very value that changed. */
  selects({ part, tap, path, kind }: Difference, documents: Documents | undefined): boolean {
    if (part === 'header') return path === this.header;
    if (this.entry.path === undefined || tap !== this.entry.tap) return false;
    if (!documents) return path === ROOT && this.entry.path.trim() === ROOT;
    const [legacy, candidate] = documents;
    // A repeated key may be on one side alone, so a miss says nothing of its place, and is not remembered.
    if (kind === 'duplicate-key') return documents.some((json) => this.pathsIn(json).has(path));
    return (kind === 'extra' || this.has(legacy, path)) && (kind === 'missing' || this.has(candidate, path));
  }

  /** If the entry takes in every value, how many field names they stand under. */
  fieldsIfAll(json: Json): number | undefined {
    const fields = new Set<string>();
    // What may go missing, or change its type, takes all that is below it along.
    const reachesBelow = this.entry.excuses.some((kind) => kind !== 'value');
    const isTaken = (value: unknown, path: string, field: string, isBelow: boolean): boolean => {
      const isIn = isBelow || this.has(json, path);
      const children = childrenOf(value);
      if (children.length > 0) {
        return children.every(([key, child]) =>
          isTaken(child, childPath(path, key), typeof key === 'string' ? key : field, isIn && reachesBelow),
        );
      }
      fields.add(field);
      return isIn;
    };
    return isTaken(json.value, ROOT, '', false) ? fields.size : undefined;
  }

  private has(json: Json, path: string): boolean {
    const known = this.byPlace?.get(path);
    if (known !== undefined) return known;
    const isSelected = this.pathsIn(json).has(path);
    if (this.byPlace && this.byPlace.size < MOST_REMEMBERED) this.byPlace.set(path, isSelected);
    return isSelected;
  }

  private pathsIn(json: Json): Set<string> {
    const known = this.evaluated.find((each) => each.json === json);
    if (known) return known.paths;
    const paths = new Set<string>();
    exec(json.value as JsonValue, forLibrary(this.entry.path ?? ROOT), (_value, keys) => {
      paths.add(keys.map(unescapedKey).reduce(childPath, ROOT));
    });
    this.evaluated = [...this.evaluated.slice(-1), { json, paths }];
    return paths;
  }
}

function childrenOf(value: unknown): [Key, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}
