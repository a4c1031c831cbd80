import {
  captured,
  expectedCase,
  lostShard,
  originalMissing,
  partialSource,
  result,
  roughTime,
  run,
  runIncomplete,
  runShard,
  skipCause,
} from '../../facts/spine/relations';
import { Defect, Run, Source } from '../../facts/spine/types';
import { finding, le, lt, ne, not, relation, rules, Text } from '../shared/language';
import { cutShort } from './build-states';
import { onCandidate, ranOn } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { setting } from './environments';
import { observed } from './observations';
import { serious } from './open-defects';
import { speaksFor } from './unchanged';

const SHARD = { run: Run, shard: Text };

const hasGap = relation('has_gap', { run: Run, cause: Text }, '{run} is not complete: {cause}', {
  absent: '{run} is complete',
});
const beside = relation(
  'beside',
  { run: Run, other: Run },
  '{other} ran on the candidate or the commit of {run}, and on the same environment',
);
const differs = relation('differs', { run: Run, whole: Run }, '{run} is not simply a part of {whole} run again', {
  absent: '{run} holds no case that {whole} lacks, and leaves out none of them that {whole} observed',
});
const repeatsShard = relation('repeats_shard', { run: Run }, '{run} only repeats some shards of a complete run', {
  absent: '{run} does not just repeat some shards of a complete run',
});
export const unfinished = relation(
  'unfinished',
  { run: Run, cause: Text },
  '{run} counts for the candidate and is not complete[: {cause}]',
);
const owed = relation('owed', { run: Run, ...CASE }, `{run} had, or was expected to have, ${THE_CASE}`);
const laterRun = relation(
  'later_run',
  { run: Run, later: Run },
  '{later} started after {run}, on the same environment',
);
const rerun = relation('rerun', { run: Run, later: Run }, '{later} repeats {run}, later and on the same environment', {
  absent: 'no later run on the candidate and the same environment repeats {run}',
});
const repeated = relation('repeated', { run: Run, ...CASE }, `a run after {run} makes up for ${THE_CASE}`, {
  absent: `no run after {run} on the same environment observed ${THE_CASE}`,
});
export const stillOwed = relation('still_owed', { run: Run, ...CASE }, `no run after {run} observed ${THE_CASE}`, {
  absent: 'later runs make up for every case of {run}',
});
const shardRepeated = relation('shard_repeated', SHARD, 'a run after {run} holds the shard {shard}', {
  absent: 'no run after {run} on the same environment holds the shard {shard}',
});
export const shardOwed = relation('shard_owed', SHARD, 'no run after {run} holds the shard {shard}', {
  absent: 'no shard that {run} lacks is still owed',
});
export const neverRerun = relation(
  'never_rerun',
  { run: Run },
  'no run on the candidate and the same environment repeats {run}',
);
const undated = relation('undated_run', { run: Run }, 'the time of {run} is unknown, so no run is known to be later', {
  absent: 'the time of {run} is known',
});
const madeGood = relation('made_good', { run: Run, later: Run }, 'every case of {run} is made up for, by {later}');
const hidesSerious = relation(
  'hides_serious',
  { source: Source, defect: Defect },
  '{source} lacks the original of {defect}',
);
export const partial = relation(
  'partial',
  { source: Source, cause: Text },
  '{source} holds only part of its records: {cause}',
);

