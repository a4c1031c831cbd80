import { asOf, waiver } from '../../facts/qa/relations';
import { finding, ge, not, relation, rules, Text } from '../shared/language';
import { assessedAt, openFinding, verdict, waiverGiven, waiverInForce } from '../shared/relations';
import { topicStatus } from './coverage';

const noPass = relation('no_pass', { scope: Text }, 'no journey, surface or check of the {scope} passes');

export default rules('verdict', ({ Rule, Subject, Approver, Until, Reason, Now, _ }) => [
  waiverInForce(Rule, Subject, Approver, Until, Reason).if(
    waiver(Rule, Subject, Approver, Until, Reason),
    asOf(Now),
    ge(Until, Now),
  ),
  waiverGiven(Rule, Subject, Approver, Until).if(waiver(Rule, Subject, Approver, Until, _)),
  assessedAt(Now).if(asOf(Now)),
  noPass('release').if(not(topicStatus(_, 'PASS'))),
  verdict('BLOCK').if(openFinding({ severity: 'blocking' })),
  verdict('PASS').if(not(openFinding({ severity: 'blocking' }))),
]);

export const nothingVerified = finding('nothing-verified', {
  subject: 'scope',
  severity: 'blocking',
  waivable: false,
  claim: 'nothing is shown to work',
  nextStep: 'supply a COMPLETE result for this baseline, with a check that passes',
  evidence: [{ relation: noPass }],
});
