import type { Relation } from '../../engine/language/syntax';
import {
  difference,
  Difference,
  Entry,
  example,
  followsMishap,
  incompleteRecording,
  leftOut,
  legacyStatus,
  onUnit,
  partDestroyed,
  run,
  runFailed,
  runOf,
  stepFailed,
} from '../../facts/parity/relations';
import { _, atomOf, count, Integer, ne, not, relation, rules, Text } from '../shared/language';
import { claims, conflict, excusedBy, unexcused } from './excuses';
import { comparedSome, lastCheck, ledgerChecked } from './ledger';

const statusUnlike = relation(
  'status_unlike',
  { run: Integer, request: Text, recorded: Integer, status: Integer },
  'the legacy side answered {request} with {status}, not the recorded {recorded}',
);
const nothingReplayed = relation('nothing_replayed', { run: Integer }, 'run {run} compared no fixture');
const unprepared = relation(
  'unprepared',
  { run: Integer, request: Text },
  'only one side accepted {request}, which prepares what is compared',
);
const entriesConflict = relation(
  'entries_conflict',
  { run: Integer, entry: Entry, other: Entry, place: Text, kind: Text },
  'entry {entry} excuses the kind {kind} at {place}, and entry {other} for the same place does not',
);
const awaitsCheck = relation(
  'awaits_check',
  { run: Integer, entry: Entry },
  'run {run} needs entry {entry}, but no self-check under its ledger ended before it',
);
const legacyVaries = relation(
  'legacy_varies',
  { run: Integer, check: Integer, place: Text, request: Text },
  'in the self-check {check}, the legacy side disagreed with itself at {place}, as for {request}',
);

export interface Obstacle {
  /** Its first column is the run. */
  readonly relation: Relation;
  /** The contract's code. Without it, the column `reason` holds that. */
  readonly reason?: string;
  /** Columns whose values a finding lists in one sentence. */
  readonly list?: readonly string[];
  readonly nextStep: string;
}

/** What keeps a run from PARITY without showing a divergence, in the order in which it is best put right. */
export const OBSTACLES: readonly Obstacle[] = [
  { relation: runFailed, nextStep: 'put that right' },
  { relation: partDestroyed, reason: 'fixture_destroyed', nextStep: 'record again what is still needed' },
  { relation: incompleteRecording, reason: 'incomplete_fixtures', nextStep: 'replace that recording with a new one' },
  {
    relation: statusUnlike,
    reason: 'status_unlike_recorded',
    nextStep: "check the legacy side's data and credentials",
  },
  { relation: stepFailed, nextStep: 'check the {side} side' },
  { relation: nothingReplayed, reason: 'no_fixture', nextStep: "record some of the unit's requests" },
  { relation: leftOut, reason: 'incomplete_replay', nextStep: 'let a run go to its end' },
  { relation: unprepared, reason: 'preparation_failed', nextStep: 'first bring {request} to parity' },
  { relation: entriesConflict, reason: 'ledger_conflict', nextStep: 'revert entry {entry} or entry {other}' },
  { relation: awaitsCheck, reason: 'ledger_unchecked', list: ['entry'], nextStep: 'run bgstm parity self-check' },
  {
    relation: legacyVaries,
    reason: 'legacy_inconsistent',
    list: ['place'],
    nextStep: 'steady the legacy side or exclude what varies, and run bgstm parity self-check',
  },
];

export const obstacle = relation('obstacle', { run: Integer, reason: Text }, 'run {run} met the obstacle {reason}', {
  absent: 'run {run} met no obstacle',
});
const inDoubt = relation(
  'in_doubt',
  { difference: Difference },
  'the difference at {difference} may not be the fault of the candidate',
  {
    absent: 'nothing casts doubt on {difference}',
  },
);
export const diverges = relation(
  'diverges',
  { difference: Difference, run: Integer },
  'the difference at {difference} is a divergence of run {run}',
  { absent: 'run {run} shows no divergence' },
);
const atParity = relation(
  'at_parity',
  { run: Integer, excuses: Integer },
  'run {run} shows parity, and the number of excuses that it takes from the ledger is {excuses}',
  { absent: 'run {run} does not show parity' },
);
export const runVerdict = relation('run_verdict', { run: Integer, verdict: Text }, 'run {run} is {verdict}');

export default rules('runs', (variables) => {
  const { Run, Check, Unit, Difference, Entry, Other, Place, Kind, Request, Recorded, Status, Reason } = variables;
  const { Each, Excuses } = variables;
  return [
    statusUnlike(Run, Request, Recorded, Status).if(legacyStatus(Run, Request, Recorded, Status), ne(Status, Recorded)),
    nothingReplayed(Run).if(
      run(Run, _, _),
      not(comparedSome(Run)),
      not(runFailed({ run: Run })),
      not(stepFailed({ run: Run })),
    ),
    unprepared(Run, Request).if(unexcused(Difference, Run), followsMishap(Difference, 'preparation_failed', Request)),
    entriesConflict(Run, Entry, Other, Place, Kind).if(
      conflict(Difference, Entry, Other),
      unexcused(Difference, Run),
      difference(Difference, _, _, Place, Kind),
    ),
    awaitsCheck(Run, Entry).if(claims(Difference, Entry), unexcused(Difference, Run), not(ledgerChecked(Run))),
    legacyVaries(Run, Check, Place, Request).if(
      runOf(Run, Unit),
      lastCheck(Run, Check),
      unexcused(Difference, Check),
      not(claims(Difference, _)),
      onUnit(Difference, Unit),
      difference({ difference: Difference, place: Place }),
      example({ difference: Difference, request: Request }),
    ),
    ...OBSTACLES.map(({ relation, reason }) => {
      const terms = relation.columns.map(({ name }) => ({ run: Run, reason: Reason })[name] ?? _);
      return obstacle(Run, reason ?? Reason).if(atomOf(relation, terms));
    }),

    inDoubt(Difference).if(followsMishap(Difference, _, _)),
    inDoubt(Difference).if(claims(Difference, _)),
    inDoubt(Difference).if(difference(Difference, Run, _, Place, _), legacyVaries(Run, _, Place, _)),
    diverges(Difference, Run).if(unexcused(Difference, Run), not(inDoubt(Difference))),

    // The count puts the entries into the proof.
    atParity(Run, Excuses).if(
      comparedSome(Run),
      not(unexcused(_, Run)),
      not(obstacle(Run, _)),
      count(Excuses, difference({ difference: Each, run: Run }), excusedBy(Each, _, _, _)),
    ),
    runVerdict(Run, 'PARITY').if(atParity(Run, _)),
    runVerdict(Run, 'DIVERGED').if(diverges(_, Run)),
    runVerdict(Run, 'UNVERIFIABLE').if(run(Run, _, _), not(atParity(Run, _)), not(diverges(_, Run))),
  ];
});
