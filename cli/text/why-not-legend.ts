import type { StepGraph } from '../../rules/runtime/explain/steps';
import { suggestedCommand } from './phrases';

/** Where the account stopped, and how to go on. `command` gives the command line that explains a fact. */
export function whyNotLegend({ steps }: StepGraph, command: (fact: string) => readonly string[]): string[] {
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
