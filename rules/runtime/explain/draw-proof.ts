import { describeLocation } from '../../../engine/problems';
import { outlineOf, type OutlineRow } from './outline';
import type { StepGraph, WhyNotStep } from './steps';
import type { TextStyle } from './text-style';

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
export function* drawProof(derivation: StepGraph, style: TextStyle, { spaced = false } = {}): Iterable<string> {
  for (const row of outlineOf(derivation)) {
    if (spaced && row.place === 'root') yield '';
    const note = noteOf(row, style);
    const branch = style.dim(row.margin + BRANCHES[row.place]);
    const { sentence, closest = [], premises } = row.step;
    yield `${branch}${markOf(row)}${style.text(sentence)}${note && `  ${note}`}`;
    const margin = row.marginBelow + (premises ? '│ ' : '  ');
    for (const near of row.repeated ? [] : closest) {
      const label = style.dim(`${margin}closest: `);
      yield `${label}${style.text(near.sentence)}  ${originNote(near, style)}`.trimEnd();
    }
  }
}

function markOf({ step: { kind, fact }, parent }: OutlineRow): string {
  // In a proof every premise holds, an absence too, so none is marked.
  const isInProof = parent?.kind === 'derived' || parent?.kind === 'blocked';
  return isInProof || (kind === 'absent' && !fact) ? '' : (MARKS[kind] ?? '');
}

export function originNote({ origin }: WhyNotStep, style: TextStyle): string {
  if (!origin) return '';
  return origin.assumed ? style.yellow('[assumed]') : style.cyan(style.text(`[${describeLocation(origin)}]`));
}

function noteOf({ step, repeated }: OutlineRow, style: TextStyle): string {
  if (repeated) return style.dim(step.kind === 'absent' ? '(see above)' : '(proved above)');
  if (step.origin) return originNote(step, style);
  if (step.stopped) return style.yellow(STOPS[step.stopped]);
  if (step.end) return style.yellow(ENDS[step.end]);
  if (step.kind === 'attempt') return '';
  if (step.kind === 'folded') return style.yellow(`(folded: a chain ${step.height} steps deep)`);
  if (step.kind === 'absent' && !step.premises) return style.yellow('(absent)');
  if (step.truncated) return style.dim('(only the first matches are shown)');
  return step.rule ? style.dim(style.text(`(rule ${step.rule})`)) : '';
}
