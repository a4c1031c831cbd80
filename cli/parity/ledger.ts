import { refuse } from '../../engine/problems';
import type { Exclusion, Logged, Reversal, Run, Verdict } from '../../facts/parity/events';
import { ledgerVersion } from '../../facts/parity/state';
import { IGNORED_HEADERS } from '../../rules/parity/excuses';
import { type Judgement, judgeRun } from '../../rules/parity/judge';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { type Io, print } from '../io';
import { counted, wrap } from '../text/layout';
import { safeJson, safeText } from '../text/safe-text';
import { terminalOf } from '../text/terminal';
import { scopeOf, worded } from './ledger-words';
import { type Opened, openParity, PARITY_FLAGS } from './open';

interface Row extends Omit<Logged<Exclusion>, 'event' | 'adapter'> {
  /** The last self-check under today's ledger, or for a reverted entry under the last ledger that had it. */
  readonly self_check: { run: number; at: string; verdict: Verdict; fixtures: number } | null;
  readonly validated: boolean;
  /** Differences that it excused in the last run of each unit, and the last self-check, while it was in force. */
  readonly uses: number;
  readonly runs: number[];
  readonly reversal: Pick<Logged<Reversal>, 'number' | 'at' | 'by' | 'reason'> | null;
}

interface Ledger {
  readonly adapter: string;
  readonly ledger_version: string;
  readonly entries: readonly Row[];
}

export default command({
  positionals: { adapter: { type: 'string', describe: 'Its id in parity.yaml; by default all' } },
  flags: {
    revert: { type: 'string', describe: 'Append a reversal of the entry with this number' },
    reason: { type: 'string', describe: 'With --revert: why' },
    by: { type: 'string', describe: 'With --revert: who reverts it' },
    format: formatFlag(['text', 'json']),
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity ledger', 'Check the whole store, and list what is excused'],
    ['bgstm parity ledger --revert 4 --reason TEXT --by NAME', 'End entry 4, which stays on the list'],
  ],
  run(options, io) {
    const opened = openParity(options, io);
    const { project, store } = opened;
    if (options.revert !== undefined) return revert(opened, { ...options, revert: options.revert }, io);
    if (options.reason !== undefined || options.by !== undefined) {
      refuse('--reason and --by go with --revert.', 'Add --revert NUMBER, or leave them out.');
    }
    store.checkRecords();
    const log = store.log();
    // An adapter that has left the project file keeps its history.
    const all = new Set([
      ...project.adapters.map(({ id }) => id),
      ...log.flatMap((each) => (each.event === 'exclusion' ? each.adapter : [])),
    ]);
    const { adapter } = options;
    const ids = adapter === undefined ? [...all] : [all.has(adapter) ? adapter : opened.adapter(adapter).id];
    const ledgers = ids.map((id) => ledgerFor(opened, log, id));
    if (options.format === 'json')
      print(io.stdout, [safeJson({ version: 1, built_in_headers: IGNORED_HEADERS, ledgers })]);
    else print(io.stdout, textOf(ledgers, terminalOf(io.stdout, io.env).width));
    return EXIT.holds;
  },
});

function revert(
  { store, now }: Opened,
  options: { revert: string; reason?: string; by?: string; adapter?: string; format: string },
  io: Io,
): number {
  const [reason, by] = [worded('reason', options.reason), worded('by', options.by)];
  const reversal = store.append((log): Reversal => {
    const entry = log.find(({ number }) => `${number}` === options.revert.trim());
    if (entry?.event !== 'exclusion' || entry.adapter !== (options.adapter ?? entry.adapter)) {
      const remedy = 'Give a number that "bgstm parity ledger" lists.';
      refuse(`The ledger has no entry ${JSON.stringify(options.revert)}.`, remedy);
    }
    const earlier = reversalOf(log, entry);
    if (earlier) refuse(`Entry ${entry.number} was reverted on ${dayOf(earlier)}.`, 'Nothing more is needed.');
    return { event: 'reversal', adapter: entry.adapter, entry: entry.number, reason, by };
  }, now());
  const text = `Entry ${reversal.number}: reverted entry ${reversal.entry}. Verify the units of ${reversal.adapter} again.`;
  print(io.stdout, [options.format === 'json' ? safeJson(reversal) : text]);
  return EXIT.holds;
}

