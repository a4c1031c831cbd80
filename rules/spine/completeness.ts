import { expectedCase, originalMissing, partialSource, result, run, runIncomplete } from '../../facts/spine/relations';
import { Defect, Run, Source } from '../../facts/spine/types';
import { finding, lt, not, relation, rules, Text } from '../shared/language';
import { cutShort } from './build-states';
import { onCandidate } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { setting } from './environments';
import { serious } from './open-defects';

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
  ({ Run, Later, Test, Browser, Variant, Environment, Start, Restart, Source, Defect, Cause, _ }) => [
    unfinished(Run, Cause).if(runIncomplete(Run, Cause), onCandidate(Run)),
    unfinished(Run, 'its build did not run to its end').if(cutShort({ run: Run })),
    owed(Run, Test, Browser, Variant).if(unfinished(Run, _), result(Run, Test, _, Browser, Variant, _)),
    owed(Run, Test, Browser, Variant).if(unfinished(Run, _), expectedCase(Run, Test, Browser, Variant)),

    rerun(Run, Later).if(
      unfinished(Run, _),
      setting(Run, Environment),
      run(Run, Start),
      onCandidate(Later),
      setting(Later, Environment),
      run(Later, Restart),
      lt(Start, Restart),
      not(runIncomplete(Later, _)),
      not(cutShort({ run: Later })),
    ),
    repeated(Run, Test, Browser, Variant).if(rerun(Run, Later), result(Later, Test, _, Browser, Variant, _)),
    stillOwed(Run, Test, Browser, Variant).if(
      owed(Run, Test, Browser, Variant),
      not(repeated(Run, Test, Browser, Variant)),
    ),
    madeGood(Run, Later).if(rerun(Run, Later), not(stillOwed({ run: Run }))),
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
    { relation: neverRerun, nextStep },
    { relation: stillOwed, reason: 'no later complete run holds {test}[ on {browser}]', nextStep, list: ['test'] },
  ],
});

export const incompleteSource = finding('incomplete-source', {
  subject: 'source',
  severity: 'blocking',
  claim: '{source} is only part of an export',
  nextStep: 'export {source} again in full, or declare its filter as meant',
  evidence: [{ relation: partial }, { relation: hidesSerious, list: ['defect'] }],
});
