import { artifact, obligationArtifact, obligationBrowser } from '../../facts/spine/relations';
import { Artifact, Browser, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { MERGE, ranOnMerge, THE_MERGE } from './candidate-identity';
import { currentCheck, disagreeingCheck } from './checks';
import { dropped, observed } from './observations';
import { current, unqualified } from './qualification';
import { standingPass } from './reconciliation';
import { listsNoTest } from './support';

const examined = relation(
  'examined',
  { obligation: Obligation },
  '{obligation} has a qualifying result, or lists no test that could give one',
);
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

export default rules(
  'sufficiency',
  ({ Obligation, Test, Browser, Variant, Run, Artifact, Attempt, Other, Merge, Head, _ }) => [
    // With no result at all, the missing tests say everything. One missing test hides nothing, as it may be waived.
    examined(Obligation).if(current({ obligation: Obligation })),
    examined(Obligation).if(currentCheck({ obligation: Obligation })),
    examined(Obligation).if(listsNoTest(Obligation)),

    artifactShown(Obligation, Artifact, Test).if(
      standingPass(Obligation, Test, Browser, Variant, Run),
      artifact(Run, Test, 'pass', Browser, Variant, Attempt, Artifact),
      not(dropped(Run, Test, Browser, Variant, 'pass', Attempt)),
    ),
    missingArtifact(Obligation, Artifact).if(
      obligationArtifact(Obligation, Artifact),
      examined(Obligation),
      not(artifactShown(Obligation, Artifact, _)),
    ),
    missingBrowser(Obligation, Browser).if(
      obligationBrowser(Obligation, Browser),
      examined(Obligation),
      not(current({ obligation: Obligation, browser: Browser })),
    ),

    // The absence follows from the first premise. It is here so that the proof names the test that was looked at.
    barePass(Obligation, Artifact, Test, Run).if(
      missingArtifact(Obligation, Artifact),
      standingPass({ obligation: Obligation, test: Test, run: Run }),
      not(artifactShown(Obligation, Artifact, Test)),
    ),
    otherBrowser(Obligation, Browser, Test, Other).if(
      missingBrowser(Obligation, Browser),
      current({ obligation: Obligation, test: Test, browser: Other }),
    ),
    browserOnMerge(Obligation, Browser, Run, Merge, Head).if(
      missingBrowser(Obligation, Browser),
      ranOnMerge(Run, Merge, Head),
      unqualified(Run, Test, Obligation, 'build'),
      observed({ run: Run, test: Test, browser: Browser }),
    ),
  ],
);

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
    {
      relation: disagreeingCheck,
      nextStep: 'find out why {job} does not always pass, then fix it or waive the finding',
      list: ['failed_in', 'passed_in'],
    },
  ],
});
