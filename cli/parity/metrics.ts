import { Counter, Gauge, Registry } from 'prom-client';
import type { Event, Logged } from '../../facts/parity/events';
import { fixtureSet, ledgerOf } from '../../facts/parity/state';
import { judgeGate } from '../../rules/parity/judge';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { type Opened, openParity, PARITY_FLAGS } from './open';
import { queuedIn } from './questions';

type Sample = readonly [labels: Readonly<Record<string, string>>, value: number];
/** A name that ends in `_total` is a counter. */
type Metric = readonly [name: string, help: string, samples: readonly Sample[]];

const VERDICTS = ['PARITY', 'DIVERGED', 'UNVERIFIABLE'];

export default command({
  flags: PARITY_FLAGS,
  examples: [['bgstm parity metrics > parity.prom', "Write a file for node_exporter's textfile collector"]],
  async run(options, io) {
    const registry = new Registry();
    for (const [short, help, samples] of metricsOf(openParity(options, io))) {
      const [name, labelNames] = [`bgstm_parity_${short}`, Object.keys(samples.at(0)?.[0] ?? {})];
      if (samples.length === 0) continue;
      const settings = { name, help, labelNames, registers: [registry] };
      const metric = name.endsWith('_total') ? new Counter(settings) : new Gauge(settings);
      for (const [labels, value] of samples) metric.inc(labels, value);
    }
    io.stdout.write(await registry.metrics());
    return EXIT.holds;
  },
});

function metricsOf({ project, store, now }: Opened): Metric[] {
  const log = store.log();
  const seconds = (at: string) => Date.parse(at) / 1000;
  const time = seconds(now());
  const ageOf = (event?: { at: string }) => event && Math.max(0, Math.round(time - seconds(event.at)));
  const events = <Name extends Event['event']>(name: Name) =>
    log.filter((each): each is Extract<Logged, { event: Name }> => each.event === name);
  const [verdicts, boots, refusals] = [events('verdict'), events('boot'), events('refusal')];

  const adapters = project.adapters.map((adapter) => {
    const own = <Each extends { adapter: string }>(all: readonly Each[]) =>
      all.filter((each) => each.adapter === adapter.id);
    const units = own(project.units).map((unit) => ({ ...unit, ...judgeGate(project, store, unit) }));
    const known = units.filter(({ status }) => status !== 'UNVERIFIABLE').length;
    const checks = own(verdicts).filter(({ unit }) => unit === undefined);
    const refreshes = own(boots).filter(({ refresh }) => refresh);
    return {
      ...adapter,
      units,
      known,
      checks,
      refreshes,
      verdicts: own(verdicts),
      boots: own(boots),
      set: fixtureSet(log, adapter),
    };
  });
  type Each = (typeof adapters)[number];
  /** What is not known has no sample, which is not the same as 0. */
  const byAdapter = (valueOf: (adapter: Each) => number | undefined) =>
    adapters.flatMap((each): Sample[] => {
      const value = valueOf(each);
      return value === undefined || Number.isNaN(value) ? [] : [[{ adapter: each.id }, value]];
    });
  const tally = (label: string, values: readonly string[], of: (adapter: Each) => (string | undefined)[]) =>
    adapters.flatMap((each) =>
      values.map((value): Sample => [
        { adapter: each.id, [label]: value },
        of(each).filter((one) => one === value).length,
      ]),
    );
  const units = adapters.flatMap((each) => each.units);
  const labelsOf = ({ adapter, id }: (typeof units)[number]) => ({ adapter, unit: id });

  return [
    [
      'units',
      'Units by their verdict as they are today.',
      tally('verdict', VERDICTS, (each) => each.units.map(({ status }) => status)),
    ],
    [
      'coverage_ratio',
      'Share of the units that are PARITY or DIVERGED as they are today.',
      byAdapter((each) => each.known / each.units.length),
    ],
    [
      'divergence_ratio',
      'Share of those units that are DIVERGED.',
      byAdapter((each) => each.units.filter(({ status }) => status === 'DIVERGED').length / each.known),
    ],
    ['coverage_gaps', 'Traffic classes that are not captured.', byAdapter((each) => each.not_captured.length)],
    [
      'not_captured',
      'Is 1 for each such class.',
      adapters.flatMap(({ id, not_captured }) =>
        [...new Set(not_captured)].map((traffic): Sample => [{ adapter: id, traffic }, 1]),
      ),
    ],
    ['fixtures', 'Fixtures in force.', byAdapter(({ set }) => set.addresses.length)],
    ['ledger_entries', 'Ledger entries in force.', byAdapter(({ id }) => ledgerOf(log, id).length)],
    [
      'fixture_age_seconds',
      'Age of the oldest recording in force.',
      byAdapter(({ set }) => ageOf(set.recordings.at(0))),
    ],
    [
      'verdict_age_seconds',
      "Age of a unit's latest verdict.",
      units.flatMap((unit): Sample[] => {
        const age = ageOf(verdicts.findLast((each) => each.unit === unit.id));
        return age === undefined ? [] : [[labelsOf(unit), age]];
      }),
    ],
    [
      'verdicts_total',
      'Verdicts that verify gave.',
      tally('verdict', VERDICTS, (each) => each.verdicts.map(({ unit, verdict }) => unit && verdict)),
    ],
    [
      'gate_refusals_total',
      'Times that the gate was closed.',
      units.map((unit) => [labelsOf(unit), refusals.filter((each) => each.unit === unit.id).length]),
    ],
    [
      'self_checks_total',
      'Self-checks by verdict.',
      tally('verdict', VERDICTS, ({ checks }) => checks.map(({ verdict }) => verdict)),
    ],
    ['self_check_age_seconds', 'Age of the latest self-check.', byAdapter(({ checks }) => ageOf(checks.at(-1)))],
    [
      'lab_boots_total',
      'Logged boots of a lab.',
      tally('outcome', ['booted', 'failed'], (each) =>
        each.boots.map(({ failure }) => (failure ? 'failed' : 'booted')),
      ),
    ],
    [
      'lab_refreshes_total',
      'Refreshes of a lab by what they found.',
      tally('outcome', ['current', 'recipe-rotten', 'legacy-changed'], (each) =>
        each.refreshes.map(({ refresh }) => refresh),
      ),
    ],
    ['lab_refresh_age_seconds', 'Age of the latest refresh.', byAdapter(({ refreshes }) => ageOf(refreshes.at(-1)))],
    ['questions_queued', 'Triage questions that wait for delivery.', [[{}, queuedIn(log).length]]],
    [
      'last_update_timestamp_seconds',
      'Time of the latest entry in the log.',
      log.slice(-1).map(({ at }) => [{}, seconds(at)]),
    ],
    ['generated_timestamp_seconds', 'Time at which these figures were made.', [[{}, time]]],
  ];
}
