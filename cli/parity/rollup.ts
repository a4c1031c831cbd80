import { resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { listSome } from '../../facts/lists';
import { readOracle } from '../../facts/parity/read-oracle';
import { type Rollup, rollUp } from '../../rules/parity/rollup/roll-up';
import { command } from '../command';
import { formatFlag } from '../flags/format-flag';
import { print } from '../io';
import { safeJson, safeText } from '../text/safe-text';
import { openParity, PARITY_FLAGS } from './open';
import { EXIT_OF } from './run-unit';

export default command({
  flags: {
    target: { type: 'string', default: '99.999', describe: 'Percentage of fixtures that must be at parity' },
    confidence: { type: 'string', default: '95', describe: 'Of the bound, as a percentage' },
    oracle: { type: 'string', describe: 'JSON or YAML file of an independent reconciliation' },
    format: formatFlag(['text', 'json']),
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity rollup --target 99.9 --confidence 99', 'Tell whether the sample supports 99.9%'],
    ['bgstm parity rollup --oracle books.yaml', 'Hold the figure against a reconciliation'],
  ],
  epilogue: 'Exit codes: 0 PARITY, 1 DIVERGED, 2 UNVERIFIABLE, 3 bad input.',
  run(options, io) {
    const aim = {
      target: fractionOf('target', options.target),
      confidence: fractionOf('confidence', options.confidence),
    };
    const oracle =
      options.oracle === undefined ? undefined : readOracle(resolve(io.cwd, options.oracle), options.oracle);
    const { project, store } = openParity(options, io);
    const rollup = rollUp(project, store, aim, oracle);
    print(io.stdout, options.format === 'json' ? [safeJson(rollup)] : linesOf(rollup).map(safeText));
    return EXIT_OF[rollup.verdict];
  },
});

/** Nothing below 50, so that 0.95 is never taken for less than one percent. */
function fractionOf(flag: string, text: string): number {
  const digits = /^([5-9]\d(?:[.,]\d{1,7})?) ?%?$/.exec(text.trim())?.[1];
  if (digits) return Number(`${digits.replace(',', '.')}e-2`);
  return refuse(
    `--${flag} ${text} is not a percentage from 50 to below 100.`,
    'Write it as 95 or 99.999, with at most seven decimals. No sample shows 100.',
  );
}

function linesOf(rollup: Rollup): string[] {
  const { verdict, lower_bound, sample, diverged, sample_needed, window, units, oracle, discrepancy } = rollup;
  const count = (figure: number) => figure.toLocaleString('en-US');
  const exactly = (fraction: number) => `${Number((fraction * 100).toFixed(7))}%`;
  // Cut, not rounded, and to more places than the target has, so that a near miss never reads as the target.
  const scale = 10 ** Math.max(2, exactly(rollup.target).length - 3);
  const percent = (fraction: number) => `${Math.floor(fraction * 100 * scale + 1e-9) / scale}%`;
  const aim = `${exactly(rollup.confidence)} confidence; the target is ${exactly(rollup.target)}`;
  const [below, other] =
    discrepancy === 'oracle_below_target' ? [oracle?.source, 'the harness'] : ['the harness', oracle?.source];
  return [
    lower_bound === null
      ? `${verdict}: no fixture was compared as the units are today.`
      : `${verdict}: at least ${percent(lower_bound)} at parity, with ${aim}.`,
    window &&
      `  Sample       ${count(sample)} distinct, of which ${count(diverged)} diverged (exact one-sided binomial bound)`,
    window && `  Window       ${window.from} to ${window.to}`,
    sample_needed !== null && `  Too small    it takes ${count(sample_needed)} fixtures, with no further divergence`,
    units.diverged.length > 0 && `  Diverged     ${listSome(units.diverged)}`,
    units.left_out.length > 0 && `  Left out     ${listSome(units.left_out)}: no complete run as they are today`,
    oracle &&
      `  Oracle       ${oracle.source}, as of ${oracle.as_of}: ${count(oracle.mismatched)} of ${count(oracle.compared)} mismatched`,
    discrepancy && `  Discrepancy  ${discrepancy}: ${below} is below the target, and ${other} is not`,
    window && 'The bound holds for live traffic only if the fixtures are a random sample of it.',
  ].filter((line) => typeof line === 'string');
}
