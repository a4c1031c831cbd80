import { confirmation } from '../../facts/spine/records/relations';
import {
  change,
  changeRequirement,
  link,
  linkConfirmed,
  requirementFingerprint,
  requirementModified,
} from '../../facts/spine/relations';
import { Change, Obligation, Requirement, Test } from '../../facts/spine/types';
import { finding, Instant, lt, not, relation, rules } from '../shared/language';
import { answersTo, applies } from './changes';

const LINK = { requirement: Requirement, test: Test };
const CONFIRMED = '{requirement} was last confirmed against {test} at {confirmed}';

const confirmedAt = relation(
  'confirmed_at',
  { ...LINK, confirmed: Instant },
  'the link from {requirement} to {test} has a confirmation dated {confirmed}',
);
const reconfirmed = relation(
  'reconfirmed',
  { ...LINK, confirmed: Instant },
  'the link from {requirement} to {test} was confirmed again after {confirmed}',
  { absent: 'the link from {requirement} to {test} was not confirmed again after {confirmed}' },
);
const lastConfirmed = relation('last_confirmed', { ...LINK, confirmed: Instant }, CONFIRMED);
export const outdatedByChange = relation(
  'outdated_by_change',
  { ...LINK, confirmed: Instant, change: Change, changed: Instant },
  `${CONFIRMED}, before {change} was made at {changed}`,
);
const outdatedByEdit = relation(
  'outdated_by_edit',
  { ...LINK, confirmed: Instant, modified: Instant },
  `${CONFIRMED}, before {requirement} was modified at {modified}`,
);
const outdatedByText = relation(
  'outdated_by_text',
  { ...LINK, confirmed: Instant },
  `${CONFIRMED}, and the title or text of {requirement} has changed since`,
);
export const outdated = relation('outdated', LINK, 'the link from {requirement} to {test} needs to be confirmed again');
const tracedInDoubt = relation(
  'traced_in_doubt',
  { requirement: Requirement, obligation: Obligation },
  'the outdated links of {requirement} bear on {obligation}',
);

export default rules('traceability', ({ Req, T, C, O, Confirmed, Changed, Later, Now, _ }) => [
  confirmedAt(Req, T, Confirmed).if(linkConfirmed(Req, T, Confirmed)),
  // A record makes no link: one that the source has dropped is gone.
  confirmedAt(Req, T, Confirmed).if(confirmation(Req, T, Confirmed, _, _), link(Req, T)),
  reconfirmed(Req, T, Confirmed).if(confirmedAt(Req, T, Confirmed), confirmedAt(Req, T, Later), lt(Confirmed, Later)),
  lastConfirmed(Req, T, Confirmed).if(confirmedAt(Req, T, Confirmed), not(reconfirmed(Req, T, Confirmed))),

  outdatedByChange(Req, T, Confirmed, C, Changed).if(
    lastConfirmed(Req, T, Confirmed),
    changeRequirement(C, Req),
    change(C, Changed),
    applies(C),
    lt(Confirmed, Changed),
  ),
  // A status edit moves the time of modification too, so the time decides only where no fingerprint can.
  outdatedByEdit(Req, T, Confirmed, Changed).if(
    lastConfirmed(Req, T, Confirmed),
    not(confirmation(Req, T, Confirmed, _, _)),
    requirementModified(Req, Changed),
    lt(Confirmed, Changed),
  ),
  outdatedByText(Req, T, Confirmed).if(
    lastConfirmed(Req, T, Confirmed),
    confirmation(Req, T, Confirmed, _, _),
    requirementFingerprint(Req, Now),
    not(confirmation(Req, T, Confirmed, _, Now)),
  ),

  outdated(Req, T).if(outdatedByChange({ requirement: Req, test: T })),
  outdated(Req, T).if(outdatedByEdit({ requirement: Req, test: T })),
  outdated(Req, T).if(outdatedByText({ requirement: Req, test: T })),
  tracedInDoubt(Req, O).if(outdated(Req, _), answersTo(O, Req)),
]);

const nextStep = 'check that {requirement} is still validated by {test}, and record that with "bgstm confirm"';

export const outdatedTrace = finding('outdated-trace', {
  subject: 'requirement',
  severity: 'warning',
  claim: 'the links from {requirement} to its tests need revalidation',
  evidence: [
    { relation: outdatedByChange, nextStep, list: ['test'] },
    { relation: outdatedByEdit, nextStep, list: ['test'] },
    { relation: outdatedByText, nextStep, list: ['test'] },
    { relation: tracedInDoubt, reason: 'this bears on {obligation}', list: ['obligation'] },
  ],
});
