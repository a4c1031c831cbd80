import {
  attestedLogin,
  operatorKind,
  recordOperator,
  recordRun,
  Reproduction,
} from '../../../facts/golden/records/relations';
import { ne, not, relation, rules, symbolType } from '../../shared/language';

const RECORD = { record: Reproduction };
const Dependence = symbolType('Dependence', [
  'replays the original run itself',
  'was made by the original operator',
  'does not say that both operators are human',
]);

export const attempted = relation('attempted', RECORD, '{record} names a replay', {
  absent: '{record} names no replay',
});
export const dependent = relation('dependent', { ...RECORD, dependence: Dependence }, '{record} {dependence}', {
  absent: 'nothing in {record} ties the replay to the original',
});
export const secondOperator = relation('second_operator', RECORD, '{record} is another run by another person', {
  absent: '{record} is not another run by another person',
});
export const attested = relation('attested', RECORD, 'the attestation of {record} names three different logins', {
  absent: '{record} has no attestation that names three different logins',
});

export default rules('independence', ({ Record, Run, Side, Reviewer, Operator, Author, _ }) => [
  attempted(Record).if(recordRun(Record, 'replay', _)),
  dependent(Record, 'replays the original run itself').if(
    recordRun(Record, 'original', Run),
    recordRun(Record, 'replay', Run),
  ),
  dependent(Record, 'was made by the original operator').if(
    recordOperator(Record, 'original', Operator),
    recordOperator(Record, 'replay', Operator),
  ),
  dependent(Record, 'does not say that both operators are human').if(
    recordOperator(Record, Side, _),
    not(operatorKind(Record, Side, 'human')),
  ),
  secondOperator(Record).if(attempted(Record), not(dependent(Record, _))),
  attested(Record).if(
    attestedLogin(Record, 'reviewer_login', Reviewer),
    attestedLogin(Record, 'original_operator_login', Operator),
    attestedLogin(Record, 'pr_author_login', Author),
    ne(Reviewer, Operator),
    ne(Reviewer, Author),
    ne(Operator, Author),
  ),
]);
