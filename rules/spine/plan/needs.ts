import type { Model } from '../../../engine/model';
import {
  artifact,
  candidate,
  captured,
  change,
  commitTime,
  evidenceFrom,
  fixCommit,
  obligationArtifact,
  obligationBrowser,
  obligationTest,
  result,
  run,
  verifiedBy,
} from '../../../facts/spine/relations';
import {
  Artifact,
  Browser,
  Check,
  Commit,
  Defect,
  Environment,
  Obligation,
  Reconciliation,
  Run,
  Test,
} from '../../../facts/spine/types';
import { Instant, max, not, relation, rules, Text } from '../../shared/language';
import { openFinding } from '../../shared/relations';
import { maybeOnCandidate, onCandidate } from '../candidate-identity';
import { CASE, THE_CASE } from '../case';
import { neverRerun, shardOwed, stillOwed, unfinished } from '../completeness';
import { contradicted, deadlocked } from '../contradiction';
import { awaitsPass, fixLeftOut, fixUntraced, inferredVerifier, unverifiedUnder } from '../defect-verification';
import { setting, wrongEnvironment } from '../environments';
import { plainFailure, upheldFailure } from '../failures';
import { observed } from '../observations';
import { current } from '../qualification';
import { addresses, overlooks, overruled } from '../reconciliation';
import { outrightFailure } from '../stray-failures';
import { artifactShown } from '../sufficiency';
import { unproven } from '../support';
import { dated } from '../waivers';

const TEST = { test: Test };
const SHORT = { rule: Text, obligation: Obligation };
const FIX = { defect: Defect, fix: Commit };

export const failing = relation(
  'plan_failing',
  { test: Test, browser: Browser, run: Run, rule: Text, subject: Text },
  '{test} fails[ on {browser}] in {run}, so no pass of it is counted on',
);
const short = relation('plan_short', SHORT, '{obligation} is blocked by {rule}');
export const needsTest = relation('plan_needs_test', { ...SHORT, ...TEST }, '{obligation} needs a result of {test}');
export const needsBrowser = relation(
  'plan_needs_browser',
  { ...SHORT, browser: Browser },
  '{obligation} needs a result on {browser}',
);
export const needsArtifact = relation(
  'plan_needs_artifact',
  { ...SHORT, artifact: Artifact },
  '{obligation} needs a pass with {artifact}',
);
export const keepsArtifact = relation(
  'plan_keeps_artifact',
  { ...TEST, artifact: Artifact },
  'a new pass of {test} may supersede the one that has {artifact}',
);

export const needsMerge = relation('plan_needs_merge', FIX, 'the candidate lacks {fix}, the fix of {defect}');
export const needsHistory = relation('plan_needs_history', FIX, 'nothing tells whether the candidate contains {fix}');
const passesAlready = relation(
  'plan_passes_already',
  { defect: Defect, obligation: Obligation },
  'a test of {defect} passed on the candidate, on an environment that {obligation} accepts',
);
export const needsVerification = relation(
  'plan_needs_verification',
  { defect: Defect, obligation: Obligation },
  '{defect} needs a pass on the candidate for {obligation}',
);

export const needsRepeat = relation(
  'plan_needs_repeat',
  { run: Run, environment: Environment },
  '{run} has to be repeated[ on {environment}]',
);
export const needsCapture = relation(
  'plan_needs_capture',
  { run: Run, rule: Text, check: Check, environment: Environment },
  '{check} has to be captured again[ on {environment}], in place of {run}',
);
export const verifier = relation(
  'plan_verifier',
  { defect: Defect, ...TEST },
  'a pass of {test} would verify {defect}',
);
export const needsCase = relation('plan_needs_case', { run: Run, ...CASE }, `a repeat of {run} must hold ${THE_CASE}`);
export const mustWithdraw = relation(
  'plan_must_withdraw',
  { ...TEST, reconciliation: Reconciliation },
  'no pass of {test} can stand beside {reconciliation}',
);

export const wanted = relation('plan_wanted', TEST, '{test} may have to run');
const seenOn = relation('plan_seen_on', { ...TEST, browser: Browser }, '{test} has a result[ on {browser}]');
export const lastSeen = relation(
  'plan_last_seen',
  { ...TEST, browser: Browser, time: Instant },
  '{test} last had a result[ on {browser}] at {time}',
);
export const lastCase = relation('plan_last_case', { ...CASE, run: Run }, `{run} has the last result of ${THE_CASE}`);
export const hasAttached = relation(
  'plan_has_attached',
  { ...TEST, artifact: Artifact },
  '{test} has attached {artifact} before',
);
export const notBefore = relation('plan_not_before', { time: Instant }, 'a new run is no earlier than {time}');
export const after = relation('plan_after', { time: Instant }, 'a new run is later than {time}');

const blocks = (rule: string, subject: Parameters<typeof openFinding>[1]) => openFinding(rule, subject, 'blocking');

