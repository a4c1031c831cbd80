import { input } from '../../engine/language/builder';
import { Instant, Integer, Text } from '../../engine/language/column-types';
import {
  Artifact,
  Browser,
  Build,
  Change,
  Commit,
  Defect,
  DefectStatus,
  Definition,
  Environment,
  EvidenceScope,
  Level,
  Obligation,
  ObligationSubject,
  Outcome,
  Property,
  Reconciliation,
  Requirement,
  RetryPolicy,
  Risk,
  Run,
  Source,
  Test,
  Variant,
  Waiver,
} from './types';

export const release = input('release', { release: Text, name: Text }, 'the release is {release}[, {name}]');
export const candidate = input('candidate', { commit: Commit }, 'the candidate is {commit}', {
  absent: '{commit} is not the candidate',
});
export const releaseTime = input('release_time', { time: Instant }, 'the release is dated {time}');
export const asOf = input('as_of', { time: Instant }, 'the assessment is asked for as of {time}', {
  absent: 'no time is given for the assessment',
});
export const retryPolicy = input('retry_policy', { policy: RetryPolicy }, 'the policy for retries is {policy}');

/** `list` is the key under which the object stands in a project file, such as `risks`. */
export const title = input('title', { list: Text, id: Text, title: Text }, '{id} is titled "{title}"');
export const url = input('url', { list: Text, id: Text, url: Text }, '{id} is at {url}');

export const requirement = input('requirement', { requirement: Requirement }, '{requirement} is a requirement');
export const requirementRisk = input(
  'requirement_risk',
  { requirement: Requirement, risk: Risk },
  '{requirement} introduces {risk}',
);
export const requirementObligation = input(
  'requirement_obligation',
  { requirement: Requirement, obligation: Obligation },
  '{requirement} calls for {obligation}',
);
export const requirementModified = input(
  'requirement_modified',
  { requirement: Requirement, time: Instant },
  '{requirement} was modified at {time}',
);
/** A digest of its title and text. */
export const requirementFingerprint = input(
  'requirement_fingerprint',
  { requirement: Requirement, fingerprint: Text },
  'the text of {requirement} has the fingerprint {fingerprint}',
  { absent: 'the text of {requirement} does not have the fingerprint {fingerprint}' },
);

export const risk = input('risk', { risk: Risk }, '{risk} is a risk');
export const riskSeverity = input('risk_severity', { risk: Risk, level: Level }, '{risk} has severity {level}', {
  absent: '{risk} has no severity[ of {level}]',
});
export const riskObligation = input(
  'risk_obligation',
  { risk: Risk, obligation: Obligation },
  '{risk} is mitigated by {obligation}',
  { absent: '{risk} has no obligation[ {obligation}]' },
);

export const obligation = input('obligation', { obligation: Obligation }, '{obligation} is an obligation');
export const obligationTest = input(
  'obligation_test',
  { obligation: Obligation, test: Test },
  '{obligation} lists {test}',
  { absent: 'no obligation[ named {obligation}] lists {test}' },
);
export const evidenceFrom = input(
  'evidence_from',
  { obligation: Obligation, scope: EvidenceScope },
  '{obligation} takes evidence from the {scope}',
);
export const obligationEnvironment = input(
  'obligation_environment',
  { obligation: Obligation, definition: Definition },
  '{obligation} requires an environment that meets {definition}',
  { absent: '{obligation} requires no environment[ that meets {definition}]' },
);
export const obligationBrowser = input(
  'obligation_browser',
  { obligation: Obligation, browser: Browser },
  '{obligation} requires a result on {browser}',
);
export const obligationArtifact = input(
  'obligation_artifact',
  { obligation: Obligation, artifact: Artifact },
  '{obligation} requires the artifact {artifact}',
);
export const appliesTo = input(
  'applies_to',
  { obligation: Obligation, subject: ObligationSubject },
  '{obligation} applies to {subject}',
  { absent: '{obligation} has no applies_to[ of {subject}]' },
);
export const obligationSince = input(
  'obligation_since',
  { obligation: Obligation, time: Instant },
  '{obligation} covers fixes since {time}',
);

export const test = input('test', { test: Test }, '{test} is a test');
export const secondary = input('secondary', { test: Test }, '{test} is secondary evidence', {
  absent: '{test} is not marked as secondary',
});
export const link = input('link', { requirement: Requirement, test: Test }, '{requirement} is linked to {test}', {
  absent: '{test} is not linked to {requirement}',
});
export const linkConfirmed = input(
  'link_confirmed',
  { requirement: Requirement, test: Test, time: Instant },
  'the link from {requirement} to {test} was confirmed at {time}',
);
export const mentions = input('mentions', { test: Test, issue: Text }, '{test} is annotated with the issue {issue}');

export const definition = input('definition', { definition: Definition }, '{definition} defines an environment');
export const requiredProperty = input(
  'required_property',
  { definition: Definition, property: Property, value: Text },
  '{definition} requires {property} to be {value}',
);
export const environment = input(
  'environment',
  { environment: Environment, label: Text },
  '{environment} is an environment[, labelled {label}]',
);
export const environmentProperty = input(
  'environment_property',
  { environment: Environment, property: Property, value: Text },
  '{environment} has {property} {value}',
  { absent: '{environment} does not record {property}[ as {value}]' },
);

