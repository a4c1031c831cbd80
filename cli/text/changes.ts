import { isUnchanged, type Changes, type FindingSummary, type Move } from '../../rules/compare';
import { counted, wrap } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const MOST_SHOWN = 10;
const LINES_PER_CLAIM = 2;

/** Indented, to stand under a heading of the caller's. */
export function* changeLines(changes: Changes, { colors, width }: Terminal, all = false): Iterable<string> {
  const { verdict, obligations, appeared, gone, changed } = changes;
  if (isUnchanged(changes)) return yield `  Nothing changes: the verdict is still ${safeText(verdict.after)}.`;

  function* some<Item>(items: readonly Item[], noun: string, lines: (item: Item) => string[]): Iterable<string> {
    const shown = all ? items : items.slice(0, MOST_SHOWN);
    for (const item of shown) yield* lines(item);
    if (shown.length < items.length) yield `  … and ${counted(items.length - shown.length, noun)}: add --all.`;
  }
  const entry = (mark: string, { finding_id }: FindingSummary, labels: string, words: string) => [
    `  ${mark} ${colors.bold(safeText(finding_id))} (${labels})`,
    ...wrap(safeText(words), '    ', width, all ? Infinity : LINES_PER_CLAIM),
  ];

  yield safeText(`  Verdict ${verdict.before === verdict.after ? `still ${verdict.after}` : arrow(verdict)}`);
  yield* some(obligations, 'more obligation', ({ id, ...move }) => [safeText(`  ${id} ${arrow(move)}`)]);
  yield* some(appeared, 'more new finding', (each) =>
    entry(colors.red('+'), each, `new, ${weightOf(each)}`, each.claim),
  );
  yield* some(gone, 'more cleared finding', (each) =>
    entry(colors.green('-'), each, `gone, was ${weightOf(each)}`, each.claim),
  );
  yield* some(changed, 'more changed finding', ({ before, after }) => {
    const weight = { before: weightOf(before), after: weightOf(after) };
    const labels = weight.before === weight.after ? `changed, still ${weight.after}` : arrow(weight);
    return entry(colors.yellow('~'), after, labels, before.claim === after.claim ? after.reason : after.claim);
  });
}

function arrow({ before, after }: Move<string | null>): string {
  return `${before ?? 'absent'} → ${after ?? 'absent'}`;
}

function weightOf({ severity, refutes, status }: FindingSummary): string {
  return status === 'waived' ? `${severity} but waived` : refutes ? `${severity} and refuting` : severity;
}
