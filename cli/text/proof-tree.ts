import { describeLocation } from '../../engine/problems';
import type { StepGraph, WhyNotStep } from '../../rules/why-not-steps';
import { suggestedCommand } from './phrases';
import { outlineOf, type OutlineRow } from './proof-outline';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const BRANCHES = { root: '', middle: '├─ ', last: '└─ ', link: '↓  ' };

const MARKS: Partial<Record<WhyNotStep['kind'], string>> = {
  held: '✓ ',
  failed: '✗ ',
  blocked: '✗ blocked, as ',
  untried: '· not tried: ',
};

const ENDS = { 'no-source': '(no source states it)', 'no-rule': '(no rule gives these values)' };
const STOPS = {
  depth: '(stopped: depth limit)',
  steps: '(stopped: step limit)',
  rows: '(not every row was tried)',
  aside: '(not proved here)',
};

/** Each step as a sentence, above the premises from which it follows. `spaced` sets a blank line before each root. */
export function* proofTree(derivation: StepGraph, terminal: Terminal, { spaced = false } = {}): Iterable<string> {
  for (const row of outlineOf(derivation)) {
    if (spaced && row.place === 'root') yield '';
    const note = noteOf(row, terminal);
    const branch = terminal.colors.dim(row.margin + BRANCHES[row.place]);
    const { kind, fact, sentence, closest = [], premises } = row.step;
    // In a proof, an absence is a premise that holds.
    const isInProof = row.parent?.kind === 'derived' || row.parent?.kind === 'blocked';
    const mark = kind === 'absent' && fact && !isInProof ? '✗ ' : (MARKS[kind] ?? '');
    yield `${branch}${mark}${safeText(sentence)}${note && `  ${note}`}`;
    const margin =
      row.margin + { root: '', link: '', middle: '│  ', last: '   ' }[row.place] + (premises ? '│ ' : '  ');
    for (const near of row.repeated ? [] : closest) {
      const label = terminal.colors.dim(`${margin}closest: `);
      yield `${label}${safeText(near.sentence)}  ${originNote(near, terminal)}`.trimEnd();
    }
  }
}

export function originNote({ origin }: WhyNotStep, { colors }: Terminal): string {
  if (!origin) return '';
  return origin.assumed ? colors.yellow('[assumed]') : colors.cyan(safeText(`[${describeLocation(origin)}]`));
}

function noteOf({ step, repeated }: OutlineRow, terminal: Terminal): string {
  const { colors } = terminal;
  if (repeated) return colors.dim(step.kind === 'absent' ? '(see above)' : '(proved above)');
  if (step.origin) return originNote(step, terminal);
  if (step.stopped) return colors.yellow(STOPS[step.stopped]);
  if (step.end) return colors.yellow(ENDS[step.end]);
  if (step.kind === 'attempt') return '';
  if (step.kind === 'folded') return colors.yellow(`(folded: a chain ${step.height} steps deep)`);
  if (step.kind === 'absent' && !step.premises) return colors.yellow('(absent)');
  if (step.truncated) return colors.dim('(only the first matches are shown)');
  return step.rule ? colors.dim(safeText(`(rule ${step.rule})`)) : '';
}

/** How to open what the trees left closed. */
export function proofLegend(
  derivations: readonly StepGraph[],
  projectArguments: readonly string[],
  invocation: readonly string[] = ['explain'],
): string[] {
  const folded = derivations.flatMap(({ steps }) => steps).find(({ kind }) => kind === 'folded');
  if (!folded) return [];
  const command = suggestedCommand([...invocation, folded.id, ...projectArguments]);
  return [`Add --unfold to open every folded chain, or open one with: ${command}`];
}
