import { ne, not, relation, rules } from '../shared/language';
import { openFinding, refutedBy, verdict } from '../shared/relations';
import { hypothesisStatus } from './status';

const refutation = relation('refutation', {}, 'the evidence holds a refutation', {
  absent: 'nothing amounts to a refutation',
});
const openQuestion = relation('open_question', {}, 'the evidence holds an open question', {
  absent: 'nothing amounts to an open question',
});
const testedHypothesis = relation('tested_hypothesis', {}, 'the evidence holds a tested hypothesis', {
  absent: 'nothing amounts to a tested hypothesis',
});

const brokenRecord = relation('broken_record', {}, 'a record of the evidence is broken', {
  absent: 'no record of the evidence is broken',
});

/** These say nothing about the hypothesis, not even that it was not tested. */
const ABOUT_RECORDS = [
  'generated_verdict_rejected',
  'digest-mismatch',
  'missing-retained-file',
  'rewritten-history',
  'rewritten-digests',
  'reproduction-record-error',
];

export default rules('verdict', ({ Status, _ }) => [
  ...ABOUT_RECORDS.map((rule) => brokenRecord().if(openFinding(rule, _, 'blocking'))),
  refutation().if(refutedBy(_, _)),
  openQuestion().if(openFinding({ severity: 'blocking' })),
  openQuestion().if(hypothesisStatus(_, Status), ne(Status, 'SUPPORTED')),
  testedHypothesis().if(hypothesisStatus(_, Status), ne(Status, 'NOT_TESTED')),

  verdict('CONTRADICTED').if(refutation()),
  verdict('NOT_TESTED').if(not(testedHypothesis()), not(brokenRecord()), not(refutation())),
  verdict('INCONCLUSIVE').if(brokenRecord(), not(refutation())),
  verdict('INCONCLUSIVE').if(testedHypothesis(), openQuestion(), not(refutation())),
  verdict('SUPPORTED').if(testedHypothesis(), not(openQuestion())),
]);
