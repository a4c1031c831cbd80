import { confirmation } from '../../facts/spine/records/relations';
import {
  change,
  changeRequirement,
  commitTime,
  link,
  linkConfirmed,
  requirementFingerprint,
  requirementModified,
} from '../../facts/spine/relations';
import { Change, Commit, Obligation, Requirement, Test } from '../../facts/spine/types';
import { finding, Instant, lt, not, relation, rules } from '../shared/language';
import { answersTo, applies, revises } from './changes';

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
const outdatedByRevert = relation(
  'outdated_by_revert',
  { ...LINK, confirmed: Instant, change: Change, commit: Commit },
  `${CONFIRMED}, before {commit} reverted {change} or landed it again`,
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

export default rules(
  'traceability',
  ({ Requirement, Test, Change, Commit, Obligation, Confirmed, Changed, Later, Now, _ }) => [
    confirmedAt(Requirement, Test, Confirmed).if(linkConfirmed(Requirement, Test, Confirmed)),
    // A record makes no link: one that the source has dropped is gone.
    confirmedAt(Requirement, Test, Confirmed).if(
      confirmation({ requirement: Requirement, test: Test, time: Confirmed }),
      link(Requirement, Test),
    ),
    reconfirmed(Requirement, Test, Confirmed).if(
      confirmedAt(Requirement, Test, Confirmed),
      confirmedAt(Requirement, Test, Later),
      lt(Confirmed, Later),
    ),
    lastConfirmed(Requirement, Test, Confirmed).if(
      confirmedAt(Requirement, Test, Confirmed),
      not(reconfirmed(Requirement, Test, Confirmed)),
    ),

    outdatedByChange(Requirement, Test, Confirmed, Change, Changed).if(
      lastConfirmed(Requirement, Test, Confirmed),
      changeRequirement(Change, Requirement),
      change(Change, Changed),
      applies(Change),
      lt(Confirmed, Changed),
    ),
    outdatedByRevert(Requirement, Test, Confirmed, Change, Commit).if(
      lastConfirmed(Requirement, Test, Confirmed),
      changeRequirement(Change, Requirement),
      revises(Commit, Change),
      commitTime(Commit, Changed),
      applies(Change),
      lt(Confirmed, Changed),
    ),
    // A status edit moves the time of modification too, so the time decides only where no fingerprint can.
    outdatedByEdit(Requirement, Test, Confirmed, Changed).if(
      lastConfirmed(Requirement, Test, Confirmed),
      not(confirmation({ requirement: Requirement, test: Test, time: Confirmed })),
      requirementModified(Requirement, Changed),
      lt(Confirmed, Changed),
    ),
    outdatedByText(Requirement, Test, Confirmed).if(
      lastConfirmed(Requirement, Test, Confirmed),
      confirmation({ requirement: Requirement, test: Test, time: Confirmed }),
      requirementFingerprint(Requirement, Now),
      not(confirmation(Requirement, Test, Confirmed, _, Now)),
    ),

    outdated(Requirement, Test).if(outdatedByChange({ requirement: Requirement, test: Test })),
    outdated(Requirement, Test).if(outdatedByRevert({ requirement: Requirement, test: Test })),
    outdated(Requirement, Test).if(outdatedByEdit({ requirement: Requirement, test: Test })),
    outdated(Requirement, Test).if(outdatedByText({ requirement: Requirement, test: Test })),
    tracedInDoubt(Requirement, Obligation).if(outdated(Requirement, _), answersTo(Obligation, Requirement)),
  ],
);

const nextStep = 'check that {requirement} is still validated by {test}, and record that with "bgstm confirm"';

export const outdatedTrace = finding('outdated-trace', {
  subject: 'requirement',
  severity: 'warning',
  claim: 'the links from {requirement} to its tests need revalidation',
  evidence: [
    { relation: outdatedByChange, nextStep, list: ['test'] },
    { relation: outdatedByRevert, nextStep, list: ['test'] },
    { relation: outdatedByEdit, nextStep, list: ['test'] },
    { relation: outdatedByText, nextStep, list: ['test'] },
    { relation: tracedInDoubt, reason: 'this bears on {obligation}', list: ['obligation'] },
  ],
});
