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
export const unfixedDefect = relation(
  'unfixed_defect',
  { ...FINDING, severity: Gravity, status: FindingState },
  '{finding} is a product defect of {severity} severity, and its status is {status}',
);
export const failureExplainedBy = relation(
  'failure_explained_by',
  { test: Test, ...FINDING, classification: Classification },
  '{test} failed, and {finding} puts that down to {classification}',
  { absent: 'no finding puts {test} down to anything but the product' },
);
export const unexplainedFailure = relation(
  'unexplained_failure',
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
const unknownWord = relation(
  'unknown_word',
  { ...FINDING, field: Text },
  '{finding} has no known word for its {field}',
);

export default rules('listed-findings', ({ Finding, Test, Execution, Classification, Severity, State, Path, _ }) => [
  major('critical'),
  major('high'),
  environmental('ENVIRONMENT_FAILURE'),
  environmental('TOOLING_FAILURE'),
  live(Finding, Classification, Severity).if(
    listedFinding(Finding, Classification, Severity, State),
    ne(State, 'resolved'),
    ne(State, 'closed'),
    ne(State, 'accepted'),
  ),

  cites(Finding, Test).if(findingEvidence(Finding, Test), test(Test, _)),
  cites(Finding, Test).if(findingEvidence(Finding, Execution), testExecution(Test, Execution)),
  cites(Finding, Test).if(findingEvidence(Finding, Path), rawEvidence(Execution, Path), testExecution(Test, Execution)),

  unfixedDefect(Finding, Severity, State).if(
    live(Finding, 'PRODUCT_DEFECT', Severity),
    listedFinding({ finding: Finding, status: State }),
  ),
  unfixedDefect(Finding, Severity, 'accepted').if(
    listedFinding(Finding, 'PRODUCT_DEFECT', Severity, 'accepted'),
    major(Severity),
  ),
  failureExplainedBy(Test, Finding, Classification).if(
    test(Test, 'failed'),
    cites(Finding, Test),
    listedFinding({ finding: Finding, classification: Classification }),
    ne(Classification, 'PRODUCT_DEFECT'),
    ne(Classification, UNKNOWN),
  ),
  unexplainedFailure(Test).if(test(Test, 'failed'), not(failureExplainedBy({ test: Test }))),
  // A product defect has decided the matter by clause 1, and is reported there alone.
  majorDoubt(Finding, Classification, Severity).if(
    live(Finding, Classification, Severity),
    major(Severity),
    not(environmental(Classification)),
    ne(Classification, 'PRODUCT_DEFECT'),
  ),
  majorObstacle(Finding, Classification).if(
    live(Finding, Classification, Severity),
    major(Severity),
    environmental(Classification),
  ),

  unknownWord(Finding, 'classification').if(live(Finding, UNKNOWN, _)),
  unknownWord(Finding, 'severity').if(live(Finding, _, UNKNOWN)),
  unknownWord(Finding, 'severity').if(listedFinding(Finding, 'PRODUCT_DEFECT', UNKNOWN, 'accepted')),
  unknownWord(Finding, 'status').if(listedFinding({ finding: Finding, status: UNKNOWN })),
]);

export const productDefect = finding('product-defect', {
  subject: 'finding',
  severity: 'blocking',
  refutes: true,
  claim: 'the product defect {finding} stands against the release',
  nextStep: 'fix {finding}, and verify the repaired candidate afresh',
  evidence: [{ relation: unfixedDefect }],
});

export const failedTest = finding('failed-test', {
  subject: 'test',
  severity: 'blocking',
  refutes: true,
  claim: '{test} failed',
  nextStep: 'fix the product, or classify the failure in a finding that cites {test}',
  evidence: [{ relation: unexplainedFailure }],
});

export const explainedFailure = finding('explained-failure', {
  subject: 'test',
  severity: 'blocking',
  claim: '{test} failed for a reason other than the product, so it shows nothing',
  nextStep: 'remove the cause, and run {test} again',
  evidence: [{ relation: failureExplainedBy }],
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
  evidence: [{ relation: unknownWord, list: ['field'], nextStep: 'correct the {field} of {finding}' }],
});
