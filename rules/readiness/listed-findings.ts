import { findingEvidence, listedFinding, rawEvidence, test, testExecution } from '../../facts/readiness/relations';
import { Classification, Finding, FindingState, Gravity, Test, UNKNOWN } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';

const FINDING = { finding: Finding };

export const major = relation('major', { severity: Gravity }, 'the severity {severity} is major');
export const environmental = relation(
  'environmental',
  { classification: Classification },
  '{classification} is environmental',
  { absent: '{classification} is not environmental' },
);
export const live = relation(
  'live',
  { ...FINDING, classification: Classification, severity: Gravity },
  '{finding} ({classification}, {severity}) is not resolved, closed or accepted',
);
export const cites = relation('cites', { ...FINDING, test: Test }, '{finding} cites {test}');
export const standingDefect = relation(
  'standing_defect',
  { ...FINDING, severity: Gravity, status: FindingState },
  '{finding} is a product defect of {severity} severity, and its status is {status}',
);
export const explained = relation(
  'explained',
  { test: Test, ...FINDING, classification: Classification },
  '{test} failed, and {finding} puts that down to {classification}',
  { absent: 'no finding puts {test} down to anything but the product' },
);
export const unexplained = relation(
  'unexplained',
  { test: Test },
  '{test} failed, and no finding puts that down to anything but the product',
);
export const majorDoubt = relation(
  'major_doubt',
  { ...FINDING, classification: Classification, severity: Gravity },
  '{finding} is live, with {severity} severity and the classification {classification}',
);
export const majorObstacle = relation(
  'major_obstacle',
  { ...FINDING, classification: Classification },
  '{finding} is a live major {classification}',
);
const unclear = relation('unclear', { ...FINDING, field: Text }, '{finding} has no known word for its {field}');

export default rules('listed-findings', ({ F, T, E, C, S, State, Path, _ }) => [
  major('critical'),
  major('high'),
  environmental('ENVIRONMENT_FAILURE'),
  environmental('TOOLING_FAILURE'),
  live(F, C, S).if(listedFinding(F, C, S, State), ne(State, 'resolved'), ne(State, 'closed'), ne(State, 'accepted')),

  cites(F, T).if(findingEvidence(F, T), test(T, _)),
  cites(F, T).if(findingEvidence(F, E), testExecution(T, E)),
  cites(F, T).if(findingEvidence(F, Path), rawEvidence(E, Path), testExecution(T, E)),

  standingDefect(F, S, State).if(live(F, 'PRODUCT_DEFECT', S), listedFinding(F, _, _, State)),
  standingDefect(F, S, 'accepted').if(listedFinding(F, 'PRODUCT_DEFECT', S, 'accepted'), major(S)),
  explained(T, F, C).if(
    test(T, 'failed'),
    cites(F, T),
    listedFinding(F, C, _, _),
    ne(C, 'PRODUCT_DEFECT'),
    ne(C, UNKNOWN),
  ),
  unexplained(T).if(test(T, 'failed'), not(explained(T, _, _))),
  // A product defect has decided the matter by clause 1, and is reported there alone.
  majorDoubt(F, C, S).if(live(F, C, S), major(S), not(environmental(C)), ne(C, 'PRODUCT_DEFECT')),
  majorObstacle(F, C).if(live(F, C, S), major(S), environmental(C)),

  unclear(F, 'classification').if(live(F, UNKNOWN, _)),
  unclear(F, 'severity').if(live(F, _, UNKNOWN)),
  unclear(F, 'severity').if(listedFinding(F, 'PRODUCT_DEFECT', UNKNOWN, 'accepted')),
  unclear(F, 'status').if(listedFinding(F, _, _, UNKNOWN)),
]);

export const productDefect = finding('product-defect', {
  subject: 'finding',
  severity: 'blocking',
  refutes: true,
  claim: 'the product defect {finding} stands against the release',
  nextStep: 'fix {finding}, and verify the repaired candidate afresh',
  evidence: [{ relation: standingDefect }],
});

export const failedTest = finding('failed-test', {
  subject: 'test',
  severity: 'blocking',
  refutes: true,
  claim: '{test} failed',
  nextStep: 'fix the product, or classify the failure in a finding that cites {test}',
  evidence: [{ relation: unexplained }],
});

export const explainedFailure = finding('explained-failure', {
  subject: 'test',
  severity: 'blocking',
  claim: '{test} failed for a reason other than the product, so it shows nothing',
  nextStep: 'remove the cause, and run {test} again',
  evidence: [{ relation: explained }],
});

export const majorFinding = finding('major-finding', {
  subject: 'finding',
  severity: 'blocking',
  claim: 'the major finding {finding} is not resolved',
  nextStep: 'resolve {finding}',
  evidence: [{ relation: majorDoubt }, { relation: majorObstacle }],
});

export const unclearFinding = finding('unclear-finding', {
  subject: 'finding',
  severity: 'warning',
  humanReview: true,
  claim: '{finding} may be graver than it is taken to be',
  evidence: [{ relation: unclear, list: ['field'], nextStep: 'correct the {field} of {finding}' }],
});
