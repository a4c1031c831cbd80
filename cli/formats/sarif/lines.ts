import { pathOf } from '../../../facts/files/data-file';
import { closingQuote } from '../../../facts/files/parse-json';
import type { Origin } from '../../../facts/origin';
import { attempt } from '../../attempt';

/** In a file of several JSON values, `line` is where the one that the pointer is within starts. */
type Place = Pick<Origin, 'line' | 'pointer'>;

/** A node of the tree of the paths that are asked for. */
interface Wanted {
  readonly children: Map<string, Wanted>;
  line?: number;
}

interface Container {
  readonly wanted: Wanted | undefined;
  readonly isArray: boolean;
  entries: number;
}

const FIRST_VALUE = 0;

/**
 * The line of each place in valid JSON, or of the nearest thing around it. A member stands at its key.
 * One pass serves them all and builds no tree, since an export can be very large.
 */
export function linesInJson(text: string, places: readonly Place[]): (number | undefined)[] {
  const top: Wanted = { children: new Map() };
  const chains = places.map(({ line = FIRST_VALUE, pointer = '' }) => {
    let node = top;
    return [String(line), ...pathOf(pointer)].map((key) => (node = childOf(node, key)));
  });
  markLines(text, top);
  return chains.map((chain, at) => chain.findLast(({ line }) => line !== undefined)?.line ?? places[at].line);
}

function childOf({ children }: Wanted, key: string): Wanted {
  const child = children.get(key) ?? { children: new Map() };
  children.set(key, child);
  return child;
}

function markLines(text: string, top: Wanted): void {
  const open: Container[] = [];
  let line = 1;
  let values = 0;
  let startsEntry = false;
  let entry: Wanted | undefined;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') line++;
    if (character <= ' ' || character === '\uFEFF') continue;
    const end = character === '"' ? closingQuote(text, at) : at;
    const closes = character === '}' || character === ']';
    const container = open.at(-1);
    if (!container || (startsEntry && !closes)) {
      if (container) entry = entryOf(container, text, at, end);
      else entry = (values++ === 0 && top.children.get(String(FIRST_VALUE))) || top.children.get(String(line));
      if (entry) entry.line = line;
    }
    const opens = character === '{' || character === '[';
    if (opens) open.push({ wanted: entry, isArray: character === '[', entries: 0 });
    if (closes) open.pop();
    startsEntry = opens || character === ',';
    at = end;
  }
}

function entryOf(container: Container, text: string, start: number, end: number): Wanted | undefined {
  const { wanted, isArray } = container;
  if (!wanted?.children.size) return undefined;
  return wanted.children.get(isArray ? String(container.entries++) : keyOf(text.slice(start, end + 1)));
}

/** The file is read a second time here, and may have changed since it was found valid. */
function keyOf(token: string): string {
  return attempt(() => String(JSON.parse(token))) ?? token;
}
