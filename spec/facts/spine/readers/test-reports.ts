import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { type Files, load } from '../loading';

export function sampleOf(kind: string, name: string): string {
  return readFileSync(join(__dirname, 'samples', kind, name), 'utf8');
}

/** Loads one source of this kind, on the commit `c`. */
export function readReports(kind: string, reports: Files[string][], options = {}, more: Files = {}): LoadedProject {
  const files = Object.fromEntries(reports.map((text, index) => [`reports/${index}`, text]));
  return load(`sources: [${JSON.stringify({ kind, path: 'reports/*', sha: 'c', ...options })}]`, { ...files, ...more });
}

/** The results of one test, as `fail0 pass1`: each outcome and its attempt. */
export function attempts({ facts }: LoadedProject, id: string): string {
  const own = facts.rows('result').filter(([, test]) => test === id);
  return own.map(([, , outcome, , , attempt]) => `${outcome}${attempt}`).join(' ');
}

/** How many cases passed, failed, were flaky and were skipped. */
export function tally({ facts }: LoadedProject): number[] {
  const cases = new Map<string, unknown[]>();
  for (const [, test, outcome, browser, variant] of facts.rows('result')) {
    const key = JSON.stringify([test, browser, variant]);
    cases.set(key, [...(cases.get(key) ?? []), outcome]);
  }
  const kinds = Array.from(cases.values(), (all) => ['pass', 'fail'].filter((each) => all.includes(each)).join());
  return ['pass', 'fail', 'pass,fail', ''].map((kind) => kinds.filter((each) => each === kind).length);
}

export function causes({ facts }: LoadedProject): unknown[] {
  return facts.rows('run_incomplete').map(([, cause]) => cause);
}

export function notes({ sources }: LoadedProject): string {
  return sources[0].unmapped.join('\n');
}

export function startOf({ facts }: LoadedProject): string {
  return new Date(Number(facts.rows('run')[0][1])).toISOString();
}
