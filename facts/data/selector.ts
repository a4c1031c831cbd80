import type { JsonValue } from 'jsonpath-rfc9535';
import { isRecord, type Path } from '../files/data-file';
import { forLibrary, parseJsonPath, unescapedKey } from '../files/json-path';

/** A value, and the way to it from the top of its document. */
export interface Node {
  readonly value: unknown;
  readonly key?: string | number;
  readonly parent?: Node;
}

/** Where a path found nothing to go on with: `node` lacks `key`, or without one, is no list or map. */
export class Absent {
  constructor(
    readonly node: Node,
    readonly key?: string | number,
  ) {}
}

type Step =
  | { readonly kind: 'child'; readonly key: string | number }
  | { readonly kind: 'all' }
  /** A filter, slice, union or descent. `path` runs from the start, so that `$` in a filter keeps its meaning. */
  | { readonly kind: 'library'; readonly path: string; readonly name?: string };

/**
 * An RFC 9535 path. Names, indexes and wildcards are followed here, since the library parses its path anew on each
 * call, and does not tell an empty list from an absent one.
 */
export class Selector {
  private readonly steps: readonly Step[];
  /** Set if the path has only names and indexes, and so selects one value at most. */
  readonly keys?: Path;
  /** Whether it starts as `$[*]` and `$[?…]` do, which are written for lists. */
  readonly opensList: boolean;

  constructor(path: string) {
    this.steps = parseJsonPath(path).segments.map(({ type, node }, at): Step => {
      const selectors = node.type === 'BracketedSelection' ? node.selectors : [node];
      const [first] = selectors;
      const name = first.type === 'NameSelector' || first.type === 'MemberNameShorthand' ? first.value : undefined;
      if (type === 'ChildSegment' && selectors.length === 1) {
        if (first.type === 'WildcardSelector') return { kind: 'all' };
        const key = first.type === 'IndexSelector' ? first.value : name;
        if (key !== undefined) return { kind: 'child', key };
      }
      return { kind: 'library', path: forLibrary(firstSegments(path, at + 1)), name };
    });
    const keys = this.steps.flatMap((step) => (step.kind === 'child' ? step.key : []));
    if (keys.length === this.steps.length) this.keys = keys;
    this.opensList = /^\$\s*\[\s*(?:[*?:]|-?\d+\s*[:,])/.test(path);
  }

  /** What the RFC selects. If `onAbsent` is given, it hears each node at which the path breaks off. */
  select(start: Node, onAbsent?: (absent: Absent) => void): Node[] {
    let nodes = [start];
    for (const step of this.steps) {
      if (nodes.length === 0) break;
      const next: Node[] = step.kind === 'library' ? selectByLibrary(start, step.path) : [];
      if (step.kind === 'library' && step.name !== undefined && next.length === 0) {
        onAbsent?.(new Absent(nodes[0], step.name));
        return next;
      }
      for (const node of nodes) {
        if (step.kind === 'child') {
          const key = keyIn(node.value, step.key);
          const value = childOf(node.value, key);
          if (value === undefined) onAbsent?.(new Absent(node, step.key));
          else next.push({ value, key, parent: node });
        } else if (!isRecord(node.value)) onAbsent?.(new Absent(node));
        else if (step.kind === 'all') addChildren(node, node.value, next);
      }
      nodes = next;
    }
    return nodes;
  }
}

/** The value that names and indexes lead to. This runs once a cell, and makes no node. */
export function follow(start: unknown, keys: Path): unknown {
  let value = start;
  for (let at = 0; at < keys.length; at++) value = childOf(value, keyIn(value, keys[at]));
  return value;
}

export function pathTo(node: Node): Path {
  const path: (string | number)[] = [];
  for (let at: Node | undefined = node; at?.key !== undefined; at = at.parent) path.push(at.key);
  return path.reverse();
}

function keyIn(owner: unknown, key: string | number): string | number {
  return typeof key === 'number' && key < 0 && Array.isArray(owner) ? owner.length + key : key;
}

function childOf(owner: unknown, key: string | number): unknown {
  if (!isRecord(owner) || Array.isArray(owner) !== (typeof key === 'number')) return undefined;
  return Object.hasOwn(owner, key) ? owner[key] : undefined;
}

function addChildren(parent: Node, owner: Record<string, unknown>, nodes: Node[]): void {
  if (Array.isArray(owner)) for (let key = 0; key < owner.length; key++) nodes.push({ value: owner[key], key, parent });
  else for (const key of Object.keys(owner)) nodes.push({ value: owner[key], key, parent });
}

function selectByLibrary(start: Node, path: string): Node[] {
  const { exec }: typeof import('jsonpath-rfc9535') = require('jsonpath-rfc9535');
  const nodes: Node[] = [];
  exec(start.value as JsonValue, path, (_value, keys) => {
    const down = (parent: Node, key: string | number): Node => ({ value: childOf(parent.value, key), key, parent });
    nodes.push(keys.map(unescapedKey).reduce(down, start));
  });
  return nodes;
}

/** The parser's tree has no offsets, so this is the longest start of the text that parses as so many segments. */
function firstSegments(path: string, count: number): string {
  for (let end = path.length; ; end--) {
    try {
      if (parseJsonPath(path.slice(0, end)).segments.length <= count) return path.slice(0, end);
    } catch {
      // The cut is inside a segment.
    }
  }
}
