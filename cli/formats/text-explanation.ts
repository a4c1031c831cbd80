import { findingLines } from '../text/finding';
import { counted } from '../text/layout';
import { describeRelease } from '../text/phrases';
import { proofLegend, proofTree } from '../text/proof-tree';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Explanation } from './documents';

export function* textExplanation(explanation: Explanation, terminal: Terminal): Iterable<string> {
  const { derivation } = 'finding' in explanation ? explanation.finding : explanation;
  const { roots, omitted } = derivation;
  yield* [`Release ${describeRelease(explanation.release)}`, ''];

  if ('finding' in explanation) {
    yield* findingLines(explanation.finding, terminal, { labels: [explanation.finding.severity] });
  } else {
    const matches = roots.length + omitted;
    const outcome = matches === 0 ? 'does not hold' : matches === 1 ? 'holds' : `holds for ${matches} facts`;
    yield `${terminal.colors.bold(safeText(explanation.fact))} ${outcome}.`;
  }

  for (const line of proofTree(derivation, terminal, { spaced: true })) yield line;
  const notes = proofLegend([derivation], explanation.projectArguments);
  if (omitted > 0) notes.unshift(`${counted(omitted, 'more fact')} not shown: add --limit ${roots.length + omitted}.`);
  if (notes.length > 0) yield* ['', ...notes];
}
