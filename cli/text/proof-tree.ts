import { describeLocation } from '../../engine/problems';
import type { Derivation } from '../../rules/assessment';
import { suggestedCommand } from './phrases';
import { outlineOf, type OutlineRow } from './proof-outline';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const BRANCHES = { root: '', middle: '├─ ', last: '└─ ', link: '↓  ' };

/** Each step as a sentence, above the premises from which it follows. `spaced` sets a blank line before each root. */
export function* proofTree(derivation: Derivation, terminal: Terminal, { spaced = false } = {}): Iterable<string> {
  for (const row of outlineOf(derivation)) {
    if (spaced && row.place === 'root') yield '';
    const note = noteOf(row, terminal);
    const branch = terminal.colors.dim(row.margin + BRANCHES[row.place]);
    yield `${branch}${safeText(row.step.sentence)}${note && `  ${note}`}`;
  }
}

function noteOf({ step, repeated }: OutlineRow, { colors }: Terminal): string {
  if (repeated) return colors.dim('(proved above)');
  if (step.origin) return colors.cyan(safeText(`[${describeLocation(step.origin)}]`));
  if (step.kind === 'folded') return colors.yellow(`(folded: a chain ${step.height} steps deep)`);
  if (step.kind === 'absent') return colors.yellow('(absent)');
  if (step.truncated) return colors.dim('(only the first matches are shown)');
  return step.rule ? colors.dim(safeText(`(rule ${step.rule})`)) : '';
}

/** How to open what the trees left closed. */
export function proofLegend(derivations: readonly Derivation[], projectArguments: readonly string[]): string[] {
  const folded = derivations.flatMap(({ steps }) => steps).find(({ kind }) => kind === 'folded');
  if (!folded) return [];
  const command = suggestedCommand(['explain', folded.id, ...projectArguments]);
  return [`Add --unfold to open every folded chain, or open one with: ${command}`];
}
