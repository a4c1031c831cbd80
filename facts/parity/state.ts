import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { contentDigest } from '../content-digest';
import { findFiles, type InputFile } from '../files/find-files';
import { ProblemList } from '../files/problem-list';
import type { Basis, Exclusion, Logged, Recording } from './events';
import type { Adapter, ParityProject, Unit } from './project';
import { lineOf, SAFE_METHODS, type Side } from './traffic';

// What the project file and the log say today, and the digests by which a run is tied to that.

/** Raised when the built-in masking changes, which then needs a new approval. */
const BUILT_IN_MASKING = 1;

const digestOf = (content: unknown) => contentDigest(content, 64);

const matchers = new Map<string, (request: string) => boolean>();

/** `*` stands within a segment and `**` across them. A pattern asks only for the query parameters that it names. */
export function requestMatches(patterns: readonly string[], request: string): boolean {
  return patterns.some((pattern) => {
    const matcher = matchers.get(pattern) ?? matcherOf(pattern);
    matchers.set(pattern, matcher);
    return matcher(request);
  });
}

function matcherOf(pattern: string): (request: string) => boolean {
  const [method, path, query] = partsOf(pattern);
  const wantedPath = wildcards(path, '[^/]');
  const wanted = query.map((each) => wildcards(each.includes('=') ? each : `${each}=*`, '.'));
  return (request) => {
    const [itsMethod, itsPath, itsQuery] = partsOf(request);
    if ((method !== '*' && method !== itsMethod) || !wantedPath.test(itsPath)) return false;
    return wanted.every((one) => itsQuery.some((each) => one.test(each.includes('=') ? each : `${each}=`)));
  };
}

function partsOf(request: string): [method: string, path: string, query: string[]] {
  const parts = /^(\S+) +([^?]*)(?:\?(.*))?$/s.exec(request);
  return parts ? [parts[1].toUpperCase(), parts[2], parts[3] ? parts[3].split('&') : []] : ['', '', []];
}

/** A star that is a whole segment needs one to be there: `/orders/*` is not `/orders/`. */
function wildcards(text: string, any: string): RegExp {
  const source = text.replace(/\*{2,}|(?<=\/)\*(?=\/|$)|[^\w/]/g, (found, at: number) => {
    if (found[0] !== '*') return `\\${found}`;
    if (found.length > 1) return '.*';
    return text[at - 1] === '/' && (text[at + 1] ?? '/') === '/' ? `${any}+` : `${any}*`;
  });
  return new RegExp(`^${source}$`, 's');
}

export function isWrite(
  adapter: Adapter,
  request: string | { readonly method: string; readonly target: string },
): boolean {
  const line = typeof request === 'string' ? request : lineOf(request);
  if (requestMatches(adapter.writes, line)) return true;
  return !SAFE_METHODS.includes(partsOf(line)[0]) && !requestMatches(adapter.reads, line);
}

/** The order of the rules, and the case of a header's name, change nothing. */
export function maskingHash({ mask }: Adapter): string {
  const rules = mask.map((rule) => JSON.stringify('header' in rule ? { header: rule.header.toLowerCase() } : rule));
  return digestOf([BUILT_IN_MASKING, [...new Set(rules)].sort()]);
}

/** Only the latest approval counts, so going back to weaker rules needs a new one. */
export function isApproved(log: readonly Logged[], adapter: Adapter): boolean {
  const latest = log.findLast((each) => each.event === 'approval' && each.adapter === adapter.id);
  return latest?.event === 'approval' && latest.masking === maskingHash(adapter);
}

export interface FixtureSet {
  /** In the order of recording, without those that were destroyed. */
  readonly addresses: string[];
  /** Also covers what decides which steps are compared, and how: the unit's patterns, the taps, reads and writes. */
  readonly digest: string;
  /** One for each recording in force: its last entry, with the fixtures and losses of all its entries. */
  readonly recordings: Logged<Recording>[];
}

