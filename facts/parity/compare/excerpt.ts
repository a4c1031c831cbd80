import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { type Answer, contentOf, type Request, type Side } from '../traffic';
import { DELIVERIES, type Difference, type Documents } from './differences';
import { type Json, jsonOf } from './json';
import type { Key } from './paths';

/** A place in one side's answer, with a little of what is round it. `marked` is empty if that side lacks the place. */
export type Excerpt = readonly [before: string, marked: string, after: string];

/** Fewest steps, then the smallest request, then the fixture's digest. */
export type Size = readonly [step: number, request: number, fixture: string];

const LONGEST_MARK = 400;
const LONGEST_NEIGHBOUR = 48;
const NEIGHBOURS = 3;
const DEEPEST = 4;
const CONTEXT = 120;
const LEAD_IN = 20;

export function sizeOf(fixture: string, step: number, { method, target, headers, body }: Request): Size {
  const head = headers.reduce((sum, [name, value]) => sum + name.length + value.length, method.length + target.length);
  return [step, head + (body ? contentOf(body).length : 0), fixture];
}

export function bySize(a: Size, b: Size): number {
  return a[0] - b[0] || a[1] - b[1] || Number(a[2] > b[2]) - Number(a[2] < b[2]);
}

/** Encoding it replaces half a character. */
export function cut(text: string, length: number, start = 0): string {
  const end = start + length;
  if (start === 0 && text.length <= end) return text;
  return Buffer.from(`${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`).toString();
}

/** Both values are cut alike, so that the first character at which they differ shows. */
export function brief({ part, tap, path, kind, legacy, candidate }: Difference, length: number): Difference {
  const alike = sharedStart(legacy, candidate);
  const shown = (text?: string) => text && cut(text, length, alike > length - LEAD_IN ? alike - LEAD_IN : 0);
  return { part, tap, path, kind, legacy: shown(legacy), candidate: shown(candidate) };
}

/** How many characters two texts share at their start. */
function sharedStart(a = '', b = ''): number {
  let alike = 0;
  while (alike < a.length && a[alike] === b[alike]) alike++;
  return alike;
}

/** Of bounded length, however large the answer is. `documents` saves parsing, and lines up what one side lacks. */
export function excerptOf(answer: Answer, side: Side, difference: Difference, documents?: Documents): Excerpt {
  const { part, path, tap } = difference;
  const { status, headers, body } = answer.response;
  const [value = '', other] =
    side === 'legacy' ? [difference.legacy, difference.candidate] : [difference.candidate, difference.legacy];
  const text = body && 'text' in body ? body.text : undefined;
  if (part === 'status') return ['HTTP ', value, text ? `\n\n${cut(text, CONTEXT)}` : ''];

  const head = part === 'tap' ? `tap ${tap}\n` : `HTTP ${status}\n`;
  if (part === 'header') {
    if (difference[side] !== undefined) return inText(`${head}${path}: `, value, other, true);
    const others = headers.filter(([name]) => name.toLowerCase() === path).slice(0, NEIGHBOURS);
    return [head + others.map(([, each]) => `${path}: ${cut(each, CONTEXT)}\n`).join(''), '', ''];
  }
  if (part === 'tap' && path.startsWith(DELIVERIES)) return [`${head}${path}: `, value, ''];

  const keys = keysOf(path);
  const source = part === 'tap' ? answer.effects?.find((effect) => effect.tap === tap)?.json : text;
  const [json, opposite] = (side === 'legacy' ? documents : documents?.toReversed()) ?? [];
  const document = keys.length > 0 ? (json ?? jsonOf(source ?? '')) : undefined;
  if (!document) return inText(`${head}\n`, value, other, difference.kind !== 'value');
  const start = sharedStart(value, other);
  const marked = cut(value, LONGEST_MARK, start > LONGEST_MARK - CONTEXT ? start - CONTEXT : 0);
  const [before, after] = round(document, keys, difference[side] === undefined ? placeIn(opposite, keys) : undefined);
  return [`${head}\n${before}`, marked, after];
}

/** Marks what lies between the start and the end that the texts share, or with `whole`, all of a short text. */
function inText(head: string, value: string, other: string | undefined, whole: boolean): Excerpt {
  if (other === undefined || (whole && Math.max(value.length, other.length) <= LONGEST_MARK)) {
    return [head, cut(value, LONGEST_MARK), ''];
  }
  const start = sharedStart(value, other);
  let shared = 0;
  while (start + shared < Math.min(value.length, other.length) && value.at(-shared - 1) === other.at(-shared - 1))
    shared++;
  const end = value.length - shared;
  return [
    head + cut(value.slice(0, start), CONTEXT, Math.max(0, start - CONTEXT)),
    cut(value.slice(start, end), LONGEST_MARK),
    cut(value.slice(end), CONTEXT),
  ];
}

/** Undoes `childPath`. */
function keysOf(path: string): Key[] {
  return Array.from(path.matchAll(/\.(\w+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g), ([, name, key]) => name ?? JSON.parse(key));
}

function indexIn({ children = [] }: Partial<Node> = {}, key: Key): number {
  return typeof key === 'number' ? key : children.findLastIndex((each) => each.children?.[0].value === key);
}

function placeIn(json: Json | undefined, keys: readonly Key[]): number {
  const at = json ? indexIn(findNodeAtLocation(json.tree, keys.slice(0, -1)), keys[keys.length - 1]) : -1;
  return at < 0 ? Infinity : at;
}

/** The lines round a node: its nearest ancestors, each with a few members. `gap` is the place of one that is absent. */
function round({ text, tree }: Json, keys: readonly Key[], gap?: number): [before: string, after: string] {
  const skipped = Math.max(0, keys.length - DEEPEST);
  let node: Node | undefined = findNodeAtLocation(tree, keys.slice(0, skipped));
  let [before, after, margin] = [skipped > 0 ? '… ' : '', '', ''];
  keys.slice(skipped).forEach((key, depth, path) => {
    const { type, children = [] } = node ?? {};
    const inner = `${margin}  `;
    const gapAt = depth === path.length - 1 ? gap : undefined;
    const at = Math.max(0, Math.min(gapAt ?? indexIn(node, key), children.length));
    const next = gapAt === undefined ? at + 1 : at;
    const lineOf = ({ offset, length }: Node) =>
      inner + cut(text.slice(offset, offset + Math.min(length, CONTEXT)).replace(/\s*\n\s*/g, ' '), LONGEST_NEIGHBOUR);
    const earlier = children.slice(Math.max(0, at - NEIGHBOURS), at).map((each) => `${lineOf(each)},\n`);
    const later = children.slice(next, next + NEIGHBOURS).map((each) => `,\n${lineOf(each)}`);
    const isNamed = typeof key === 'string' && gapAt === undefined;
    const name = isNamed ? `${cut(JSON.stringify(key), LONGEST_NEIGHBOUR)}: ` : '';
    const [open, close] = type === 'array' ? '[]' : '{}';
    before += `${open}\n${at > NEIGHBOURS ? `${inner}…\n` : ''}${earlier.join('')}${inner}${name}`;
    after = `${later.join('')}${next + NEIGHBOURS < children.length ? `,\n${inner}…` : ''}\n${margin}${close}${after}`;
    node = typeof key === 'number' ? children[at] : children[at]?.children?.[1];
    margin = inner;
  });
  return [before, after];
}
