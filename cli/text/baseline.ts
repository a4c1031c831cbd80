import { andMore } from '../../facts/lists';
import type { BaselineComparison } from '../../rules/runtime/compare/compare-baseline';
import { changeLines } from './changes';
import { wrap } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const FAILURES_SHOWN = 10;

/** Closes a text report, so that the last lines of a log say why the job passed or failed. */
export function* baselineLines(baseline: BaselineComparison, terminal: Terminal, all: boolean): Iterable<string> {
  const { file, changes, gate } = baseline;
  const { colors, width } = terminal;
  yield* ['', colors.bold(`Since the baseline ${safeText(file)}`)];
  yield* changeLines(changes, terminal, all);
  if (!gate) return;
  yield* ['', ...wrap(safeText(gate.summary), '', width).map((line) => colors.bold(line))];
  const shown = all ? gate.failures : gate.failures.slice(0, FAILURES_SHOWN);
  for (const { finding_id, reason } of shown) {
    yield* wrap(safeText(finding_id === null ? reason : `${finding_id}: ${reason}`), '  ', width);
  }
  for (const rest of andMore(gate.failures.length - shown.length, ': add --all.')) yield `  … ${rest}`;
}
