import { result } from '../../facts/spine/relations';
import { Obligation, Run } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { onCandidate } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { wrongEnvironment } from './environments';
import { current } from './qualification';

const skippedBeside = relation(
  'skipped_beside',
  { ...CASE, obligation: Obligation, run: Run },
  `{run} skipped ${THE_CASE}, so {obligation} rests on its other cases`,
);

/** One case is enough to support a test, so a skipped one beside it would otherwise go unseen. */
export default rules('skipped-cases', ({ Test, Browser, Variant, Obligation, Run, _ }) => [
  skippedBeside(Test, Browser, Variant, Obligation, Run).if(
    result(Run, Test, 'skip', Browser, Variant, _),
    onCandidate(Run),
    current({ obligation: Obligation, test: Test }),
    not(wrongEnvironment(Run, Obligation)),
    not(current(Obligation, Test, Browser, Variant, _, _)),
  ),
]);

export const skippedCase = finding('skipped-case', {
  subject: 'test',
  severity: 'warning',
  claim: 'a case of {test} was skipped',
  nextStep: 'run the skipped cases of {test} on the candidate, or waive the finding with a reason',
  evidence: [{ relation: skippedBeside, list: ['run', 'obligation'] }],
});
