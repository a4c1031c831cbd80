import { projectFile, unit } from '../../facts/parity/relations';
import { count, eq, finding, not, relation, rules, Text } from '../shared/language';
import { obligationStatus, openFinding, refutedBy, verdict } from '../shared/relations';
import { gateOpen } from './units';

const withoutUnits = relation('without_units', { file: Text }, '{file} lists no unit');
const allAtParity = relation('all_at_parity', {}, 'every unit is at parity, and no finding blocks', {
  absent: 'some unit is not at parity, or a finding blocks',
});

export default rules('verdict', ({ File, Units, Open, _ }) => [
  withoutUnits(File).if(projectFile(File), not(unit(_, _))),
  allAtParity().if(
    count(Units, unit(_, _)),
    count(Open, obligationStatus(_, 'PARITY')),
    eq(Units, Open),
    gateOpen(_),
    not(openFinding({ severity: 'blocking' })),
  ),
  verdict('PARITY').if(allAtParity()),
  verdict('DIVERGED').if(refutedBy(_, _)),
  verdict('UNVERIFIABLE').if(not(allAtParity()), not(refutedBy(_, _))),
]);

export const noUnits = finding('no-units', {
  subject: 'file',
  severity: 'blocking',
  waivable: false,
  claim: 'there is nothing to verify',
  nextStep: 'list the units under units in {file}',
  evidence: [{ relation: withoutUnits }],
});
