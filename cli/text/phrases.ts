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

/** The time of the assessment and its packages of rules, where it has them. */
export function basisSentences({ assessed_at: at, packages }: Pick<Assessment, 'assessed_at' | 'packages'>): string[] {
  return [
    ...(at ? [`As of ${at.time}, from ${at.source}.`] : []),
    ...(packages ? [`With the rules of ${packages.join(', ')}.`] : []),
  ];
}

/** The line with which a report opens, with no full stop. */
export function releaseSentence({ release, since }: Pick<Assessment, 'release' | 'since'>): string {
  if (!since) return `Release ${describeRelease(release)}`;
  const short = release.candidate?.slice(0, 7) ?? '';
  const named = release.id.startsWith(short) ? safeText(release.id) : describeRelease({ ...release, candidate: short });
  const figures = [counted(since.commits, 'commit'), counted(since.files, 'file'), counted(since.tests, 'test')];
  return `Release ${named}, since ${safeText(since.name)}: ${figures.join(', ').replace(/\B(?=(\d{3})+ )/g, ',')}`;
}
