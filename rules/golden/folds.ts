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
const judgedPart = relation('judged_part', { run: Run, part: Part }, '{run} is complete, so its {part} is judged');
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

export default rules('folds', ({ Run, Assertion, Outcome, Part, Status, Role, Execution, _ }) => [
  evidenceIdentity(Run, 'BOUND').if(evidenceFile(Run, 'this run')),
  evidenceIdentity(Run, 'UNBOUND').if(evidenceFile(Run, 'no run')),
  evidenceIdentity(Run, 'ABSENT').if(run(Run, _), not(evidenceFile(Run, _))),

  counted(Run, 'hypothesis', Assertion, Outcome).if(
    assertionOutcome(Run, Assertion, Role, Outcome),
    ne(Role, 'control'),
    ne(Role, 'recovery'),
  ),
  ...['control', 'recovery'].map((role) =>
    counted(Run, 'hypothesis', Assertion, Outcome).if(
      assertionOutcome(Run, Assertion, role, Outcome),
      not(roleAware(Run)),
    ),
  ),
  counted(Run, 'recovery', Assertion, Outcome).if(
    assertionOutcome(Run, Assertion, 'recovery', Outcome),
    roleAware(Run),
  ),
  failedControl(Run, Assertion, Outcome).if(
    assertionOutcome(Run, Assertion, 'control', Outcome),
    roleAware(Run),
    ne(Outcome, 'SUPPORTED'),
  ),

  judgedPart(Run, 'hypothesis').if(run(Run, 'COMPLETE')),
  judgedPart(Run, 'recovery').if(run(Run, 'COMPLETE'), roleAware(Run)),
  fold(Run, Part, 'NOT_TESTED').if(judgedPart(Run, Part), not(counted({ run: Run, part: Part }))),
  fold(Run, Part, 'CONTRADICTED').if(judgedPart(Run, Part), counted(Run, Part, _, 'CONTRADICTED')),
  fold(Run, Part, 'INCONCLUSIVE').if(
    judgedPart(Run, Part),
    counted(Run, Part, _, 'INCONCLUSIVE'),
    not(counted(Run, Part, _, 'CONTRADICTED')),
  ),
  fold(Run, Part, 'SUPPORTED').if(
    judgedPart(Run, Part),
    counted(Run, Part, _, 'SUPPORTED'),
    not(counted(Run, Part, _, 'CONTRADICTED')),
    not(counted(Run, Part, _, 'INCONCLUSIVE')),
  ),

  heldBack(Run, 'no assertion is discriminating').if(
    hypothesis(Run, _),
    not(assertion({ run: Run, role: 'discriminating' })),
  ),
  heldBack(Run, 'no evidence is bound to it').if(hypothesis(Run, _), not(evidenceFile(Run, 'this run'))),
  heldBack(Run, 'it is declared as Not Proven').if(hypothesisLevel(Run, 'Not Proven')),

  hypothesisStatus(Run, 'NOT_TESTED').if(run(Run, Execution), ne(Execution, 'COMPLETE')),
  hypothesisStatus(Run, 'INCONCLUSIVE').if(run(Run, 'COMPLETE'), failedControl({ run: Run })),
  hypothesisStatus(Run, Status).if(
    fold(Run, 'hypothesis', Status),
    ne(Status, 'SUPPORTED'),
    not(failedControl({ run: Run })),
  ),
  hypothesisStatus(Run, 'INCONCLUSIVE').if(fold(Run, 'hypothesis', 'SUPPORTED'), heldBack(Run, _)),
  hypothesisStatus(Run, 'SUPPORTED').if(
    fold(Run, 'hypothesis', 'SUPPORTED'),
    not(heldBack(Run, _)),
    not(failedControl({ run: Run })),
  ),
  recoveryStatus(Run, Status).if(fold(Run, 'recovery', Status)),
]);
