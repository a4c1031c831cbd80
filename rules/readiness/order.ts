import { declared, target } from '../../facts/readiness/relations';
import { Finding, Status } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { CLAUSE, Clause, ground } from './grounds';
import { live } from './listed-findings';

const clauseReached = relation('clause_reached', { clause: Clause }, 'no clause before {clause} applies');
export const decided = relation(
  'decided',
  { clause: Clause, status: Status, because: Text },
  'clause {clause} is the first that applies, and gives {status}: {because}',
  { absent: 'the first clause that applies does not give {status}' },
);
const misdeclared = relation(
  'misdeclared',
  { declared: Status, status: Status, clause: Clause },
  'the manifest declares {declared}, but clause {clause} gives {status}',
);
const readyDespite = relation(
  'ready_despite',
  { finding: Finding, declared: Status },
  'the manifest declares {declared} while the product defect {finding} is live',
);

const CLAUSES = Object.values(CLAUSE);

export default rules('order', ({ Finding, Clause, Declared, Derived, _ }) => [
  clauseReached(CLAUSE.productDefect).if(target(_, _)),
  ...CLAUSES.slice(0, -1).map((clause, at) =>
    clauseReached(CLAUSES[at + 1]).if(clauseReached(clause), not(ground(clause, _))),
  ),

  decided(CLAUSE.productDefect, 'NOT_READY', 'a product defect stands').if(
    clauseReached(CLAUSE.productDefect),
    ground(CLAUSE.productDefect, _),
  ),
  decided(CLAUSE.failedTest, 'NOT_READY', 'a test failed with no other cause').if(
    clauseReached(CLAUSE.failedTest),
    ground(CLAUSE.failedTest, _),
  ),
  decided(
    CLAUSE.majorGap,
    'INSUFFICIENT_EVIDENCE',
    'no risk is listed, the review failed, or a major risk or finding is open',
  ).if(clauseReached(CLAUSE.majorGap), ground(CLAUSE.majorGap, _)),
  decided(CLAUSE.environment, 'BLOCKED_BY_ENVIRONMENT', 'the environment holds up something major').if(
    clauseReached(CLAUSE.environment),
    ground(CLAUSE.environment, _),
  ),
  decided(
    CLAUSE.missingEvidence,
    'INSUFFICIENT_EVIDENCE',
    'a failure remains, no test is shown to pass, or there was no review',
  ).if(clauseReached(CLAUSE.missingEvidence), ground(CLAUSE.missingEvidence, _)),
  decided(CLAUSE.residualRisk, 'READY_WITH_RESIDUAL_RISK', 'nothing blocks, but some risk remains').if(
    clauseReached(CLAUSE.residualRisk),
    ground(CLAUSE.residualRisk, _),
  ),
  decided(CLAUSE.nothingLeft, 'READY', 'every risk is verified and nothing remains').if(
    clauseReached(CLAUSE.nothingLeft),
  ),

  // Nothing above reads `declared`.
  misdeclared(Declared, Derived, Clause).if(declared(Declared), decided(Clause, Derived, _), ne(Declared, Derived)),
  ...['READY', 'READY_WITH_RESIDUAL_RISK'].map((ready) =>
    readyDespite(Finding, ready).if(declared(ready), live(Finding, 'PRODUCT_DEFECT', _)),
  ),
]);

export const readyWithOpenDefect = finding('ready-with-open-defect', {
  subject: 'finding',
  severity: 'blocking',
  refutes: true,
  claim: '{declared} is declared beside the open product defect {finding}',
  nextStep: 'withdraw the claim of readiness until {finding} is fixed',
  evidence: [{ relation: readyDespite }],
});

export const declaredStatusRejected = finding('declared-status-rejected', {
  subject: 'declared',
  severity: 'warning',
  humanReview: true,
  claim: 'the declared status {declared} does not follow from the evidence',
  nextStep: 'declare {status}, or record the evidence that supports {declared}',
  evidence: [{ relation: misdeclared }],
});

export const decidingClause = finding('deciding-clause', {
  subject: 'clause',
  severity: 'note',
  claim: 'clause {clause} of the order decides the status {status}',
  nextStep: 'read the proof to see what falls under clause {clause}',
  evidence: [{ relation: decided }],
});
