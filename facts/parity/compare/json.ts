import { type Node, parseTree } from 'jsonc-parser';
import { offsetPastNesting } from '../../files/json-structure';
import { groupBy } from '../../lists';
import type { DifferenceKind } from '../events';
import { isMaskedNumber } from '../masking/tokens';
import { childPath, ROOT } from './paths';

/** The tree keeps the text of numbers and repeated keys. `value` loses both, and is only for evaluating paths. */
export interface Json {
  readonly text: string;
  readonly tree: Node;
  readonly value: unknown;
}

export type Report = (path: string, kind: DifferenceKind, legacy?: string, candidate?: string) => void;

/** Undefined if it is not JSON, or is nested past the limit, which so bounds every recursion over it. */
export function jsonOf(text: string): Json | undefined {
  if (offsetPastNesting(text) !== undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    const tree = parseTree(text);
    return tree && { text, tree, value };
  } catch {
    return undefined;
  }
}

/** Reports the topmost nodes that differ, each with its text as it was written. */
export function compareJson(legacy: Json, candidate: Json, report: Report): void {
  const textIn = ({ text }: Json, { offset, length }: Node) => text.slice(offset, offset + length);

  function compare(old: Node | undefined, now: Node | undefined, path: string, tell: Report): void {
    const [was, is] = [old && textIn(legacy, old), now && textIn(candidate, now)];
    if (was === is) return;
    if (!old || !now) return tell(path, old ? 'missing' : 'extra', was, is);
    if (typeOf(old) !== typeOf(now)) return tell(path, 'type', was, is);
    if (old.type === 'object') return compareMembers(membersOf(old), membersOf(now), path, tell);
    if (old.type === 'array') {
      const [olds = [], nows = []] = [old.children, now.children];
      for (let at = 0; at < Math.max(olds.length, nows.length); at++)
        compare(olds[at], nows[at], childPath(path, at), tell);
      // One string can be escaped in several ways.
    } else if (old.type !== 'string' || old.value !== now.value) tell(path, 'value', was, is);
  }

  function compareMembers(old: Members, now: Members, parent: string, tell: Report): void {
    for (const key of new Set([...old.keys(), ...now.keys()])) {
      const [olds, nows] = [old, now].map((members) => members.get(key)?.map(({ children = [] }) => children[1]) ?? []);
      const path = childPath(parent, key);
      if (Math.max(olds.length, nows.length) > 1 && !areEarlierValuesAlike(olds, nows)) {
        const listed = (json: Json, nodes: Node[]) => nodes.map((node) => textIn(json, node)).join(', ') || undefined;
        tell(path, 'duplicate-key', listed(legacy, olds), listed(candidate, nows));
      }
      // Most clients read the last.
      compare(olds.at(-1), nows.at(-1), path, tell);
    }
  }

  function areEarlierValuesAlike(olds: Node[], nows: Node[]): boolean {
    let isAlike = olds.length === nows.length;
    for (let at = 0; isAlike && at < olds.length - 1; at++) compare(olds[at], nows[at], ROOT, () => (isAlike = false));
    return isAlike;
  }

  compare(legacy.tree, candidate.tree, ROOT, report);
}

type Members = Map<string, Node[]>;

function membersOf({ children = [] }: Node): Members {
  return groupBy(children, (property) => property.children?.[0].value);
}

function typeOf({ type, value }: Node): string {
  return type === 'string' && isMaskedNumber(value) ? 'number' : type;
}
