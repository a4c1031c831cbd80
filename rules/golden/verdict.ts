import { ne, not, relation, rules, symbolType } from '../shared/language';
import { openFinding, refutedBy, verdict } from '../shared/relations';
import { hypothesisStatus } from './status';

const Showing = symbolType('Showing', ['a refutation', 'an open question', 'a tested hypothesis']);

const shows = relation('shows', { showing: Showing }, 'the evidence holds {showing}', {
  absent: 'nothing amounts to {showing}',
});

const refutation = shows('a refutation');
const question = shows('an open question');
const tested = shows('a tested hypothesis');

export default rules('verdict', ({ Status, _ }) => [
  refutation.if(refutedBy(_, _)),
  question.if(openFinding({ severity: 'blocking' })),
  question.if(hypothesisStatus(_, Status), ne(Status, 'SUPPORTED')),
  tested.if(hypothesisStatus(_, Status), ne(Status, 'NOT_TESTED')),

  verdict('CONTRADICTED').if(refutation),
  verdict('NOT_TESTED').if(not(tested), not(refutation)),
  verdict('INCONCLUSIVE').if(tested, question, not(refutation)),
  verdict('SUPPORTED').if(tested, not(question)),
]);
