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

export default rules(
  'completeness',
  ({ TheRun, Later, Test, Browser, Variant, Environment, Start, Restart, TheSource, Cause, _ }) => [
    unfinished(TheRun, Cause).if(runIncomplete(TheRun, Cause), onCandidate(TheRun)),
    unfinished(TheRun, 'its build did not run to its end').if(cutShort({ run: TheRun })),
    owed(TheRun, Test, Browser, Variant).if(unfinished(TheRun, _), result(TheRun, Test, _, Browser, Variant, _)),
    owed(TheRun, Test, Browser, Variant).if(unfinished(TheRun, _), expectedCase(TheRun, Test, Browser, Variant)),

    rerun(TheRun, Later).if(
      unfinished(TheRun, _),
      setting(TheRun, Environment),
      run(TheRun, Start),
      onCandidate(Later),
      setting(Later, Environment),
      run(Later, Restart),
      lt(Start, Restart),
      not(runIncomplete(Later, _)),
      not(cutShort({ run: Later })),
    ),
    repeated(TheRun, Test, Browser, Variant).if(rerun(TheRun, Later), result(Later, Test, _, Browser, Variant, _)),
    stillOwed(TheRun, Test, Browser, Variant).if(
      owed(TheRun, Test, Browser, Variant),
      not(repeated(TheRun, Test, Browser, Variant)),
    ),
    madeGood(TheRun, Later).if(rerun(TheRun, Later), not(stillOwed({ run: TheRun }))),
    // A run that broke off before its first test owes no case that we can name, and still has to be run again.
    neverRerun(TheRun).if(unfinished(TheRun, _), not(rerun(TheRun, _))),

    partial(TheSource, Cause).if(partialSource(TheSource, Cause)),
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
