import { describeLocation } from '../../engine/problems';
import { ENDS, STOPS } from '../../rules/runtime/explain/draw-proof';
import type { StepGraph, WhyNotStep } from '../../rules/runtime/explain/steps';
import { safeText } from '../text/safe-text';
import { graphOf, type Explanation, type Renderer } from './documents';

const STYLES: Partial<Record<WhyNotStep['kind'], string>> = {
  source: 'shape=note',
  absent: 'style=dashed, color=red',
  blocked: 'color=red',
  failed: 'color=red',
  held: 'color=darkgreen',
  attempt: 'shape=ellipse',
  untried: 'color=gray',
  folded: 'style=dotted',
};

export const dotExplanation: Renderer<Explanation> = (explanation) =>
  dotGraph(graphOf(explanation), explanation.assumptions !== undefined);

/** Nodes are numbered, so that users' text stands only in labels. */
function* dotGraph({ steps }: StepGraph, isAssumed: boolean): Iterable<string> {
  const numbers = new Map(steps.map(({ id }, at) => [id, at]));
  yield* ['digraph explanation {', '  rankdir=LR;', '  node [shape=box];'];
  if (isAssumed) yield '  label="What if: this rests on assumptions";';
  for (const [at, step] of steps.entries()) {
    const style = STYLES[step.kind];
    yield `  n${at} [label="${labelOf(step).map(escape).join('\\n')}"${style ? `, ${style}` : ''}];`;
    for (const id of step.premises ?? []) yield `  n${at} -> n${numbers.get(id)};`;
  }
  yield '}';
}

function labelOf({ kind, sentence, origin, rule, stopped, end, closest = [] }: WhyNotStep): string[] {
  return [
    ['held', 'blocked', 'failed', 'untried', 'folded'].includes(kind) ? `${kind}: ${sentence}` : sentence,
    ...(origin ? [origin.assumed ? 'assumed' : describeLocation(origin)] : []),
    ...(rule && kind !== 'attempt' ? [`rule ${rule}`] : []),
    ...closest.map((fact) => `closest: ${fact.sentence}`),
    ...(end ? [ENDS[end]] : []),
    ...(stopped ? [STOPS[stopped]] : []),
  ];
}

/** Graphviz reads both backslash escapes and HTML entities in a label. */
function escape(text: string): string {
  return safeText(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}
