import {
  link,
  obligation,
  obligationCheck,
  obligationPattern,
  obligationTest,
  patternSelects,
  requirement,
  secondary,
  verifiedBy,
} from '../../facts/spine/relations';
import { Test } from '../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../shared/language';
import { matched } from './matching';
import { everObserved } from './observations';
import { scanRequired } from './scans';

export const orphan = relation('orphan', { test: Test }, '{test} ran but serves no stated intent');

const traces = relation('traces_tests', { scope: Text }, 'the {scope} says test by test what each is for', {
  absent: 'the {scope} lists and links no test by name',
});
const inNoObligation = relation('in_no_obligation', { test: Test }, '{test} ran, and no obligation lists it', {
  absent: '{test} did not run, or an obligation lists it',
});
const needsNoIntent = relation('needs_no_intent', { test: Test }, '{test} needs no intent of its own', {
  absent: 'the project traces its tests one by one, and no pattern matches {test}',
});

export default rules('orphans', ({ Obligation, Test, _ }) => [
  traces('project').if(link(_, _)),
  traces('project').if(obligationTest(Obligation, Test), not(matched(Obligation, _, Test))),
  // With no pattern and no check, whatever states an intent still waits for its tests to be named.
  ...[[obligation(_), not(scanRequired({}))], [requirement(_)], [verifiedBy(_, _)], [secondary(_)]].map((intent) =>
    traces('project').if(...intent, not(obligationPattern(_, _)), not(obligationCheck(_, _))),
  ),
  // Asked only of tests that could be orphans. Under the pattern "*" there are none.
  inNoObligation(Test).if(everObserved(Test), not(obligationTest(_, Test))),
  needsNoIntent(Test).if(inNoObligation(Test), not(traces('project'))),
  needsNoIntent(Test).if(inNoObligation(Test), patternSelects(_, _, Test)),

  orphan(Test).if(
    everObserved(Test),
    not(obligationTest(_, Test)),
    not(link(_, Test)),
    not(verifiedBy(_, Test)),
    not(secondary(Test)),
    not(needsNoIntent(Test)),
  ),
]);

export const orphanTest = finding('orphan-test', {
  subject: 'test',
  severity: 'note',
  claim: '{test} is an orphan: it serves no stated intent',
  nextStep: 'list {test} in an obligation, link it to a requirement, or mark it as secondary',
  evidence: [
    { relation: orphan, reason: '{test} ran, but no obligation, link or defect names it, and it is not secondary' },
  ],
});
