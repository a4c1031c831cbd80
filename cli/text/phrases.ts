import type { Assessment } from '../../rules/runtime/assessment';
import { counted } from './layout';
import { safeText } from './safe-text';

export function describeRelease({ id, name, candidate }: Assessment['release']): string {
  return safeText(`${id}${name ? ` (${name})` : ''}${candidate ? ` at ${candidate}` : ''}`);
}

/** A command line that can be pasted into a shell, whatever its arguments hold. */
export function suggestedCommand(args: readonly string[]): string {
  return ['bgstm', ...args.map(shellWord)].join(' ');
}

export function shellWord(word: string): string {
  if (/^[\w@%+:,./-]+$/.test(word)) return word;
  if (safeText(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  return `$'${safeText(word.replace(/[\\']/g, '\\$&'))}'`;
}

/** No sentence if the assessment has no time. */
export function timeSentences({ assessed_at: at }: Pick<Assessment, 'assessed_at'>): string[] {
  return at ? [`As of ${at.time}, from ${at.source}.`] : [];
}

/** The line with which a report opens, with no full stop. */
export function releaseSentence({ release, since }: Pick<Assessment, 'release' | 'since'>): string {
  if (!since) return `Release ${describeRelease(release)}`;
  const short = release.candidate?.slice(0, 7) ?? '';
  const named = release.id.startsWith(short) ? safeText(release.id) : describeRelease({ ...release, candidate: short });
  const figures = [counted(since.commits, 'commit'), counted(since.files, 'file'), counted(since.tests, 'test')];
  return `Release ${named}, since ${safeText(since.name)}: ${figures.join(', ').replace(/\B(?=(\d{3})+ )/g, ',')}`;
}
