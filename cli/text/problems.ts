import { isAbsolute, relative } from 'node:path';
import { describeLocation, InputError, type Location, type Problem } from '../../engine/problems';
import { counted, widthOf } from './layout';
import { safeText } from './safe-text';
import { sourceLine } from './source-line';
import type { Terminal } from './terminal';

const MOST_PROBLEMS = 100;
/** How much of a long line, such as minified JSON, is shown on each side of the caret. */
const CONTEXT = 60;

type Shown = Problem & { readonly check?: string };

/** Bad input as its problems, and anything else as a fault of ours. */
export function errorLines(error: unknown, cwd: string, terminal: Terminal): string[] {
  return error instanceof InputError ? [...problemLines(error.problems, cwd, terminal)] : faultLines(error, terminal);
}

export function* problemLines(
  problems: readonly Shown[],
  cwd: string,
  { colors }: Terminal,
  most = MOST_PROBLEMS,
): Iterable<string> {
  for (const [at, { message, remedy, location, check }] of problems.slice(0, most).entries()) {
    if (at > 0) yield '';
    const place = location ? `${colors.bold(safeText(placeOf(location, cwd)))}: ` : '';
    yield `${place}${colors.red('error')}: ${safeText(message)}${check ? ` [${check}]` : ''}`;
    if (location) yield* excerpt(location);
    if (remedy) yield `  ${safeText(remedy)}`;
  }
  if (problems.length < 2) return;
  const shown = problems.length > most ? `, of which the first ${most} are shown` : '';
  yield* ['', `${counted(problems.length, 'problem')}${shown}.`];
}

function faultLines(error: unknown, { colors }: Terminal): string[] {
  const detail = String((error as Partial<Error> | null)?.stack ?? error);
  return [
    `${colors.red('internal error')}: This is a fault in bgstm and not a verdict. Please report it with what follows.`,
    ...detail.split('\n').map(safeText),
  ];
}

/** A file under `cwd` is named relative to it. */
export function shownFile(file: string, cwd: string): string {
  const nearby = isAbsolute(file) ? relative(cwd, file) : file;
  return nearby && !nearby.startsWith('..') ? nearby : file;
}

function placeOf(location: Location, cwd: string): string {
  return describeLocation({ ...location, file: shownFile(location.file, cwd) });
}

function excerpt(location: Location): string[] {
  const text = sourceLine(location)?.trimEnd().replaceAll('\t', ' ');
  if (!text) return [];
  const at = (location.column ?? 1) - 1;
  const start = Math.max(0, at - CONTEXT);
  const end = start + 2 * CONTEXT;
  const before = (start > 0 ? '…' : '') + safeText(text.slice(start, at));
  const after = safeText(text.slice(at, end)) + (end < text.length ? '…' : '');
  const number = String(location.line ?? '');
  const source = `  ${number} | ${before}${after}`;
  if (location.column === undefined) return [source];
  return [source, `  ${' '.repeat(number.length)} | ${' '.repeat(widthOf(before) + Math.max(0, at - text.length))}^`];
}
