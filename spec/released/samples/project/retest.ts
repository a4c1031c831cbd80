import { finding, relation, rules } from 'bgstm';
import { stale, Test } from 'bgstm/spine';

export const retest = relation('retest', { test: Test }, '{test} has a stale result');

export default rules('retest', ({ Stale }) => [retest(Stale).if(stale({ test: Stale }))]);

export const retestAdvised = finding('retest-advised', {
  subject: 'test',
  severity: 'warning',
  claim: '{test} should be run again',
  nextStep: 'run {test} on the candidate',
  evidence: [{ relation: retest }],
});
