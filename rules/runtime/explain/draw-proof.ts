import { describeLocation } from '../../../engine/problems';
import type { StepGraph, WhyNotStep } from './steps';
import type { Ink } from './text-style';
import { outlineOf, type OutlineRow } from './outline';

const BRANCHES = { root: '', middle: '├─ ', last: '└─ ', link: '↓  ' };

const MARKS: Partial<Record<WhyNotStep['kind'], string>> = {
  held: '✓ ',
  aggregate: '✓ ',
  absent: '✗ ',
  failed: '✗ ',
  blocked: '✗ blocked, as ',
  untried: '· not tried: ',
};

export const ENDS = { 'no-source': '(no source states it)', 'no-rule': '(no rule gives these values)' };
export const STOPS = {
  depth: '(stopped: depth limit)',
  steps: '(stopped: step limit)',
  rows: '(not every row was tried)',
  aside: '(not proved here)',
};

/** Each step as a sentence, above the premises from which it follows. `spaced` sets a blank line before each root. */
export function* drawProof(derivation: StepGraph, ink: Ink, { spaced = false } = {}): Iterable<string> {
  for (const row of outlineOf(derivation)) {
    if (spaced && row.place === 'root') yield '';
    const note = noteOf(row, ink);
    const branch = ink.dim(row.margin + BRANCHES[row.place]);
    const { sentence, closest = [], premises } = row.step;
    yield `${branch}${markOf(row)}${ink.text(sentence)}${note && `  ${note}`}`;
    const margin = row.marginBelow + (premises ? '│ ' : '  ');
    for (const near of row.repeated ? [] : closest) {
      const label = ink.dim(`${margin}closest: `);
      yield `${label}${ink.text(near.sentence)}  ${originNote(near, ink)}`.trimEnd();
    }
  }
}

function markOf({ step: { kind, fact }, parent }: OutlineRow): string {
  // In a proof every premise holds, an absence too, so none is marked.
  const isInProof = parent?.kind === 'derived' || parent?.kind === 'blocked';
  return isInProof || (kind === 'absent' && !fact) ? '' : (MARKS[kind] ?? '');
}

export function originNote({ origin }: WhyNotStep, ink: Ink): string {
  if (!origin) return '';
  return origin.assumed ? ink.yellow('[assumed]') : ink.cyan(ink.text(`[${describeLocation(origin)}]`));
}

function noteOf({ step, repeated }: OutlineRow, ink: Ink): string {
  if (repeated) return ink.dim(step.kind === 'absent' ? '(see above)' : '(proved above)');
  if (step.origin) return originNote(step, ink);
  if (step.stopped) return ink.yellow(STOPS[step.stopped]);
  if (step.end) return ink.yellow(ENDS[step.end]);
  if (step.kind === 'attempt') return '';
  if (step.kind === 'folded') return ink.yellow(`(folded: a chain ${step.height} steps deep)`);
  if (step.kind === 'absent' && !step.premises) return ink.yellow('(absent)');
  if (step.truncated) return ink.dim('(only the first matches are shown)');
  return step.rule ? ink.dim(ink.text(`(rule ${step.rule})`)) : '';
}
