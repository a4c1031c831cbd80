import { expectedCase, partialSource, result, run, runIncomplete } from '../../facts/spine/relations';
import { Run, Source } from '../../facts/spine/types';
import { finding, lt, not, relation, rules, Text } from '../shared/language';
import { cutShort } from './build-states';
import { onCandidate } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { setting } from './environments';

export const unfinished = relation(
  'unfinished',
  { run: Run, cause: Text },
  '{run} ran on the candidate and is not complete[: {cause}]',
);
const owed = relation('owed', { run: Run, ...CASE }, `{run} had, or was expected to have, ${THE_CASE}`);
const rerun = relation(
  'rerun',
  { run: Run, later: Run },
  '{later} is a complete run on the candidate, later than {run} and on the same environment',
  { absent: 'no complete run on the candidate and the same environment is later than {run}' },
);
const repeated = relation('repeated', { run: Run, ...CASE }, `a complete run after {run} holds ${THE_CASE}`, {
  absent: `no complete run after {run} on the same environment holds ${THE_CASE}`,
});
export const stillOwed = relation(
  'still_owed',
  { run: Run, ...CASE },
  `no complete run after {run} holds ${THE_CASE}`,
  {
    absent: 'later complete runs hold every case of {run}',
  },
);
export const neverRerun = relation(
  'never_rerun',
  { run: Run },
  'no complete run on the candidate and the same environment follows {run}',
);
const madeGood = relation('made_good', { run: Run, later: Run }, 'every case of {run} is made up for, by {later}');
export const partial = relation(
  'partial',
  { source: Source, cause: Text },
  '{source} holds only part of its records: {cause}',
);

export default rules('completeness', ({ R, Later, T, B, V, E, Start, Restart, S, Cause, _ }) => [
  unfinished(R, Cause).if(runIncomplete(R, Cause), onCandidate(R)),
  unfinished(R, 'its build did not run to its end').if(cutShort({ run: R })),
  owed(R, T, B, V).if(unfinished(R, _), result(R, T, _, B, V, _)),
  owed(R, T, B, V).if(unfinished(R, _), expectedCase(R, T, B, V)),

  rerun(R, Later).if(
    unfinished(R, _),
    setting(R, E),
    run(R, Start),
    onCandidate(Later),
    setting(Later, E),
    run(Later, Restart),
    lt(Start, Restart),
    not(runIncomplete(Later, _)),
    not(cutShort({ run: Later })),
  ),
  repeated(R, T, B, V).if(rerun(R, Later), result(Later, T, _, B, V, _)),
  stillOwed(R, T, B, V).if(owed(R, T, B, V), not(repeated(R, T, B, V))),
  madeGood(R, Later).if(rerun(R, Later), not(stillOwed({ run: R }))),
  // A run that broke off before its first test owes no case that we can name, and still has to be run again.
  neverRerun(R).if(unfinished(R, _), not(rerun(R, _))),

  partial(S, Cause).if(partialSource(S, Cause)),
]);

const nextStep = 'repeat {run} to its end, on the candidate and the same environment';

export const incompleteRun = finding('incomplete-run', {
  subject: 'run',
  severity: 'blocking',
  claim: '{run} is not complete',
  evidence: [
    { relation: unfinished, severity: 'note' },
    { relation: cutShort, severity: 'note', list: ['job'] },
    { relation: madeGood, severity: 'note', nextStep: 'rely on {later} in place of {run}', list: ['later'] },
    { relation: neverRerun, nextStep },
    { relation: stillOwed, reason: 'no later complete run holds {test}[ on {browser}]', nextStep, list: ['test'] },
  ],
});

export const incompleteSource = finding('incomplete-source', {
  subject: 'source',
  severity: 'blocking',
  claim: '{source} is only part of an export',
  nextStep: 'export {source} again in full, or declare its filter as meant',
  evidence: [{ relation: partial }],
});
