import { Assertion, Role, Run, Status } from '../../facts/golden/types';
import { relation, symbolType } from '../shared/language';

const Identity = symbolType('Identity', ['BOUND', 'UNBOUND', 'ABSENT']);

export const assertionOutcome = relation(
  'assertion_outcome',
  { run: Run, assertion: Assertion, role: Role, outcome: Status },
  'the {role} assertion {assertion} of {run} is {outcome}',
  { absent: '{run} has no[ {role}] assertion[ {assertion}][ that is {outcome}]' },
);
export const evidenceIdentity = relation(
  'evidence_identity',
  { run: Run, identity: Identity },
  'the evidence of {run} is {identity}',
);
export const hypothesisStatus = relation(
  'hypothesis_status',
  { run: Run, status: Status },
  'the hypothesis of {run} is {status}',
  { absent: 'the hypothesis of {run} is not {status}' },
);
export const recoveryStatus = relation(
  'recovery_status',
  { run: Run, status: Status },
  'the recovery of {run} is {status}',
);
export const resultRejected = relation(
  'generated_verdict_rejected',
  { run: Run },
  'the result.json of {run} disagrees with its raw evidence',
  { absent: 'no result.json of {run} is rejected' },
);
