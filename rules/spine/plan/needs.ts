import {
  artifact,
  change,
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
import { onCandidate } from '../candidate-identity';
import { CASE, THE_CASE } from '../case';
import { neverRerun, stillOwed, unfinished } from '../completeness';
import { contradicted, deadlocked } from '../contradiction';
import { awaitsPass, fixLeftOut, fixUntraced, unverifiedUnder } from '../defect-verification';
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
export default rules('plan', ({ O, T, B, V, R, A, D, E, X, Rule, Fix, Time, At, Any, _ }) => [
  failing(T, B, R, 'failed-obligation', O).if(blocks('failed-obligation', O), plainFailure(O, T, B, _, R)),
  failing(T, B, R, 'failed-obligation', O).if(blocks('failed-obligation', O), upheldFailure(O, T, B, _, R)),
  failing(T, B, R, 'failing-test', T).if(blocks('failing-test', T), outrightFailure(T, B, _, R, _)),

  // Browsers and artifacts are not reported while a test is missing, but the same run has to bring them.
  ...['unsupported-obligation', 'insufficient-evidence'].map((rule) => short(rule, O).if(blocks(rule, O))),
  needsTest(Rule, O, T).if(short(Rule, O), unproven(O, T)),
  needsBrowser(Rule, O, B).if(short(Rule, O), obligationBrowser(O, B), not(current({ obligation: O, browser: B }))),
  needsArtifact(Rule, O, A).if(short(Rule, O), obligationArtifact(O, A), not(artifactShown(O, A, _))),
  keepsArtifact(T, A).if(evidenceFrom(O, 'history'), obligationArtifact(O, A), artifactShown(O, A, T)),

  needsMerge(D, Fix).if(blocks('unverified-defect', D), fixLeftOut(D, Fix)),
  needsHistory(D, Fix).if(blocks('unverified-defect', D), fixUntraced(D, Fix)),
  passesAlready(D, O).if(
    unverifiedUnder(D, O),
    awaitsPass(D, T, _),
    observed(R, T, B, V, 'pass'),
    onCandidate(R),
    not(wrongEnvironment(R, O)),
    not(overruled(R, T, B, V)),
  ),
  needsVerification(D, O).if(
    blocks('unverified-defect', D),
    fixCommit(D, _),
    unverifiedUnder(D, O),
    not(needsMerge(D, _)),
    not(passesAlready(D, O)),
  ),

  needsRepeat(R, E).if(blocks('incomplete-run', R), neverRerun(R), setting(R, E)),
  needsRepeat(R, E).if(blocks('incomplete-run', R), stillOwed({ run: R }), setting(R, E)),
  needsCase(R, T, B, V).if(needsRepeat(R, _), stillOwed(R, T, B, V)),
  mustWithdraw(T, X).if(
    deadlocked(T, B, V),
    contradicted(T, O, B, V),
    addresses(X, O, T, B, V, 'fail'),
    not(overlooks(X, O, T, B, V, _)),
  ),

  wanted(T).if(short(_, O), obligationTest(O, T)),
  wanted(T).if(needsVerification(D, _), verifiedBy(D, T)),
  wanted(T).if(needsCase({ test: T })),
  seenOn(T, B).if(wanted(T), result({ test: T, browser: B })),
  lastSeen(T, B, Time).if(seenOn(T, B), max(Time, At, result({ run: Any, test: T, browser: B }), run(Any, At))),
  lastCase(T, B, V, R).if(lastSeen(T, B, Time), run(R, Time), result(R, T, _, B, V, _)),
  hasAttached(T, A).if(wanted(T), artifact({ test: T, artifact: A })),

  notBefore(Time).if(dated(Time)),
  notBefore(Time).if(change(_, Time)),
  after(Time).if(needsRepeat(R, _), unfinished(R, _), run(R, Time)),
]);
