import { assertion, assertionLevel, hypothesisLevel } from '../../facts/golden/relations';
import { Assertion, CLAIM_LEVELS, ClaimLevel, Run } from '../../facts/golden/types';
import { finding, not, relation, rules } from '../shared/language';

const weaker = relation('weaker', { level: ClaimLevel, than: ClaimLevel }, '{level} is a weaker claim than {than}');
const limitedTo = relation('limited_to', { run: Run, level: ClaimLevel }, '{run} can claim no more than {level}');
const outOfReach = relation('out_of_reach', { run: Run, level: ClaimLevel }, '{run} is limited to less than {level}', {
  absent: 'nothing limits {run} to less than {level}',
});
export const claimLevel = relation(
  'claim_level',
  { run: Run, level: ClaimLevel },
  'the hypothesis of {run} is at most {level}',
);
export const overclaimed = relation(
  'overclaimed',
  { run: Run, declared: ClaimLevel, assertion: Assertion, level: ClaimLevel },
  'the hypothesis of {run} is declared as {declared}, but rests on {assertion}, which is only {level}',
);

export default rules('claims', ({ Run, Assertion, Level, Declared, Limit }) => [
  ...CLAIM_LEVELS.flatMap((level, at) => CLAIM_LEVELS.slice(0, at).map((than) => weaker(level, than))),
  overclaimed(Run, Declared, Assertion, Level).if(
    hypothesisLevel(Run, Declared),
    assertion({ run: Run, assertion: Assertion, role: 'discriminating' }),
    assertionLevel(Run, Assertion, Level),
    weaker(Level, Declared),
  ),
  limitedTo(Run, Level).if(hypothesisLevel(Run, Level)),
  limitedTo(Run, Level).if(overclaimed({ run: Run, level: Level })),
  outOfReach(Run, Level).if(limitedTo(Run, Limit), weaker(Limit, Level)),
  claimLevel(Run, Level).if(limitedTo(Run, Level), not(outOfReach(Run, Level))),
]);

export const raisedClaim = finding('raised-claim', {
  subject: 'run',
  severity: 'warning',
  claim: '{run} claims more than its assertions can show',
  evidence: [
    { relation: overclaimed, nextStep: 'declare the hypothesis as {level}, or observe {assertion} in a new run' },
  ],
});
