import type { Relation } from '../../engine/language/syntax';
import { difference, example, Ground, runBasis, runOf, spot, today, unit, Unit } from '../../facts/parity/relations';
import { atomOf, finding, Integer, max, not, relation, rules, Text } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { diverges, OBSTACLES, runVerdict } from './runs';

const UNIT_AND_RUN = { obligation: Unit, run: Integer };

const latestRun = relation('latest_run', UNIT_AND_RUN, 'run {run} is the latest of {obligation}');
const changedSince = relation(
  'changed_since',
  { run: Integer, ground: Ground },
  'the {ground} changed since run {run}',
  { absent: 'the candidate files, fixtures, masking, ledger and legacy pins are as in run {run}' },
);
const freshRun = relation('fresh_run', UNIT_AND_RUN, 'run {run} verified {obligation} as it is today');
export const currentRun = relation('current_run', UNIT_AND_RUN, 'run {run} of {obligation} is its latest, and fresh');

const neverVerified = relation('never_verified', { obligation: Unit }, '{obligation} was never verified');
const staleRun = relation('stale_run', { ...UNIT_AND_RUN, ground: Ground }, 'the {ground} changed since run {run}');
/** Each obstacle, where it is that of a unit's current run. */
const hindrances = OBSTACLES.map(({ relation: cause, reason, ...wording }) => {
  const columns = [{ name: 'obligation', type: Unit }, ...cause.columns];
  const types = Object.fromEntries(columns.map(({ name, type }) => [name, type]));
  const sentence = reason ? `${cause.sentence} (${reason})` : `{reason}: ${cause.sentence}`;
  return { cause, relation: relation(`unit_${cause.name}`, types, sentence), ...wording };
});

export const divergence = relation(
  'divergence',
  {
    spot: Text,
    ...UNIT_AND_RUN,
    place: Text,
    kind: Text,
    request: Text,
    legacy: Text,
    candidate: Text,
    times: Integer,
  },
  'at {place}, the legacy side gives {legacy} and the candidate {candidate} for {request} ({times} like it in run {run})',
);
export const notReproduced = relation(
  'not_reproduced',
  { ...UNIT_AND_RUN, later: Integer },
  'run {later} is PARITY, but nothing changed since run {run}, which is DIVERGED',
);
const diverged = relation('diverged', { obligation: Unit }, '{obligation} diverged as it is today', {
  absent: 'no run shows that {obligation} diverges as it is today',
});
export const gateOpen = relation('gate_open', { obligation: Unit }, 'the gate is open for {obligation}', {
  absent: 'the gate is closed for {obligation}',
});

/** Why a gate is closed. The first column of each is the unit. */
export const GATE_REASONS: readonly Relation[] = [
  neverVerified,
  staleRun,
  notReproduced,
  divergence,
  ...hindrances.map(({ relation }) => relation),
];

export default rules('units', (variables) => {
  const { Unit, Run, Each, Later, Ground, Digest, Difference, Spot, Place, Kind, _ } = variables;
  const { Request, Legacy, Candidate, Times } = variables;
  return [
    latestRun(Unit, Run).if(unit(Unit, _), max(Run, Each, runOf(Each, Unit))),
    changedSince(Run, Ground).if(runOf(Run, Unit), runBasis(Run, Ground, Digest), not(today(Unit, Ground, Digest))),
    freshRun(Unit, Run).if(runOf(Run, Unit), not(changedSince(Run, _))),
    currentRun(Unit, Run).if(latestRun(Unit, Run), freshRun(Unit, Run)),

    neverVerified(Unit).if(unit(Unit, _), not(runOf(_, Unit))),
    staleRun(Unit, Run, Ground).if(latestRun(Unit, Run), changedSince(Run, Ground)),
    ...hindrances.map(({ cause, relation }) => {
      const terms = cause.columns.map(({ name }) => variables[name[0].toUpperCase() + name.slice(1)]);
      return atomOf(relation, [Unit, ...terms]).if(currentRun(Unit, Run), atomOf(cause, terms));
    }),

    // Any fresh run counts, so that running again until it passes settles nothing.
    divergence(Spot, Unit, Run, Place, Kind, Request, Legacy, Candidate, Times).if(
      freshRun(Unit, Run),
      diverges(Difference, Run),
      difference(Difference, _, _, Place, Kind),
      spot(Difference, Spot),
      example(Difference, Times, Request, Legacy, Candidate),
    ),
    diverged(Unit).if(freshRun(Unit, Run), runVerdict(Run, 'DIVERGED')),
    notReproduced(Unit, Run, Later).if(
      freshRun(Unit, Run),
      runVerdict(Run, 'DIVERGED'),
      currentRun(Unit, Later),
      runVerdict(Later, 'PARITY'),
    ),

    gateOpen(Unit).if(currentRun(Unit, Run), runVerdict(Run, 'PARITY'), not(diverged(Unit))),
    obligationStatus(Unit, 'PARITY').if(gateOpen(Unit)),
    obligationStatus(Unit, 'DIVERGED').if(diverged(Unit)),
    obligationStatus(Unit, 'UNVERIFIABLE').if(unit(Unit, _), not(gateOpen(Unit)), not(diverged(Unit))),
  ];
});

export const divergenceFound = finding('divergence', {
  subject: 'spot',
  severity: 'blocking',
  refutes: true,
  waivable: false,
  claim: '{obligation} differs from the legacy side at {place} ({kind})',
  nextStep: 'change the candidate or, if this is noise, add a reviewed entry to the ledger; then verify {obligation}',
  evidence: [{ relation: divergence }],
});
export const unsteadyCandidate = finding('unsteady-candidate', {
  subject: 'obligation',
  severity: 'blocking',
  waivable: false,
  claim: '{obligation} diverges in some runs only',
  nextStep: "find what varies; the divergence stands until the candidate's files, the fixtures or the ledger change",
  evidence: [{ relation: notReproduced }],
});
export const unverifiable = finding('unverifiable', {
  subject: 'obligation',
  severity: 'blocking',
  waivable: false,
  claim: '{obligation} is not fully verified',
  evidence: [
    { relation: neverVerified, nextStep: 'run bgstm parity verify {obligation}' },
    { relation: staleRun, list: ['ground'], nextStep: 'run bgstm parity verify {obligation}' },
    ...hindrances.map(({ relation, list, nextStep }) => ({
      relation,
      list,
      nextStep: `${nextStep}, then verify {obligation}`,
    })),
  ],
});