function reversalOf(log: readonly Logged[], { number }: Logged): Logged<Reversal> | undefined {
  return log.filter((each) => each.event === 'reversal').find(({ entry }) => entry === number);
}

function ledgerFor({ project, store }: Opened, log: readonly Logged[], adapter: string): Ledger {
  const own = log.filter((each) => 'adapter' in each && each.adapter === adapter);
  const judgements = new Map<number, Judgement>();
  function judged(run: Logged<Run>): Judgement {
    const judgement = judgements.get(run.number) ?? judgeRun(project, store, log, run);
    judgements.set(run.number, judgement);
    return judgement;
  }

  function rowOf(exclusion: Logged<Exclusion>): Row {
    const { number, at, path, header, tap, request, excuses, reason, by, reviewer } = exclusion;
    const reversal = reversalOf(log, exclusion);
    const inForce = own.filter((each) => each.number < (reversal?.number ?? Infinity));
    const runs = inForce.filter((each) => each.event === 'run').filter((run) => run.number > number);
    const version = ledgerVersion(inForce, adapter);
    const check = runs.findLast(
      (run) => run.unit === undefined && !run.failure && run.basis.ledger === version && judged(run).compared > 0,
    );
    // A run that could not start says nothing of what is used.
    const latest = [...new Map(runs.filter((run) => run.transcript.length > 0).map((run) => [run.unit, run])).values()];
    return {
      ...{ number, at, path, header, tap, request, excuses, reason, by, reviewer },
      self_check: check
        ? { run: check.number, at: check.at, verdict: judged(check).verdict, fixtures: judged(check).compared }
        : null,
      validated: check !== undefined && judged(check).verdict === 'PARITY',
      uses: latest.reduce((sum, run) => sum + (judged(run).uses.get(number) ?? 0), 0),
      runs: latest.map((run) => run.number).sort((a, b) => a - b),
      reversal: reversal
        ? { number: reversal.number, at: reversal.at, by: reversal.by, reason: reversal.reason }
        : null,
    };
  }

  const entries = own.filter((each) => each.event === 'exclusion').map(rowOf);
  return { adapter, ledger_version: ledgerVersion(log, adapter), entries };
}

const dayOf = ({ at }: { at: string }) => at.slice(0, 10);

function* textOf(ledgers: readonly Ledger[], width: number): Generator<string> {
  const field = (label: string, text: string) => wrap(safeText(text), `    ${label.padEnd(12)}`, width);
  for (const { adapter, ledger_version, entries } of ledgers) {
    yield safeText(
      `Ledger of ${adapter}, version ${ledger_version.slice(0, 12)}${entries.length > 0 ? '' : ': no entries'}`,
    );
    for (const row of entries) {
      const { reversal, runs, uses } = row;
      yield safeText(`  Entry ${row.number}${reversal ? ', reverted' : ''}: ${scopeOf(row)}`);
      yield* field('reason', row.reason);
      yield* field('added', `${dayOf(row)} by ${row.by}, reviewed by ${row.reviewer}`);
      yield* field('self-check', checkInWords(row, adapter));
      const used = `${uses > 0 ? counted(uses, 'time') : 'never'} in ${counted(runs.length, 'latest run')}`;
      yield* field('used', runs.length > 0 ? used : 'no run under it');
      if (reversal) yield* field('reverted', `${dayOf(reversal)} by ${reversal.by}: ${reversal.reason}`);
    }
    yield '';
  }
  yield* wrap(`Built in, with no entry: the headers ${IGNORED_HEADERS.join(', ')}.`, '', width);
}

function checkInWords({ self_check: check, validated, reversal }: Row, adapter: string): string {
  if (!check) return reversal ? 'none' : `none under this version; run "bgstm parity self-check ${adapter}"`;
  const outcome = `${check.verdict} over ${counted(check.fixtures, 'fixture')} in run ${check.run}`;
  return `${validated ? 'validated' : 'not validated'} on ${dayOf(check)}: ${outcome}`;
}
