import { declared, target } from '../../facts/readiness/relations';
import { Finding, Status } from '../../facts/readiness/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { Clause, ground } from './grounds';
import { live } from './listed-findings';

const reached = relation('reached', { clause: Clause }, 'no clause before {clause} applies');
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

export default rules('order', ({ Finding, Step, Said, Derived, _ }) => [
  reached('1').if(target(_, _)),
  ...[1, 2, 3, 4, 5, 6].map((n) => reached(`${n + 1}`).if(reached(`${n}`), not(ground(`${n}`, _)))),

  decided('1', 'NOT_READY', 'a product defect stands').if(reached('1'), ground('1', _)),
  decided('2', 'NOT_READY', 'a test failed with no other cause').if(reached('2'), ground('2', _)),
  decided('3', 'INSUFFICIENT_EVIDENCE', 'no risk is listed, the review failed, or a major risk or finding is open').if(
    reached('3'),
    ground('3', _),
  ),
  decided('4', 'BLOCKED_BY_ENVIRONMENT', 'the environment holds up something major').if(reached('4'), ground('4', _)),
  decided('5', 'INSUFFICIENT_EVIDENCE', 'a failure remains, no test is shown to pass, or there was no review').if(
    reached('5'),
    ground('5', _),
  ),
  decided('6', 'READY_WITH_RESIDUAL_RISK', 'nothing blocks, but some risk remains').if(reached('6'), ground('6', _)),
  decided('7', 'READY', 'every risk is verified and nothing remains').if(reached('7')),

  // Nothing above reads `declared`.
  misdeclared(Said, Derived, Step).if(declared(Said), decided(Step, Derived, _), ne(Said, Derived)),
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
