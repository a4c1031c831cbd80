import type { Assumptions } from '../../rules/runtime/assessment';
import { counted } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const MOST_SHOWN = 10;

export const WHAT_IF = 'What if: these are not the facts that the sources give';

export function* assumptionLines(assumptions: Assumptions, { colors }: Terminal, all = false): Iterable<string> {
  const { assumed, removed, omitted } = assumptions;
  const shown = all ? removed : removed.slice(0, MOST_SHOWN);
  const rest = removed.length + omitted - shown.length;
  yield colors.bold(colors.yellow(WHAT_IF));
  for (const fact of assumed) yield `  assumed  ${safeText(fact)}`;
  for (const fact of shown) yield `  removed  ${safeText(fact)}`;
  if (rest > 0)
    yield `  removed  ${counted(rest, 'more fact')}, matching ${safeText(assumptions.without.join(' or '))}`;
}
