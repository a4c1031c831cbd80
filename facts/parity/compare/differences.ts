import type { DifferenceKind } from '../events';
import { type Answer, type Body, contentOf, type Effect, type Headers, type Response } from '../traffic';
import { compareJson, type Json, jsonOf } from './json';
import { childPath, ROOT } from './paths';

export interface Difference {
  readonly part: 'status' | 'header' | 'body' | 'tap';
  readonly tap?: string;
  /** `status`, a header's name in lower case, an RFC 9535 path, or `deliveries[ROW]` for an outbox. */
  readonly path: string;
  readonly kind: DifferenceKind;
  /** As it was written, so a JSON string has its quotes. */
  readonly legacy?: string;
  readonly candidate?: string;
}

/** The two documents in which a difference's path names a node. */
export type Documents = readonly [legacy: Json, candidate: Json];

type Visit = (difference: Difference, documents?: Documents) => void;
type Place = Pick<Difference, 'part' | 'tap'>;

export const DELIVERIES = 'deliveries';

/** Every difference, before any excuse: those in Date and in hop-by-hop and framing headers too. */
export function visitDifferences(legacy: Answer, candidate: Answer, visit: Visit): void {
  const [old, now] = [legacy.response, candidate.response];
  if (old.status !== now.status)
    visit({ part: 'status', path: 'status', kind: 'value', legacy: `${old.status}`, candidate: `${now.status}` });
  compareBodies(old, now, visit);
  compareHeaders(old.headers, now.headers, visit);
  if (legacy.effects || candidate.effects) compareEffects(legacy.effects ?? [], candidate.effects ?? [], visit);
}

function kindOf(legacy: string | undefined, candidate: string | undefined): DifferenceKind {
  if (legacy === undefined) return 'extra';
  return candidate === undefined ? 'missing' : 'value';
}

/** The order of different headers means nothing. The values of one header are a list. */
function compareHeaders(old: Headers, now: Headers, visit: Visit): void {
  const lists = new Map<string, [string[], string[]]>();
  [old, now].forEach((headers, side) => {
    for (const [written, value] of headers) {
      const name = written.toLowerCase();
      let sides = lists.get(name);
      if (!sides) lists.set(name, (sides = [[], []]));
      sides[side].push(value);
    }
  });
  for (const [path, [olds, nows]] of lists) {
    for (let at = 0; at < olds.length || at < nows.length; at++) {
      const legacy = olds.at(at);
      const candidate = nows.at(at);
      if (legacy !== candidate) visit({ part: 'header', path, kind: kindOf(legacy, candidate), legacy, candidate });
    }
  }
}

function compareBodies(old: Response, now: Response, visit: Visit): void {
  const [legacy, candidate] = [unlessEmpty(old.body), unlessEmpty(now.body)];
  const place = { part: 'body' } as const;
  if (legacy === undefined || candidate === undefined) return compareWhole(place, legacy, candidate, visit);
  if (isText(old.body) !== isText(now.body)) return visit({ ...place, path: ROOT, kind: 'type', legacy, candidate });
  if (legacy === candidate) return;
  // Old services often send JSON under another type.
  const mayBeJson = isText(old.body) && (saysJson(old) || saysJson(now) || /^\s*[[{]/.test(legacy));
  (mayBeJson ? compareAsJson : compareWhole)(place, legacy, candidate, visit);
}

const isText = (body: Body | undefined) => body !== undefined && 'text' in body;

/** An empty body is no body. */
function unlessEmpty(body: Body | undefined): string | undefined {
  return (body && contentOf(body)) || undefined;
}

function saysJson({ headers }: Response): boolean {
  return headers.some(
    ([name, value]) => name.toLowerCase() === 'content-type' && /^[^;]*[/+]json\s*(;|$)/i.test(value),
  );
}

function compareWhole(place: Place, legacy: string | undefined, candidate: string | undefined, visit: Visit): void {
  if (legacy !== candidate) visit({ ...place, path: ROOT, kind: kindOf(legacy, candidate), legacy, candidate });
}

function compareAsJson(place: Place, legacy: string, candidate: string, visit: Visit): void {
  const [old, now] = [jsonOf(legacy), jsonOf(candidate)];
  if (!old || !now) return visit({ ...place, path: ROOT, kind: old || now ? 'type' : 'value', legacy, candidate });
  const documents = [old, now] as const;
  const { part, tap } = place;
  compareJson(old, now, (path, kind, was, is) =>
    visit({ part, tap, path, kind, legacy: was, candidate: is }, documents),
  );
}

function compareEffects(olds: readonly Effect[], nows: readonly Effect[], visit: Visit): void {
  for (const tap of new Set([...olds, ...nows].map((effect) => effect.tap))) {
    const [old, now] = [olds, nows].map((effects) => effects.find((effect) => effect.tap === tap));
    const place = { part: 'tap', tap } as const;
    if (old && now && old.json !== now.json) compareAsJson(place, old.json, now.json, visit);
    else compareWhole(place, old?.json, now?.json, visit);
    // The candidate must deliver each row once, whatever the legacy side does.
    now?.deliveries?.forEach((times, row) => {
      if (times === 1) return;
      const [legacy, candidate] = [old?.deliveries?.at(row)?.toString(), `${times}`];
      visit({ ...place, path: childPath(DELIVERIES, row), kind: times ? 'extra' : 'missing', legacy, candidate });
    });
  }
}
