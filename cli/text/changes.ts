import { describeLocation } from '../../engine/problems';
import { andMore } from '../../facts/lists';
import type { Changes, ComparedFinding, Move } from '../../rules/runtime/assessment';
import { isUnchanged } from '../../rules/runtime/compare/compare';
import type { Cause, Difference, Ground } from '../../rules/runtime/compare/compare-facts';
import { counted, listWithin, wrap } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const MOST_SHOWN = 10;
const LINES_PER_CLAIM = 2;
const FACTS_SHOWN = 4;
export const SHORTENED = 'Its proofs are shortened, so other facts may differ too.';

/** Indented, to stand under a heading of the caller's. */
export function* changeLines(
  changes: Changes & Partial<Difference>,
  { colors, width }: Terminal,
  all = false,
): Iterable<string> {
  const { verdict, obligations, appeared, gone, changed, behind } = changes;
  if (isUnchanged(changes)) return yield `  Nothing changes: the verdict is still ${safeText(verdict.after)}.`;

  function* some<Item>(items: readonly Item[], noun: string, lines: (item: Item) => string[]): Iterable<string> {
    const shown = all ? items : items.slice(0, MOST_SHOWN);
    for (const item of shown) yield* lines(item);
    if (shown.length < items.length) yield `  … and ${counted(items.length - shown.length, noun)}: add --all.`;
  }
  const causes = new Map(behind?.findings.map((cause) => [cause.id, cause]));
  const routes = new Map(behind?.obligations.map(({ id, through }) => [id, through.map(safeText)]));
  const route = (ids: readonly string[] = []) =>
    ids.length === 0 ? [] : [`    through ${listWithin(ids, all ? Infinity : width - '    through '.length)}`];
  const entry = (mark: string, { finding_id }: ComparedFinding, labels: string, words: string) => [
    `  ${mark} ${colors.bold(safeText(finding_id))} (${labels})`,
    ...wrap(safeText(words), '    ', width, all ? Infinity : LINES_PER_CLAIM),
    ...causeLines(causes.get(finding_id), width, all),
  ];

  yield safeText(`  Verdict ${verdict.before === verdict.after ? `still ${verdict.after}` : arrow(verdict)}`);
  yield* some(obligations, 'more obligation', ({ id, ...move }) => [
    safeText(`  ${id} ${arrow(move)}`),
    ...route(routes.get(id)),
  ]);
  yield* some(appeared, 'more new finding', (each) =>
    entry(colors.red('+'), each, `new, ${weightOf(each)}`, each.claim),
  );
  yield* some(gone, 'more cleared finding', (each) =>
    entry(colors.green('-'), each, `gone, was ${weightOf(each)}`, each.claim),
  );
  yield* some(changed, 'more changed finding', ({ before, after }) => {
    return entry(
      colors.yellow('~'),
      after,
      weightMove({ before, after }),
      before.claim === after.claim ? after.reason : after.claim,
    );
  });
}

function* causeLines(cause: Cause | undefined, width: number, all: boolean): Iterable<string> {
  if (!cause) return;
  for (const side of ['entered', 'left'] as const) {
    const shown = all ? cause[side] : cause[side].slice(0, FACTS_SHOWN);
    const label = `      ${side.padEnd('entered'.length)} `;
    for (const ground of shown) yield* wrap(safeText(`${ground.sentence} (${placeOf(ground)})`), label, width);
    for (const words of andMore(cause[side].length - shown.length, ': add --all.')) yield `${label}… ${words}`;
  }
  if (cause.partial) yield `      ${SHORTENED}`;
}

export function placeOf({ origin }: Ground): string {
  return origin ? describeLocation(origin) : 'an absence';
}

export function weightMove({ before, after }: Move<ComparedFinding>): string {
  const weight = { before: weightOf(before), after: weightOf(after) };
  return weight.before === weight.after ? `changed, still ${weight.after}` : arrow(weight);
}

export function arrow({ before, after }: Move<string | null>): string {
  return `${before ?? 'absent'} → ${after ?? 'absent'}`;
}

export function weightOf({ severity, refutes, status }: ComparedFinding): string {
  return status === 'waived' ? `${severity} but waived` : refutes ? `${severity} and refuting` : severity;
}
