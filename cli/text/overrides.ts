import type { Override } from '../../rules/runtime/assessment';
import { counted } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

/** Never folded: a reader must see every rule that the project has changed. */
export function overrideLines(overrides: readonly Override[], { colors }: Terminal): string[] {
  return overrides.length === 0 ? [] : ['', colors.bold('Overrides'), ...overrides.map(lineOf)];
}

const lineOf = (override: Override) => `  ${safeText(override.rule)}: ${describeOverride(override)}`;

export function describeOverride({ from, to, hidden, changed }: Override): string {
  const effect = to === 'off' ? `hides ${counted(hidden, 'finding')}` : `changes ${counted(changed, 'finding')}`;
  return `from ${from} to ${to}, which ${effect}`;
}
