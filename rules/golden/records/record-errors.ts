import {
  attemptedAt,
  cleanupVerified,
  operatorKind,
  partDigest,
  PLACE_KEYS,
  provenanceDigest,
  provenanceScenario,
  recordCommit,
  recordRun,
  recordsAsOf,
  recordStatus,
  Reproduction,
  reproduction,
  retainedPackage,
  runPlace,
} from '../../../facts/golden/records/relations';
import { run, storedResult } from '../../../facts/golden/relations';
import { Run } from '../../../facts/golden/types';
import { finding, gt, lt, ne, not, relation, rules, Text } from '../../shared/language';
import { assertionOutcome, hypothesisStatus, resultRejected } from '../status';
import { altered } from './altered-runs';
import { secondOperator } from './independence';

const FULL_HASH_DIGITS = 40;
const RECORD = { record: Reproduction };
const CITED = { ...RECORD, run: Run };

const restsOn = relation('rests_on', CITED, '{record} rests on {run}, which is in the evidence folder');
const runPair = relation(
  'run_pair',
  { ...RECORD, original: Run, replay: Run },
  '{record} compares {original} with {replay}',
);
export const citedRunError = relation(
  'cited_run_error',
  { ...CITED, error: Text },
  '{record} names {run}, which {error}',
);
export const recordError = relation('record_error', { ...RECORD, error: Text }, '{record} {error}');
export const faultyRecord = relation('faulty_record', RECORD, '{record} has a record error', {
  absent: '{record} has no record error',
});

export default rules(
  'record-errors',
  ({ Record, Run, Original, Replay, Side, Status, Outcome, Scenario, Place, File, Digest, Digits, Time, Now, _ }) => {
    const cited = restsOn(Record, Run);
    const pair = runPair(Record, Original, Replay);
    const error = (text: string) => citedRunError(Record, Run, text);
    return [
      cited.if(secondOperator(Record), recordRun(Record, _, Run), run(Run, _)),
      pair.if(secondOperator(Record), recordRun(Record, 'original', Original), recordRun(Record, 'replay', Replay)),

      error('is not in the evidence folder').if(secondOperator(Record), recordRun(Record, _, Run), not(run(Run, _))),
      error('is not COMPLETE').if(cited, not(run(Run, 'COMPLETE'))),
      error('is historical').if(cited, retainedPackage(Run, 'historical')),
      error('has been altered').if(cited, altered(Run)),
      error('has no result.json').if(cited, not(storedResult(Run))),
      error('has a rejected result.json').if(cited, resultRejected(Run)),
      error('does not have the status that the record gives').if(
        cited,
        recordRun(Record, Side, Run),
        recordStatus(Record, Side, Status),
        not(hypothesisStatus(Run, Status)),
      ),
      error('has no recovery assertion').if(cited, not(assertionOutcome(Run, _, 'recovery', _))),
      error('has a recovery assertion that is not SUPPORTED').if(
        cited,
        assertionOutcome(Run, _, 'recovery', Outcome),
        ne(Outcome, 'SUPPORTED'),
      ),
      error('has no provenance.json that names the scenario').if(
        cited,
        reproduction(Record, Scenario),
        not(provenanceScenario(Run, Scenario)),
      ),
      error('has no verified cleanup').if(cited, not(cleanupVerified(Run))),
      error('has no evidence.json').if(cited, not(partDigest(Run, 'evidence.json', _))),
      error('has a file whose digest its provenance.json does not give').if(
        cited,
        partDigest(Run, File, Digest),
        not(provenanceDigest(Run, File, Digest)),
      ),
      ...PLACE_KEYS.flatMap((key) => [
        error(`gives no environment.${key}`).if(cited, not(runPlace(Run, key, _))),
        recordError(Record, `compares two runs with one environment.${key}`).if(
          pair,
          runPlace(Original, key, Place),
          runPlace(Replay, key, Place),
        ),
      ]),
      recordError(Record, 'compares two runs with the same evidence').if(
        pair,
        partDigest(Original, 'evidence.json', Digest),
        partDigest(Replay, 'evidence.json', Digest),
      ),
      recordError(Record, 'has a human reviewer but not the full hash of the commit').if(
        operatorKind(Record, 'replay', 'human'),
        recordCommit(Record, _, Digits),
        lt(Digits, FULL_HASH_DIGITS),
      ),
      recordError(Record, 'is dated in the future').if(attemptedAt(Record, Time), recordsAsOf(Now), gt(Time, Now)),

      faultyRecord(Record).if(citedRunError({ record: Record })),
      faultyRecord(Record).if(recordError(Record, _)),
    ];
  },
);

export const reproductionRecordError = finding('reproduction-record-error', {
  subject: 'record',
  severity: 'blocking',
  claim: 'the reproduction record {record} does not stand up',
  nextStep: 'correct {record}, or retain the runs that it needs',
  evidence: [{ relation: citedRunError }, { relation: recordError }],
});
