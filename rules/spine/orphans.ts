import { link, obligationTest, secondary, verifiedBy } from '../../facts/spine/relations';
import { Test } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { everObserved } from './observations';

export const orphan = relation('orphan', { test: Test }, '{test} ran but serves no stated intent');

export default rules('orphans', ({ Test, _ }) => [
  orphan(Test).if(
    everObserved(Test),
    not(obligationTest(_, Test)),
    not(link(_, Test)),
    not(verifiedBy(_, Test)),
    not(secondary(Test)),
  ),
]);

export const orphanTest = finding('orphan-test', {
  subject: 'test',
  severity: 'note',
  claim: '{test} is an orphan: it serves no stated intent',
  nextStep: 'list {test} in an obligation, link it to a requirement, or mark it as secondary',
  evidence: [
    { relation: orphan, reason: '{test} ran, but no obligation, link or defect names it, and it is not secondary' },
  ],
});
