import { assertion, evidenceFile, hypothesis, hypothesisLevel, roleAware, run } from '../../facts/golden/relations';
import { Assertion, Run, Status } from '../../facts/golden/types';
import { ne, not, relation, rules, symbolType, Text } from '../shared/language';
import { assertionOutcome, evidenceIdentity, hypothesisStatus, recoveryStatus } from './status';

const Part = symbolType('Part', ['hypothesis', 'recovery']);

export const counted = relation(
  'counted',
  { run: Run, part: Part, assertion: Assertion, outcome: Status },
  '{assertion} counts as {outcome} towards the {part} of {run}',
  { absent: 'no assertion counts as {outcome} towards the {part} of {run}' },
);
const folded = relation('folded', { run: Run, part: Part }, '{run} is complete, so its {part} is judged');
export const fold = relation(
  'fold',
  { run: Run, part: Part, status: Status },
  'the assertions on the {part} of {run} come to {status}',
);
export const failedControl = relation(
  'failed_control',
  { run: Run, assertion: Assertion, outcome: Status },
  'the control {assertion} of {run} is {outcome}, so the run decides nothing',
  { absent: 'no control invalidates {run}' },
);
export const heldBack = relation('held_back', { run: Run, why: Text }, '{run} cannot support its hypothesis: {why}', {
  absent: 'nothing holds {run} back',
});

export default rules('folds', ({ R, A, O, P, S, Role, Execution, _ }) => [
  evidenceIdentity(R, 'BOUND').if(evidenceFile(R, 'this run')),
  evidenceIdentity(R, 'UNBOUND').if(evidenceFile(R, 'no run')),
  evidenceIdentity(R, 'ABSENT').if(run(R, _), not(evidenceFile(R, _))),

  counted(R, 'hypothesis', A, O).if(assertionOutcome(R, A, Role, O), ne(Role, 'control'), ne(Role, 'recovery')),
  ...['control', 'recovery'].map((role) =>
    counted(R, 'hypothesis', A, O).if(assertionOutcome(R, A, role, O), not(roleAware(R))),
  ),
  counted(R, 'recovery', A, O).if(assertionOutcome(R, A, 'recovery', O), roleAware(R)),
  failedControl(R, A, O).if(assertionOutcome(R, A, 'control', O), roleAware(R), ne(O, 'SUPPORTED')),

  folded(R, 'hypothesis').if(run(R, 'COMPLETE')),
  folded(R, 'recovery').if(run(R, 'COMPLETE'), roleAware(R)),
  fold(R, P, 'NOT_TESTED').if(folded(R, P), not(counted(R, P, _, _))),
  fold(R, P, 'CONTRADICTED').if(folded(R, P), counted(R, P, _, 'CONTRADICTED')),
  fold(R, P, 'INCONCLUSIVE').if(folded(R, P), counted(R, P, _, 'INCONCLUSIVE'), not(counted(R, P, _, 'CONTRADICTED'))),
  fold(R, P, 'SUPPORTED').if(
    folded(R, P),
    counted(R, P, _, 'SUPPORTED'),
    not(counted(R, P, _, 'CONTRADICTED')),
    not(counted(R, P, _, 'INCONCLUSIVE')),
  ),

  heldBack(R, 'no assertion is discriminating').if(hypothesis(R, _), not(assertion(R, _, 'discriminating', _, _))),
  heldBack(R, 'no evidence is bound to it').if(hypothesis(R, _), not(evidenceFile(R, 'this run'))),
  heldBack(R, 'it is declared as Not Proven').if(hypothesisLevel(R, 'Not Proven')),

  hypothesisStatus(R, 'NOT_TESTED').if(run(R, Execution), ne(Execution, 'COMPLETE')),
  hypothesisStatus(R, 'INCONCLUSIVE').if(run(R, 'COMPLETE'), failedControl(R, _, _)),
  hypothesisStatus(R, S).if(fold(R, 'hypothesis', S), ne(S, 'SUPPORTED'), not(failedControl(R, _, _))),
  hypothesisStatus(R, 'INCONCLUSIVE').if(fold(R, 'hypothesis', 'SUPPORTED'), heldBack(R, _)),
  hypothesisStatus(R, 'SUPPORTED').if(
    fold(R, 'hypothesis', 'SUPPORTED'),
    not(heldBack(R, _)),
    not(failedControl(R, _, _)),
  ),
  recoveryStatus(R, S).if(fold(R, 'recovery', S)),
]);
