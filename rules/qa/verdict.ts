import { asOf, waiver } from '../../facts/qa/relations';
import { finding, ge, not, relation, rules, Text } from '../shared/language';
import { assessedAt, openFinding, verdict, waiverGiven, waiverInForce } from '../shared/relations';
import { topicStatus } from './coverage';

const noPass = relation('no_pass', { scope: Text }, 'no journey, surface or check of the {scope} passes');

export default rules('verdict', ({ Rule, S, By, Until, Why, Now, _ }) => [
  waiverInForce(Rule, S, By, Until, Why).if(waiver(Rule, S, By, Until, Why), asOf(Now), ge(Until, Now)),
  waiverGiven(Rule, S, By, Until).if(waiver(Rule, S, By, Until, _)),
  assessedAt(Now).if(asOf(Now)),
  noPass('release').if(not(topicStatus(_, 'PASS'))),
  verdict('BLOCK').if(openFinding(_, _, 'blocking')),
  verdict('PASS').if(not(openFinding(_, _, 'blocking'))),
]);

export const nothingVerified = finding('nothing-verified', {
  subject: 'scope',
  severity: 'blocking',
  waivable: false,
  claim: 'nothing is shown to work',
  nextStep: 'supply a COMPLETE result for this baseline, with a check that passes',
  evidence: [{ relation: noPass }],
});
