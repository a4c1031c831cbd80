/** Only words with one meaning. "Closed" and "done" do not say how it ended. */
const SPELLINGS = new Map([
  ['pass', ['passed', 'ok', 'success', 'successful']],
  ['fail', ['failed', 'failure', 'error', 'nok', 'ko', 'notok']],
  [
    'skip',
    [
      'skipped',
      'blocked',
      'notrun',
      'norun',
      'notstarted',
      'notcompleted',
      'notexecuted',
      'nottested',
      'untested',
      'pending',
      'inprogress',
      'todo',
      'retest',
      'na',
      'notapplicable',
    ],
  ],
  ['open', ['reopened']],
  ['not-fixed', ['wontfix']],
]);

/** Other punctuation stays, since "pass?" is not a pass. */
export function foldWord(text: string): string {
  return text.toLowerCase().replace(/[\s_/'-]/g, '');
}

/** The one of `words` that the text spells, in any case and spacing. */
export function meantWord<Word>(text: string, words: readonly Word[]): Word | undefined {
  const folded = foldWord(text);
  return words.find(
    (word) => typeof word === 'string' && (SPELLINGS.get(word)?.includes(folded) || foldWord(word) === folded),
  );
}

/** A header or key without its case, spaces and punctuation: `Test ID`, `test_id` and `TestId` are one name. */
export function foldName(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.trim();
}
