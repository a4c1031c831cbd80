import { defect, defectSeverity, obligationCheck, obligationScan, obligationTest } from '../../facts/spine/relations';
import { Defect } from '../../facts/spine/types';
import { ne, not, relation, rules, symbolType, Text } from '../shared/language';
import { ejectedModule, openFinding, overridden, refutedBy, reported, waived } from '../shared/relations';
import { restsOnContradiction } from './contradiction';
import { unverified, verification } from './defect-verification';
import { settledAcross } from './reconciliation';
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
export default rules('questions-release', ({ Rule, Subject, Severity, Obligation, Defect, Test, Level, _ }) => [
  decisive(Rule, Subject).if(refutedBy(Rule, Subject)),
  releaseArgument('against', Subject, 'has the refuting finding', Rule).if(decisive(Rule, Subject)),
  releaseArgument('against', Subject, 'has the blocking finding', Rule).if(
    openFinding(Rule, Subject, 'blocking'),
    not(decisive(Rule, Subject)),
  ),
  releaseArgument('against', Subject, 'has the warning', Rule).if(openFinding(Rule, Subject, 'warning')),
  releaseArgument('against', Subject, 'has the waived finding', Rule).if(
    waived({ rule: Rule, subject: Subject }),
    reported(Rule, Subject, Severity),
    ne(Severity, 'note'),
  ),
  releaseArgument('against', Subject, 'has the overridden finding', Rule).if(
    overridden(Rule, Subject, Severity, _),
    ne(Severity, 'note'),
  ),
  releaseArgument('against', 'the project', 'has no obligation that lists a test', '').if(
    not(obligationTest(_, _)),
    not(obligationCheck(_, _)),
    not(obligationScan({})),
  ),
  releaseArgument('against', Defect, 'is an open defect of severity', Level).if(
    defect(Defect, 'open'),
    defectSeverity(Defect, Level),
  ),
  releaseArgument('against', Defect, 'is an open defect', '').if(
    defect(Defect, 'open'),
    not(defectSeverity(Defect, _)),
  ),
  releaseArgument('against', Defect, 'is closed on a contested pass of', Test).if(restsOnContradiction(Defect, Test)),
  releaseArgument('against', Test, 'is reconciled across environments', '').if(settledAcross({ test: Test })),
  releaseArgument('against', 'the project', 'replaces the stock module', Subject).if(ejectedModule(Subject)),

  releaseArgument('for', Obligation, 'is supported', '').if(supported(Obligation)),
  releaseArgument('for', Defect, 'is fixed, and verified by', Test).if(
    verification({ defect: Defect, test: Test }),
    not(closureInDoubt(Defect)),
  ),
  closureInDoubt(Defect).if(unverified(Defect)),
  closureInDoubt(Defect).if(restsOnContradiction(Defect, _)),
]);