/** What the open blocking findings call for. These rules join the model only when a plan is made. */
export default rules(
  'plan',
  ({
    Obligation,
    Test,
    Browser,
    Variant,
    Run,
    Artifact,
    Defect,
    Environment,
    Reconciliation,
    Rule,
    Fix,
    Commit,
    Time,
    RunTime,
    AnyRun,
    Check,
    _,
  }) => [
    failing(Test, Browser, Run, 'failed-obligation', Obligation).if(
      blocks('failed-obligation', Obligation),
      plainFailure(Obligation, Test, Browser, _, Run),
    ),
    failing(Test, Browser, Run, 'failed-obligation', Obligation).if(
      blocks('failed-obligation', Obligation),
      upheldFailure(Obligation, Test, Browser, _, Run),
    ),
    failing(Test, Browser, Run, 'failing-test', Test).if(
      blocks('failing-test', Test),
      outrightFailure(Test, Browser, _, Run, _),
    ),

    // Browsers and artifacts are not reported while a test is missing, but the same run has to bring them.
    ...['unsupported-obligation', 'insufficient-evidence'].map((rule) =>
      short(rule, Obligation).if(blocks(rule, Obligation)),
    ),
    needsTest(Rule, Obligation, Test).if(short(Rule, Obligation), unproven(Obligation, Test)),
    needsBrowser(Rule, Obligation, Browser).if(
      short(Rule, Obligation),
      obligationBrowser(Obligation, Browser),
      not(current({ obligation: Obligation, browser: Browser })),
    ),
    needsArtifact(Rule, Obligation, Artifact).if(
      short(Rule, Obligation),
      obligationArtifact(Obligation, Artifact),
      not(artifactShown(Obligation, Artifact, _)),
    ),
    keepsArtifact(Test, Artifact).if(
      evidenceFrom(Obligation, 'history'),
      obligationArtifact(Obligation, Artifact),
      artifactShown(Obligation, Artifact, Test),
    ),

    needsMerge(Defect, Fix).if(blocks('unverified-defect', Defect), fixLeftOut(Defect, Fix)),
    needsHistory(Defect, Fix).if(blocks('unverified-defect', Defect), fixUntraced(Defect, Fix)),
    passesAlready(Defect, Obligation).if(
      unverifiedUnder(Defect, Obligation),
      awaitsPass(Defect, Test, _),
      observed(Run, Test, Browser, Variant, 'pass'),
      onCandidate(Run),
      not(wrongEnvironment(Run, Obligation)),
      not(overruled(Run, Test, Browser, Variant)),
    ),
    needsVerification(Defect, Obligation).if(
      blocks('unverified-defect', Defect),
      fixCommit(Defect, _),
      unverifiedUnder(Defect, Obligation),
      not(needsMerge(Defect, _)),
      not(passesAlready(Defect, Obligation)),
    ),

    needsRepeat(Run, Environment).if(blocks('incomplete-run', Run), neverRerun(Run), setting(Run, Environment)),
    needsRepeat(Run, Environment).if(blocks('incomplete-run', Run), stillOwed({ run: Run }), setting(Run, Environment)),
    needsRepeat(Run, Environment).if(blocks('incomplete-run', Run), shardOwed(Run, _), setting(Run, Environment)),
    // Only its own command makes up for a capture.
    needsCapture(Run, 'incomplete-run', Check, Environment).if(needsRepeat(Run, Environment), captured(Run, Check, _)),
    needsCapture(Run, 'disputed-run', Check, Environment).if(
      blocks('disputed-run', Run),
      maybeOnCandidate(Run),
      captured(Run, Check, _),
      setting(Run, Environment),
    ),
    needsCase(Run, Test, Browser, Variant).if(needsRepeat(Run, _), stillOwed(Run, Test, Browser, Variant)),
    mustWithdraw(Test, Reconciliation).if(
      deadlocked(Test, Browser, Variant),
      contradicted(Test, Obligation, Browser, Variant),
      addresses(Reconciliation, Obligation, Test, Browser, Variant, 'fail'),
      not(overlooks(Reconciliation, Obligation, Test, Browser, Variant, _)),
    ),

    wanted(Test).if(short(_, Obligation), obligationTest(Obligation, Test)),
    ...[verifiedBy, inferredVerifier].map((names) => verifier(Defect, Test).if(names(Defect, Test))),
    wanted(Test).if(needsVerification(Defect, _), verifier(Defect, Test)),
    wanted(Test).if(needsCase({ test: Test })),
    seenOn(Test, Browser).if(wanted(Test), result({ test: Test, browser: Browser })),
    lastSeen(Test, Browser, Time).if(
      seenOn(Test, Browser),
      max(Time, RunTime, result({ run: AnyRun, test: Test, browser: Browser }), run(AnyRun, RunTime)),
    ),
    lastCase(Test, Browser, Variant, Run).if(
      lastSeen(Test, Browser, Time),
      run(Run, Time),
      result(Run, Test, _, Browser, Variant, _),
    ),
    hasAttached(Test, Artifact).if(wanted(Test), artifact({ test: Test, artifact: Artifact })),

    notBefore(Time).if(dated(Time)),
    notBefore(Time).if(change(_, Time)),
    notBefore(Time).if(candidate(Commit), commitTime(Commit, Time)),
    after(Time).if(needsRepeat(Run, _), unfinished(Run, _), run(Run, Time)),
    after(Time).if(needsCapture({ run: Run }), run(Run, Time)),
  ],
);

export function blockingSubjects(model: Model, rule: string): string[] {
  return model
    .rows({ relation: openFinding, values: [rule, undefined, 'blocking'] })
    .map(([, subject]) => String(subject));
}