export default rules(
  'completeness',
  ({
    Run,
    Later,
    Commit,
    Check,
    Outcome,
    Whole,
    Test,
    Browser,
    Variant,
    Environment,
    Start,
    Restart,
    Shard,
    Source,
    Defect,
    Cause,
    _,
  }) => [
    hasGap(Run, Cause).if(runIncomplete(Run, Cause)),
    hasGap(Run, 'it lacks a shard').if(lostShard(Run, _), not(runIncomplete(Run, _))),
    hasGap(Run, 'its build did not run to its end').if(cutShort({ run: Run })),
    beside(Run, Later).if(
      hasGap(Run, _),
      speaksFor(Run),
      setting(Run, Environment),
      onCandidate(Later),
      setting(Later, Environment),
    ),
    // Unchanged evidence brings its gaps along, and what made up for them at the time.
    beside(Run, Later).if(
      hasGap(Run, _),
      speaksFor(Run),
      ranOn(Run, Commit),
      setting(Run, Environment),
      ranOn(Later, Commit),
      setting(Later, Environment),
    ),

    // A shard that is run again lacks the others only because they needed no second run.
    differs(Run, Whole).if(
      lostShard(Run, _),
      beside(Run, Whole),
      result(Run, Test, _, Browser, Variant, _),
      not(result(Whole, Test, _, Browser, Variant, _)),
    ),
    differs(Run, Whole).if(
      lostShard(Run, _),
      beside(Run, Whole),
      result(Run, Test, _, Browser, Variant, _),
      not(observed(Run, Test, Browser, Variant, _)),
      observed(Whole, Test, Browser, Variant, _),
    ),
    repeatsShard(Run).if(
      lostShard(Run, _),
      observed({ run: Run }),
      runShard(Run, Shard),
      beside(Run, Whole),
      runShard(Whole, Shard),
      not(hasGap(Whole, _)),
      run(Whole, Start),
      run(Run, Restart),
      le(Start, Restart),
      not(differs(Run, Whole)),
    ),

    unfinished(Run, Cause).if(hasGap(Run, Cause), speaksFor(Run), not(repeatsShard(Run))),
    owed(Run, Test, Browser, Variant).if(unfinished(Run, _), result(Run, Test, _, Browser, Variant, _)),
    owed(Run, Test, Browser, Variant).if(unfinished(Run, _), expectedCase(Run, Test, Browser, Variant)),

    undated(Run).if(unfinished(Run, _), roughTime(Run, 'unknown')),
    laterRun(Run, Later).if(
      unfinished(Run, _),
      not(undated(Run)),
      beside(Run, Later),
      run(Run, Start),
      run(Later, Restart),
      lt(Start, Restart),
    ),
    rerun(Run, Later).if(laterRun(Run, Later), not(captured({ run: Run })), observed({ run: Later })),
    // Only its own command repeats a capture, and that may be one with no tests.
    rerun(Run, Later).if(
      laterRun(Run, Later),
      captured(Run, Check, _),
      captured(Later, Check, Outcome),
      ne(Outcome, 'skip'),
    ),
    repeated(Run, Test, Browser, Variant).if(rerun(Run, Later), observed(Later, Test, Browser, Variant, _)),
    // A case that is always skipped was not lost. Where a test failed, the skip may only follow from that.
    repeated(Run, Test, Browser, Variant).if(
      rerun(Run, Later),
      skipCause(Run, Test, Browser, Variant, Cause),
      skipCause(Later, Test, Browser, Variant, Cause),
      not(observed({ run: Later, outcome: 'fail' })),
    ),
    stillOwed(Run, Test, Browser, Variant).if(
      owed(Run, Test, Browser, Variant),
      not(repeated(Run, Test, Browser, Variant)),
    ),
    shardRepeated(Run, Shard).if(rerun(Run, Later), runShard(Later, Shard)),
    shardOwed(Run, Shard).if(unfinished(Run, _), lostShard(Run, Shard), not(shardRepeated(Run, Shard))),
    madeGood(Run, Later).if(rerun(Run, Later), not(stillOwed({ run: Run })), not(shardOwed(Run, _))),
    // A run that broke off before its first test owes no case that we can name, and still has to be run again.
    neverRerun(Run).if(unfinished(Run, _), not(rerun(Run, _))),

    partial(Source, Cause).if(partialSource(Source, Cause)),
    // The bug that is not there may still be open.
    hidesSerious(Source, Defect).if(originalMissing(Source, Defect), serious(Defect, _)),
    partial(Source, 'it lacks the bugs that serious ones duplicate').if(hidesSerious(Source, _)),
  ],
);

const nextStep = 'repeat {run} to its end, on the candidate and the same environment';

export const incompleteRun = finding('incomplete-run', {
  subject: 'run',
  severity: 'blocking',
  claim: '{run} is not complete',
  evidence: [
    { relation: unfinished, severity: 'note' },
    { relation: cutShort, severity: 'note', list: ['job'] },
    { relation: madeGood, severity: 'note', nextStep: 'rely on {later} in place of {run}', list: ['later'] },
    { relation: undated, nextStep: 'give the source of {run} a time' },
    { relation: neverRerun, nextStep },
    { relation: stillOwed, reason: 'no later run observed {test}[ on {browser}]', nextStep, list: ['test'] },
    { relation: shardOwed, nextStep: 'add the report of the shard {shard}, or run every shard again', list: ['shard'] },
  ],
});

export const incompleteSource = finding('incomplete-source', {
  subject: 'source',
  severity: 'blocking',
  claim: '{source} is not complete',
  nextStep: 'get all of {source}: fetch what a clone lacks, or repeat an export, or declare its filter as meant',
  evidence: [{ relation: partial }, { relation: hidesSerious, list: ['defect'] }],
});
