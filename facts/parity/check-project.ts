import { resolve, sep } from 'node:path';
import { didYouMean } from '../../engine/problems';
import type { Parity, ParityAdapter, ParityLab, ParityMask, ParityTap } from '../../schemas/types';
import type { Locate, Path } from '../files/data-file';
import { ProblemList } from '../files/problem-list';
import { jsonPathProblem } from '../files/json-path';

type Report = (path: Path, message: string, remedy: string) => void;

export const HEADER_NAME = /^[\w!#$%&'+.^`|~-]+$/;

const TAP_KINDS = ['topic', 'outbox', 'state'] as const;
const TAP_OPTIONS = [
  ['publishes_to', 'outbox'],
  ['payload', 'outbox'],
] as const;

/** What the schema can't say, or not clearly. */
export function checkProject({ store, adapters, units = [] }: Parity, root: string, locate: Locate): void {
  const problems = new ProblemList();
  const report: Report = (path, message, remedy) => problems.add(() => ({ message, remedy, location: locate(path) }));
  if (store !== undefined && resolve(root, 'any').startsWith(resolve(root, store).replace(/[\\/]?$/, sep))) {
    report(
      ['store'],
      'The store would hold the project itself.',
      'Give it a folder of its own, such as .bgstm/parity.',
    );
  }
  checkIds('adapter', adapters, under(report, 'adapters'));
  adapters.forEach((adapter, at) => checkAdapter(adapter, under(report, 'adapters', at)));
  checkIds('unit', units, under(report, 'units'));
  const ids = adapters.map(({ id }) => id);
  units.forEach(({ adapter }, at) => {
    if (ids.includes(adapter)) return;
    const remedy = didYouMean(adapter, ids, `Choose one of ${ids.join(', ')}.`);
    report(['units', at, 'adapter'], `There is no adapter ${JSON.stringify(adapter)}.`, remedy);
  });
  problems.throwIfAny();
}

function under(report: Report, ...place: Path): Report {
  return (path, message, remedy) => report([...place, ...path], message, remedy);
}

function checkIds(noun: string, all: readonly { id: string }[], report: Report): void {
  const seen = new Set<string>();
  all.forEach(({ id }, at) => {
    if (seen.has(id)) report([at, 'id'], `Another ${noun} has the id "${id}".`, 'Give each its own.');
    seen.add(id);
  });
}

function checkAdapter({ legacy, candidate, mask = [], taps = [] }: ParityAdapter, report: Report): void {
  checkLab(legacy, under(report, 'legacy'));
  checkLab(candidate, under(report, 'candidate'));
  if (placeOf(legacy.url) === placeOf(candidate.url)) {
    const message = 'Both sides have one address, so legacy would be compared with itself.';
    report(['candidate', 'url'], message, 'Give the address of the rewrite.');
  }
  if (!candidate.files?.length) {
    const message = 'The candidate has no "files", so the gate could not tell that it has changed.';
    report(['candidate'], message, "Add its sources, as in files: ['src/**'].");
  }
  mask.forEach((rule, at) => checkMask(rule, under(report, 'mask', at)));
  checkIds('tap', taps, under(report, 'taps'));
  taps.forEach((tap, at) => checkTap(tap, taps, under(report, 'taps', at)));
}

function placeOf(url: string): string {
  return (URL.canParse(url) ? new URL(url).href : url).replace('//localhost', '//127.0.0.1').replace(/\/$/, '');
}

/** No message quotes the URL, which may hold a password. */
function checkLab({ url, start, reset, credentials = {} }: ParityLab, report: Report): void {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed || !['http:', 'https:'].includes(parsed.protocol)) {
    report(['url'], 'This is not an HTTP address.', "Write it as 'http://127.0.0.1:4001'.");
  } else if (parsed.username || parsed.password) {
    report(['url'], 'The address holds a user or password.', 'Remove it, and name a variable under "credentials".');
  } else if (parsed.search || parsed.hash) {
    report(['url'], 'The address has a query or a fragment.', 'End it before the "?" or "#".');
  }
  for (const [key, command] of Object.entries({ start, reset })) {
    if (command?.[0].trim() === '') report([key], `"${key}" names no program.`, 'Put the program first in the list.');
  }
  for (const key of Object.keys(credentials)) {
    if (key.startsWith('$')) checkPath(key, under(report, 'credentials', key));
    else if (!/^((header|cookie|query):\S+|path|\{\{.+\}\})$/.test(key)) {
      const remedy = 'Write header:NAME, cookie:NAME, query:NAME, path, a JSONPath or a masked value.';
      report(['credentials', key], `${JSON.stringify(key)} is not a place in a request.`, remedy);
    }
  }
}

function checkMask(rule: ParityMask, report: Report): void {
  if (Object.keys(rule).length !== 1) {
    report([], 'A masking rule has one of "path", "header" and "query".', 'Write one rule for each.');
  }
  if (rule.path !== undefined) checkPath(rule.path, under(report, 'path'));
  if (rule.header !== undefined && !HEADER_NAME.test(rule.header)) {
    report(
      ['header'],
      `${JSON.stringify(rule.header)} is not the name of a header.`,
      'Give one whole name, with no colon.',
    );
  }
}

function checkPath(path: string, report: Report): void {
  const problem = jsonPathProblem(path);
  if (problem) report([], problem.message, problem.remedy);
}

function checkTap(tap: ParityTap, taps: readonly ParityTap[], report: Report): void {
  if (TAP_KINDS.filter((kind) => kind in tap).length !== 1) {
    return report([], 'A tap has one of "topic", "outbox" and "state".', 'Write one tap for each.');
  }
  for (const [option, kind] of TAP_OPTIONS) {
    if (option in tap && !(kind in tap)) report([option], `"${option}" is for a tap with "${kind}".`, 'Remove it.');
  }
  if (tap.publishes_to !== undefined && !taps.some(({ id, topic }) => topic && id === tap.publishes_to)) {
    const message = `No tap on a topic has the id ${JSON.stringify(tap.publishes_to)}.`;
    report(['publishes_to'], message, 'Give the id of one, or add it to "taps".');
  }
}
