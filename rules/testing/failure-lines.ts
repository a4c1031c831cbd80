import { describeLocation } from '../../engine/problems';
import type { StepGraph, WhyNotStep } from '../why-not-steps';
import type { Failure } from './run-case';

const CAUSES_SHOWN = 5;

const MARKS: Partial<Record<WhyNotStep['kind'], string>> = {
  held: '✓ ',
  failed: '✗ ',
  blocked: '✗ blocked, as ',
  untried: '· not tried: ',
};

/** The one text of a failure, for the command line and for test frameworks. */
export function* failureLines({ message, location, why, whyNot }: Failure): Iterable<string> {
  yield `${describeLocation(location)}: ${message}`;
  if (why) yield* ['Why:', ...outline(why)];
  if (!whyNot) return;
  const ids = whyNot.causes.slice(0, CAUSES_SHOWN).map(({ step }) => step);
  const causes = ids.flatMap((id) => whyNot.steps.filter((step) => step.id === id && id !== whyNot.roots[0]));
  if (causes.length > 0) yield* ['Root causes:', ...causes.map((step) => `  ${lineOf(step)}`)];
  yield* ['Why not:', ...outline(whyNot)];
}

function* outline({ roots, steps }: StepGraph): Iterable<string> {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const opened = new Set<WhyNotStep>();
  const below = (ids: readonly string[], indent: string) =>
    ids
      .flatMap((id) => byId.get(id) ?? [])
      .map((step) => ({ step, indent }))
      .reverse();
  const pending = below(roots, '  ');
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { step, indent } = next;
    const { premises = [], closest = [] } = step;
    const isRepeat = opened.has(step) && premises.length > 0;
    yield `${indent}${lineOf(step)}${isRepeat ? '  (see above)' : ''}`;
    if (opened.has(step)) continue;
    opened.add(step);
    for (const fact of closest) yield `${indent}  closest: ${lineOf(fact)}`;
    pending.push(...below(premises, `${indent}  `));
  }
}

function lineOf(step: WhyNotStep): string {
  const mark = step.kind === 'absent' && step.fact ? '✗ ' : (MARKS[step.kind] ?? '');
  return `${mark}${step.sentence}  ${noteOf(step)}`.trimEnd();
}

function noteOf({ kind, origin, stopped, end, rule }: WhyNotStep): string {
  if (origin) return `[${describeLocation(origin)}]`;
  if (stopped === 'rows') return '(not every row was tried)';
  if (stopped || kind === 'folded') return '(not opened further)';
  if (end) return end === 'no-source' ? '(not given)' : '(no rule gives these values)';
  return rule && kind !== 'attempt' ? `(rule ${rule})` : '';
}
