import { declaredVerdict, Item, signedFinding, signedJourney, Topic } from '../../facts/qa/relations';
import { finding, ne, relation, rules, Text } from '../shared/language';
import { verdict } from '../shared/relations';

const signedBlocker = relation('signed_blocker', { subject: Item }, 'a sign-off lists {subject} as an open blocker');
const signedFailure = relation(
  'signed_failure',
  { subject: Topic },
  'a sign-off lists {subject} as a failed P0 journey',
);
const signedGap = relation(
  'signed_gap',
  { journey: Topic, result: Text },
  'a sign-off gives the P0 journey {journey} as "{result}", which is neither a pass nor a failure',
);
const signedDoubt = relation(
  'signed_doubt',
  { item: Item, status: Text },
  'a sign-off gives the finding {item} as "{status}", which does not settle it',
);
const passWithheld = relation(
  'pass_withheld',
  { file: Text, declared: Text },
  '{file} declares "{declared}", which is not PASS',
);
export const comparedVerdict = relation(
  'compared_verdict',
  { file: Text, declared: Text, derived: Text, comparison: Text },
  '{file} declares "{declared}" and the evidence gives {derived}: they {comparison}',
);

// A sign-off holds no evidence, so what it says can count against a release and never for it.
export default rules('declared', ({ Finding, Journey, Result, Status, File, Declared, Verdict, _ }) => [
  signedBlocker(Finding).if(signedFinding(Finding, _, 'open-blocker')),
  signedFailure(Journey).if(signedJourney(Journey, 'P0', 'FAIL')),
  signedGap(Journey, Result).if(signedJourney(Journey, 'P0', Result), ne(Result, 'PASS'), ne(Result, 'FAIL')),
  signedDoubt(Finding, Status).if(
    signedFinding(Finding, _, Status),
    ne(Status, 'open-blocker'),
    ne(Status, 'fixed-reverified'),
    ne(Status, 'non-blocking'),
  ),
  passWithheld(File, Declared).if(declaredVerdict(File, Declared), ne(Declared, 'PASS')),
  comparedVerdict(File, Verdict, Verdict, 'agree').if(declaredVerdict(File, Verdict), verdict(Verdict)),
  comparedVerdict(File, Declared, Verdict, 'differ').if(
    declaredVerdict(File, Declared),
    verdict(Verdict),
    ne(Declared, Verdict),
  ),
]);

export const signOffBlocker = finding('sign-off-blocker', {
  subject: 'subject',
  severity: 'blocking',
  refutes: true,
  claim: '{subject} stands against the release',
  nextStep: 'fix it, test the new baseline, and update the sign-off',
  evidence: [{ relation: signedFailure }, { relation: signedBlocker }],
});
export const signOffGap = finding('sign-off-gap', {
  subject: 'journey',
  severity: 'blocking',
  claim: '{journey} is not signed off as passing',
  nextStep: 'check {journey} and update the sign-off, or waive this in qa.yaml',
  evidence: [{ relation: signedGap }],
});
export const signOffDoubt = finding('sign-off-doubt', {
  subject: 'item',
  severity: 'blocking',
  claim: '{item} is not signed off as settled',
  nextStep: 'mark it fixed-reverified or non-blocking if it is, or waive this in qa.yaml',
  evidence: [{ relation: signedDoubt }],
});
export const declaredVerdictNoted = finding('declared-verdict', {
  subject: 'file',
  severity: 'note',
  claim: 'the verdict that {file} declares is compared, and is no evidence',
  nextStep: 'put the worker results in the folder of the sign-off, and query compared_verdict',
  evidence: [{ relation: declaredVerdict }],
});
export const signOffWithheld = finding('sign-off-withheld', {
  subject: 'file',
  severity: 'blocking',
  humanReview: true,
  claim: '{file} does not sign the release off',
  nextStep: 'settle what holds it back, then write exactly Verdict: PASS',
  evidence: [{ relation: passWithheld }],
});
