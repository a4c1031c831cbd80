import { artifact, obligationArtifact, obligationBrowser } from '../../facts/spine/relations';
import { Artifact, Browser, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { MERGE, ranOnMerge, THE_MERGE } from './candidate-identity';
import { dropped, observed } from './observations';
import { current, unqualified } from './qualification';
import { standingPass } from './reconciliation';
import { unproven } from './support';

export const artifactShown = relation(
  'artifact_shown',
  { obligation: Obligation, artifact: Artifact, test: Test },
  'a pass of {test} that stands for {obligation} has the artifact {artifact}',
  { absent: 'no artifact {artifact} on a qualifying pass of {test} for {obligation}' },
);
export const missingArtifact = relation(
  'missing_artifact',
  { obligation: Obligation, artifact: Artifact },
  '{obligation} requires the artifact {artifact}, and no qualifying pass has it',
);
export const missingBrowser = relation(
  'missing_browser',
  { obligation: Obligation, browser: Browser },
  '{obligation} requires a result on {browser}, and has no qualifying one',
);
const barePass = relation(
  'bare_pass',
  { obligation: Obligation, artifact: Artifact, test: Test, run: Run },
  '{test} passed in {run} without {artifact}',
);
const otherBrowser = relation(
  'other_browser',
  { obligation: Obligation, browser: Browser, test: Test, other: Browser },
  '{test} has a qualifying result[ on {other}], but none on {browser}',
);
const browserOnMerge = relation(
  'browser_on_merge',
  { obligation: Obligation, browser: Browser, run: Run, ...MERGE },
  `{run} has a result on {browser}, but for ${THE_MERGE}`,
);

export default rules('sufficiency', ({ O, T, B, V, R, A, Attempt, Other, Merge, Head, _ }) => [
  artifactShown(O, A, T).if(
    standingPass(O, T, B, V, R),
    artifact(R, T, 'pass', B, V, Attempt, A),
    not(dropped(R, T, B, V, 'pass', Attempt)),
  ),
  missingArtifact(O, A).if(obligationArtifact(O, A), not(unproven(O, _)), not(artifactShown(O, A, _))),
  missingBrowser(O, B).if(obligationBrowser(O, B), not(unproven(O, _)), not(current({ obligation: O, browser: B }))),

  // The absence follows from the first premise. It is here so that the proof names the test that was looked at.
  barePass(O, A, T, R).if(missingArtifact(O, A), standingPass(O, T, _, _, R), not(artifactShown(O, A, T))),
  otherBrowser(O, B, T, Other).if(missingBrowser(O, B), current({ obligation: O, test: T, browser: Other })),
  browserOnMerge(O, B, R, Merge, Head).if(
    missingBrowser(O, B),
    ranOnMerge(R, Merge, Head),
    unqualified(R, T, O, 'build'),
    observed(R, T, B, _, _),
  ),
]);

export const insufficientEvidence = finding('insufficient-evidence', {
  subject: 'obligation',
  severity: 'blocking',
  claim: 'the evidence for {obligation} is insufficient',
  evidence: [
    {
      relation: missingArtifact,
      nextStep: 'have a test of {obligation} attach {artifact}, and run it on the candidate',
    },
    { relation: barePass, list: ['run', 'artifact'] },
    {
      relation: missingBrowser,
      reason: '{obligation} lacks the qualifying result that it requires on {browser}',
      nextStep: 'run a test of {obligation} on {browser}',
      list: ['browser'],
    },
    {
      relation: otherBrowser,
      reason: '{test} qualifies[ on {other}] but is missing on {browser}',
      list: ['browser', 'other'],
    },
    { relation: browserOnMerge, list: ['browser'] },
  ],
});
