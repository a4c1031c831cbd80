import { input } from '../../../engine/language/builder';
import { Instant, Text } from '../../../engine/language/column-types';
import {
  Artifact,
  Browser,
  Commit,
  Definition,
  Environment,
  EvidenceScope,
  Level,
  Obligation,
  ObligationSubject,
  Property,
  Requirement,
  RetryPolicy,
  Risk,
  Test,
} from '../types';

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