export function fixtureSet(log: readonly Logged[], adapter: Adapter, unit?: Unit): FixtureSet {
  const entries = new Map<string, Logged<Recording>[]>();
  const seen = new Set<string>();
  const found = new Set<string>();
  for (const each of log) {
    if (each.event === 'destruction') found.delete(each.fixture);
    if (each.event !== 'recording' || each.adapter !== adapter.id) continue;
    if (each.replaces && !seen.has(each.id)) {
      entries.clear();
      found.clear();
    }
    // A recording that was replaced while it ran stays replaced.
    if (!seen.has(each.id)) entries.set(each.id, []);
    seen.add(each.id);
    if (!entries.get(each.id)?.push(each)) continue;
    for (const { address, requests } of each.fixtures) {
      if (!unit || requests.some((request) => requestMatches(unit.requests, request))) found.add(address);
    }
  }
  const recordings = [...entries.values()].map((all) => ({
    ...all[all.length - 1],
    fixtures: all.flatMap(({ fixtures }) => fixtures),
    lost: all.flatMap(({ lost }) => lost),
  }));
  const taps = adapter.taps.map((tap) => Object.entries({ ...tap, legacy: '', candidate: '' }).sort());
  const digest = digestOf([[...found].sort(), unit?.requests.toSorted(), taps, adapter.reads, adapter.writes]);
  return { addresses: [...found], digest, recordings };
}

/** The adapter's exclusions that were not reverted. */
export function ledgerOf(log: readonly Logged[], adapterId: string): Logged<Exclusion>[] {
  const reverted = new Set(log.flatMap((each) => (each.event === 'reversal' ? each.entry : [])));
  return log.flatMap((each) =>
    each.event === 'exclusion' && each.adapter === adapterId && !reverted.has(each.number) ? each : [],
  );
}

/** It depends on the entries in force alone, so a reversal of the newest brings back the version before it. */
export function ledgerVersion(log: readonly Logged[], adapterId: string): string {
  const entries = ledgerOf(log, adapterId);
  return digestOf(
    entries.map((each) =>
      Object.entries(each)
        .filter(([, value]) => value !== undefined)
        .sort(),
    ),
  );
}

export function basisOf(project: ParityProject, log: readonly Logged[], adapter: Adapter, unit?: Unit): Basis {
  return {
    fixtures: fixtureSet(log, adapter, unit).digest,
    masking: maskingHash(adapter),
    ledger: ledgerVersion(log, adapter.id),
    legacy: buildDigest(project, adapter, 'legacy'),
    candidate: unit ? buildDigest(project, adapter, 'candidate') : '',
  };
}

/** The names and contents of a side's files and pins. */
function buildDigest(project: ParityProject, adapter: Adapter, side: Side): string {
  const { files, pins } = adapter[side];
  const index = project.adapters.findIndex(({ id }) => id === adapter.id);
  const named = (key: string) => (pattern: string, at: number) =>
    filesOf(project, pattern, project.lineOf(['adapters', index, side, key, at]));
  // A pin that is missing fails the boot, which is logged.
  const pinned = pins.flatMap((pin, at) => new ProblemList().attempt(() => named('pins')(pin, at)) ?? []);
  const all = new Map([...files.flatMap(named('files')), ...pinned].map((file) => [file.name, file]));
  return digestOf([...all].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, file]) => [name, fileDigest(file)]));
}

/** Unlike a digest, it also changes if a file is edited and put back. */
export function candidateStamp(project: ParityProject, { candidate }: Adapter): string {
  const files = candidate.files.flatMap((pattern) => new ProblemList().attempt(() => filesOf(project, pattern)) ?? []);
  return digestOf(files.map(({ name, path }) => [name, String(statSync(path, { throwIfNoEntry: false })?.mtimeMs)]));
}

/** A folder stands for all that is in it. The store is left out, since each run changes it. */
function filesOf({ root, store, file }: ParityProject, pattern: string, line?: number): InputFile[] {
  const { convertPathToPattern }: typeof import('tinyglobby') = require('tinyglobby');
  const within = (path: string) => `${convertPathToPattern(relative(root, resolve(root, path)) || '.')}/**`;
  const isFolder = existsSync(resolve(root, pattern)) && statSync(resolve(root, pattern)).isDirectory();
  const reach = { dot: true, ignore: ['**/.git/**', within(store)] };
  return findFiles(root, isFolder ? within(pattern) : pattern, { file, line }, reach);
}

function fileDigest(file: InputFile): string {
  try {
    return createHash('sha256').update(readFileSync(file.path)).digest('hex');
  } catch (error) {
    const message = `The file can't be read (${(error as NodeJS.ErrnoException).code}).`;
    return refuse(message, 'Check its permissions, or leave it out of "files" and "pins".', { file: file.name });
  }
}
