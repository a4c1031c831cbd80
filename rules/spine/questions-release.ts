import { defect, defectSeverity, obligationTest } from '../../facts/spine/relations';
import { Defect } from '../../facts/spine/types';
import { ne, not, relation, rules, symbolType, Text } from '../shared/language';
import { openFinding, overridden, refutedBy, reported, waived } from '../shared/relations';
import { restsOnContradiction } from './contradiction';
import { unverified, verification } from './defect-verification';
import { supported } from './statuses';

const Side = symbolType('Side', ['for', 'against']);

export const releaseArgument = relation(
  'release_argument',
  { side: Side, subject: Text, point: Text, detail: Text },
  '{subject} speaks {side} releasing: it {point}[ {detail}]',
);

const decisive = relation('decisive', { rule: Text, subject: Text }, '{rule}:{subject} alone rules the release out', {
  absent: '{rule}:{subject} does not refute the release',
});
const closureInDoubt = relation('closure_in_doubt', { defect: Defect }, 'the closure of {defect} is in doubt', {
  absent: 'nothing leaves {defect} unverified or contests a pass that verifies it',
});

/** Every ground on which a verdict falls short of READY is an argument against. None is weighed. */
export default rules('questions-release', ({ Rule, S, Severity, O, D, T, Level, _ }) => [
  decisive(Rule, S).if(refutedBy(Rule, S)),
  releaseArgument('against', S, 'has the refuting finding', Rule).if(decisive(Rule, S)),
  releaseArgument('against', S, 'has the blocking finding', Rule).if(
    openFinding(Rule, S, 'blocking'),
    not(decisive(Rule, S)),
  ),
  releaseArgument('against', S, 'has the warning', Rule).if(openFinding(Rule, S, 'warning')),
  releaseArgument('against', S, 'has the waived finding', Rule).if(
    waived({ rule: Rule, subject: S }),
    reported(Rule, S, Severity),
    ne(Severity, 'note'),
  ),
  releaseArgument('against', S, 'has the overridden finding', Rule).if(
    overridden(Rule, S, Severity, _),
    ne(Severity, 'note'),
  ),
  releaseArgument('against', 'the project', 'has no obligation that lists a test', '').if(not(obligationTest(_, _))),
  releaseArgument('against', D, 'is an open defect of severity', Level).if(defect(D, 'open'), defectSeverity(D, Level)),
  releaseArgument('against', D, 'is an open defect', '').if(defect(D, 'open'), not(defectSeverity(D, _))),
  releaseArgument('against', D, 'is closed on a contested pass of', T).if(restsOnContradiction(D, T)),

  releaseArgument('for', O, 'is supported', '').if(supported(O)),
  releaseArgument('for', D, 'is fixed, and verified by', T).if(
    verification({ defect: D, test: T }),
    not(closureInDoubt(D)),
  ),
  closureInDoubt(D).if(unverified(D)),
  closureInDoubt(D).if(restsOnContradiction(D, _)),
]);
