import { relation, rules } from '../../engine/language/builder';
import { Instant } from '../../engine/language/column-types';
import { lt } from '../../engine/language/operators';
import { change, changeRequirement, linkConfirmed, requirementModified } from '../../facts/spine/relations';
import { Change, Obligation, Requirement, Test } from '../../facts/spine/types';
import { finding } from '../findings/finding';
import { answersTo, applies } from './changes';

const LINK = { requirement: Requirement, test: Test };
const CONFIRMED = 'the link from {requirement} to {test} was last confirmed at {confirmed}';

export const outdatedByChange = relation(
  'outdated_by_change',
  { ...LINK, confirmed: Instant, change: Change, changed: Instant },
  `${CONFIRMED}, before {change} was made at {changed}`,
);
export const outdatedByEdit = relation(
  'outdated_by_edit',
  { ...LINK, confirmed: Instant, modified: Instant },
  `${CONFIRMED}, before {requirement} was modified at {modified}`,
);
export const outdated = relation('outdated', LINK, 'the link from {requirement} to {test} needs to be confirmed again');
export const tracedInDoubt = relation(
  'traced_in_doubt',
  { requirement: Requirement, obligation: Obligation },
  'the outdated links of {requirement} bear on {obligation}',
);

export default rules('traceability', ({ Req, T, C, O, Confirmed, Changed, _ }) => [
  outdatedByChange(Req, T, Confirmed, C, Changed).if(
    linkConfirmed(Req, T, Confirmed),
    changeRequirement(C, Req),
    change(C, Changed),
    applies(C),
    lt(Confirmed, Changed),
  ),
  outdatedByEdit(Req, T, Confirmed, Changed).if(
    linkConfirmed(Req, T, Confirmed),
    requirementModified(Req, Changed),
    lt(Confirmed, Changed),
  ),
  outdated(Req, T).if(outdatedByChange({ requirement: Req, test: T })),
  outdated(Req, T).if(outdatedByEdit({ requirement: Req, test: T })),
  tracedInDoubt(Req, O).if(outdated(Req, _), answersTo(O, Req)),
]);

const nextStep = 'check that {requirement} is still validated by {test}, and update confirmed_at';

export const outdatedTrace = finding('outdated-trace', {
  subject: 'requirement',
  severity: 'warning',
  claim: 'the links from {requirement} to its tests need revalidation',
  evidence: [
    { relation: outdatedByChange, nextStep, list: ['test'] },
    { relation: outdatedByEdit, nextStep, list: ['test'] },
    { relation: tracedInDoubt, reason: 'this bears on {obligation}', list: ['obligation'] },
  ],
});