export const commit = input('commit', { commit: Commit }, '{commit} is a listed commit', {
  absent: '{commit} is not a listed commit',
});
/** The first parent has position 0. */
export const parent = input(
  'parent',
  { commit: Commit, parent: Commit, position: Integer },
  '{commit} has the parent {parent}',
);
export const picks = input('picks', { commit: Commit, picked: Commit }, '{commit} re-applies {picked}');
export const build = input('build', { build: Build, commit: Commit }, '{build} built {commit}', {
  absent: 'no source lists the build {build}[ of {commit}]',
});
export const buildEvent = input('build_event', { build: Build, event: Text }, '{build} was started by a {event} event');
/** With an empty job, the state is that of the whole attempt. The first attempt is 1. */
export const buildState = input(
  'build_state',
  { build: Build, attempt: Integer, job: Text, state: Text },
  'attempt {attempt} of {build} has the state {state}[ in the job {job}]',
);
export const attemptStarted = input(
  'attempt_started',
  { build: Build, attempt: Integer, time: Instant },
  'attempt {attempt} of {build} started at {time}',
);

export const change = input('change', { change: Change, time: Instant }, '{change} was made at {time}');
export const changeCommit = input(
  'change_commit',
  { change: Change, commit: Commit },
  '{change} came in with {commit}',
);
export const changeRequirement = input(
  'change_requirement',
  { change: Change, requirement: Requirement },
  '{change} changes {requirement}',
);

export const run = input('run', { run: Run, time: Instant }, '{run} ran at {time}');
export const runCommit = input('run_commit', { run: Run, commit: Commit }, '{run} names the commit {commit}', {
  absent: '{run} does not name the commit[ {commit}] that it tested',
});
export const runBuild = input('run_build', { run: Run, build: Build }, '{run} belongs to {build}');
export const runEnvironment = input(
  'run_environment',
  { run: Run, environment: Environment },
  '{run} ran on {environment}',
  { absent: '{run} records no environment[ {environment}]' },
);
export const runIncomplete = input('run_incomplete', { run: Run, cause: Text }, '{run} is not complete: {cause}', {
  absent: '{run} is complete',
});

const CASE = '{test}[ on {browser}][ ({variant})]';

export const result = input(
  'result',
  { run: Run, test: Test, outcome: Outcome, browser: Browser, variant: Variant, attempt: Integer },
  `{run} reports {outcome} for ${CASE}`,
);
export const artifact = input(
  'artifact',
  { run: Run, test: Test, outcome: Outcome, browser: Browser, variant: Variant, attempt: Integer, artifact: Artifact },
  `the {outcome} of ${CASE} in {run} has the artifact {artifact}`,
  { absent: `no artifact {artifact} on a[ {outcome}] result of ${CASE} in {run}` },
);
export const skipCause = input(
  'skip_cause',
  { run: Run, test: Test, browser: Browser, variant: Variant, cause: Text },
  `${CASE} shows nothing in {run}: {cause}`,
);
export const expectedCase = input(
  'expected_case',
  { run: Run, test: Test, browser: Browser, variant: Variant },
  `{run} was expected to hold ${CASE}`,
);

export const defect = input('defect', { defect: Defect, status: DefectStatus }, '{defect} is {status}');
export const defectSeverity = input(
  'defect_severity',
  { defect: Defect, level: Level },
  '{defect} has severity {level}',
);
export const fixCommit = input('fix_commit', { defect: Defect, commit: Commit }, '{defect} was fixed by {commit}', {
  absent: '{defect} names no fix commit[ {commit}]',
});
export const fixedAt = input('fixed_at', { defect: Defect, time: Instant }, '{defect} was fixed at {time}');
export const verifiedBy = input('verified_by', { defect: Defect, test: Test }, '{defect} is to be verified by {test}', {
  absent: 'no defect[ named {defect}] is to be verified by {test}',
});

/** An empty browser stands for every browser. */
export const reconciliation = input(
  'reconciliation',
  {
    reconciliation: Reconciliation,
    test: Test,
    browser: Browser,
    outcome: Outcome,
    by: Text,
    at: Instant,
    reason: Text,
  },
  '{by} reconciled {test}[ on {browser}] as {outcome} at {at}: {reason}',
);
export const overrules = input(
  'overrules',
  { reconciliation: Reconciliation, run: Run },
  '{reconciliation} overrules {run}',
);

/** The finding's id is split at its first colon into rule and subject. */
export const waiver = input(
  'waiver',
  { waiver: Waiver, rule: Text, subject: Text, until: Instant, by: Text, reason: Text },
  '{by} waived {rule}:{subject} until {until}: {reason}',
);
export const waiverTest = input('waiver_test', { waiver: Waiver, test: Test }, '{waiver} covers {test}');

export const partialSource = input('partial_source', { source: Source, cause: Text }, '{source} is partial: {cause}');
export const originalMissing = input(
  'original_missing',
  { source: Source, defect: Defect },
  '{defect} is a duplicate of a bug that {source} does not hold',
);
