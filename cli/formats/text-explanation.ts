import { drawWhyNot } from '../../rules/runtime/explain/draw-why-not';
import type { StepGraph } from '../../rules/runtime/explain/steps';
import { assumptionLines } from '../text/assumptions';
import { findingLines } from '../text/finding';
import { counted } from '../text/layout';
import { describeRelease, suggestedCommand } from '../text/phrases';
import { styleOf, proofLegend, proofTree } from '../text/proof-tree';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import { graphOf, type Explanation, type FactExplanation } from './documents';

export function* textExplanation(explanation: Explanation, terminal: Terminal): Iterable<string> {
  const { release, projectArguments, invocation = ['explain'] } = explanation;
  const { roots, omitted } = ('finding' in explanation ? explanation.finding : explanation).derivation;
  const graph = graphOf(explanation);
  if (release) yield* [`Release ${describeRelease(release)}`, ''];
  if (explanation.assumptions) yield* [...assumptionLines(explanation.assumptions, terminal), ''];

  if ('finding' in explanation) {
    yield* findingLines(explanation.finding, terminal, { labels: [explanation.finding.severity] });
  } else {
    yield `${terminal.colors.bold(safeText(explanation.findingId ?? explanation.fact))} ${outcomeOf(explanation)}.`;
  }

  if ('fact' in explanation && explanation.whyNot) yield* ['', ...drawWhyNot(explanation.whyNot, styleOf(terminal))];
  else yield* proofTree(graph, terminal, { spaced: true });

  const notes = [
    ...(omitted > 0 ? [`${counted(omitted, 'more fact')} not shown: add --limit ${roots.length + omitted}.`] : []),
    ...proofLegend([graph], projectArguments, invocation),
    ...whyNotLegend(graph, (fact) => [...invocation, fact, ...projectArguments]),
  ];
  if (notes.length > 0) yield* ['', ...notes];
}

function outcomeOf({ findingId, derivation: { roots, omitted } }: FactExplanation): string {
  const matches = roots.length + omitted;
  if (findingId !== undefined) return matches === 0 ? 'is not raised' : 'is raised, but not reported';
  return matches === 0 ? 'does not hold' : matches === 1 ? 'holds' : `holds for ${matches} facts`;
}

/** Where the account stopped, and how to go on. `command` gives the command line that explains a fact. */
function whyNotLegend({ steps }: StepGraph, command: (fact: string) => readonly string[]): string[] {
  const advice = {
    depth: 'Stopped at the depth limit. Raise --depth',
    steps: 'Stopped at the step limit. Raise --steps',
    aside: 'Some blocking facts are not proved here. Add --absences --unfold',
  };
  const notes = Object.entries(advice).flatMap(([limit, text]) => {
    const fact = steps.find(({ stopped }) => stopped === limit)?.fact;
    return fact === undefined ? [] : `${text}, or go on with: ${suggestedCommand(command(fact))}`;
  });
  if (steps.some(({ stopped }) => stopped === 'rows'))
    notes.push('Not every row was tried, so a nearer miss may exist. Raise --rows, or ask with fewer wildcards.');
  return notes;
}
