import {
  candidate,
  captured,
  checkMatches,
  evidenceFrom,
  matrixCell,
  obligationCheck,
  obligationPath,
  obligationPattern,
  obligationTest,
  pathDiffers,
  result,
  samePaths,
} from '../../facts/spine/relations';
import { Check, Commit, File, Obligation, Run } from '../../facts/spine/types';
import { not, relation, rules } from '../shared/language';
import { ancestor, onCandidate, ranOn } from './candidate-identity';

const OFFER = { run: Run, obligation: Obligation };

export const looksBack = relation(
  'looks_back',
  { obligation: Obligation },
  '{obligation} takes evidence from other commits than the candidate too',
  { absent: '{obligation} takes evidence from the candidate only' },
);
const asksOfRuns = relation(
  'asks_of_runs',
  { obligation: Obligation },
  '{obligation} has patterns, checks or a matrix, or takes unchanged evidence',
);
export const takesFrom = relation(
  'takes_from',
  { obligation: Obligation, commit: Commit },
  '{obligation} takes evidence from {commit}',
);
export const offered = relation('offered', OFFER, '{run} tested a commit from which {obligation} takes evidence', {
  absent: '{run} tested no commit from which {obligation} takes evidence',
});
export const changedSince = relation(
  'changed_since',
  { ...OFFER, file: File, changed_by: Commit },
  '{run} is stale for {obligation}: {file} differs from the candidate, as {changed_by} changed it',
  { absent: 'no file on the paths of {obligation} is known to differ between {run} and the candidate' },
);

const unchangedFor = relation(
  'unchanged_for',
  OFFER,
  '{run} tested the same files as the candidate has on the paths of {obligation}',
);
const servesAs = relation(
  'serves_as',
  { obligation: Obligation, check: Check },
  'the command {check} gives evidence for {obligation}',
);
export const speaksFor = relation(
  'speaks_for_candidate',
  { run: Run },
  '{run} ran on the candidate, or on files that are unchanged in it',
  { absent: '{run} ran neither on the candidate nor on files that are unchanged in it' },
);

/** Which commits an obligation takes evidence from. */
export default rules('unchanged', ({ Obligation, Commit, Run, File, By, Test, Check, Pattern, _ }) => [
  looksBack(Obligation).if(evidenceFrom(Obligation, 'history')),
  looksBack(Obligation).if(evidenceFrom(Obligation, 'unchanged')),

  // To pair every obligation with every run would be quadratic, so those that only name tests are spared it.
  asksOfRuns(Obligation).if(obligationPattern(Obligation, _)),
  asksOfRuns(Obligation).if(obligationCheck(Obligation, _)),
  asksOfRuns(Obligation).if(matrixCell({ obligation: Obligation })),
  asksOfRuns(Obligation).if(evidenceFrom(Obligation, 'unchanged')),
  takesFrom(Obligation, Commit).if(asksOfRuns(Obligation), candidate(Commit)),
  // lint-allow cross-product: such an obligation takes evidence from every ancestor.
  takesFrom(Obligation, Commit).if(asksOfRuns(Obligation), evidenceFrom(Obligation, 'history'), ancestor(Commit)),
  takesFrom(Obligation, Commit).if(evidenceFrom(Obligation, 'unchanged'), samePaths(Obligation, Commit)),
  offered(Run, Obligation).if(ranOn(Run, Commit), takesFrom(Obligation, Commit)),

  changedSince(Run, Obligation, File, By).if(ranOn(Run, Commit), pathDiffers(Obligation, Commit, File, By)),

  // Paths say what one obligation's evidence depends on. A red build of the docs is not carried by those of the code.
  unchangedFor(Run, Obligation).if(evidenceFrom(Obligation, 'unchanged'), offered(Run, Obligation)),
  servesAs(Obligation, Check).if(obligationCheck(Obligation, Pattern), checkMatches(Pattern, Check)),
  servesAs(Obligation, Check).if(
    captured(Run, Check, _),
    result({ run: Run, test: Test }),
    obligationTest(Obligation, Test),
  ),
  speaksFor(Run).if(onCandidate(Run)),
  speaksFor(Run).if(unchangedFor(Run, Obligation), not(obligationPath(Obligation, _))),
  speaksFor(Run).if(unchangedFor(Run, Obligation), captured(Run, Check, _), servesAs(Obligation, Check)),
  speaksFor(Run).if(unchangedFor(Run, Obligation), result({ run: Run, test: Test }), obligationTest(Obligation, Test)),
  // Nothing tells what a run with no name and no result was meant to test.
  speaksFor(Run).if(unchangedFor(Run, _), not(captured({ run: Run })), not(result({ run: Run }))),
]);
