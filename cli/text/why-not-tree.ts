import type { StepGraph, WhyNot, WhyNotStep } from '../../rules/why-not-steps';
import { counted } from './layout';
import { suggestedCommand } from './phrases';
import { originNote, proofTree } from './proof-tree';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const CAUSES_SHOWN = 5;

/** The root causes, then the tree. */
export function* whyNotTree(whyNot: WhyNot, terminal: Terminal): Iterable<string> {
  const { causes, roots, steps } = whyNot;
  const { bold, dim } = terminal.colors;
  const byId = new Map(steps.map((step) => [step.id, step]));
  const resolve = (ids: readonly string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const line = (label: string, step: WhyNotStep) =>
    `${label}${safeText(step.sentence)}  ${originNote(step, terminal)}`.trimEnd();

  const isTrivial = causes.length === 1 && causes[0].step === roots[0];
  if (causes.length > 0 && !isTrivial) {
    yield bold('Root causes');
    for (const cause of causes.slice(0, CAUSES_SHOWN)) {
      for (const step of resolve([cause.step])) {
        yield line(step.kind === 'blocked' ? '  ✗ blocked, as ' : '  ✗ ', step);
        const grounds =
          step.kind === 'blocked' ? resolve(step.premises ?? []).filter(({ kind }) => kind === 'derived') : [];
        for (const ground of grounds) yield line(dim('      because '), ground);
        for (const held of resolve(cause.despite)) yield line(dim('      although '), held);
        for (const fact of step.closest ?? []) yield line(dim('      closest: '), fact);
      }
    }
    if (causes.length > CAUSES_SHOWN) yield `  and ${counted(causes.length - CAUSES_SHOWN, 'more cause')} in the tree`;
    yield '';
  }
  yield* proofTree(whyNot, terminal);
}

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
