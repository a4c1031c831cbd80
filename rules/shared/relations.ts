import { Setting } from '../../facts/overrides';
import { concernsCase as caseOf } from './concerns';
import { input, Instant, Integer, relation, symbolType, Text } from './language';

export const SEVERITIES = ['blocking', 'warning', 'note'] as const;

const Severity = symbolType('Severity', SEVERITIES);
const FINDING = { rule: Text, subject: Text };
const TERM = { ...FINDING, by: Text, until: Instant };
const WAIVER = { ...TERM, reason: Text };
export const CONCERN = {
  test: Text,
  browser: Text,
  variant: Text,
  environment: Text,
  artifact: Text,
  job: Text,
  severity: Text,
};

// Each `finding(…)` writes the rules of these six.
export const raised = relation(
  'raised',
  { ...FINDING, severity: Severity },
  '{rule}:{subject} is raised with severity {severity}',
  { absent: 'nothing raises {rule}:{subject}' },
);
export const concerns = relation('concerns', { ...FINDING, test: Text }, '{rule}:{subject} concerns {test}');
/** As a pack with every column has it. */
export const concernsCase = caseOf(Object.keys(CONCERN));
export const bearsOn = relation('bears_on', { ...FINDING, obligation: Text }, '{rule}:{subject} bears on {obligation}');
export const refuting = relation('refuting', { rule: Text }, 'a finding of {rule} refutes');
export const waivable = relation('waivable', { rule: Text }, 'a finding of {rule} can be waived', {
  absent: 'a finding of {rule} cannot be waived',
});

export const outranked = relation(
  'outranked',
  { ...FINDING, severity: Severity },
  '{rule}:{subject} is raised above {severity}',
  { absent: 'nothing raises {rule}:{subject} above {severity}' },
);
export const ruleSetting = relation(
  'rule_setting',
  { rule: Text, setting: Setting },
  'the override of {rule} to {setting} is in force',
  { absent: 'no override of {rule} is in force' },
);
export const overridden = relation(
  'overridden',
  { ...FINDING, severity: Severity, setting: Setting },
  'an override turns {rule}:{subject} from {severity} to {setting}',
  { absent: 'no override changes {rule}:{subject}' },
);
export const quarantine = input('quarantine', { test: Text, reason: Text }, '{test} is in quarantine: {reason}', {
  absent: '{test} is not in quarantine',
});
const QUARANTINED = { ...FINDING, test: Text, reason: Text };
/** Only a pack that has a quarantine derives it. */
export const covered = relation('quarantine_covers', QUARANTINED, 'the quarantine of {test} covers {rule}:{subject}');
export const lowered = relation(
  'lowered',
  QUARANTINED,
  '{rule}:{subject} is lowered to a warning, as {test} is in quarantine: {reason}',
  { absent: 'no quarantine lowers {rule}:{subject}' },
);
export const reported = relation(
  'reported',
  { ...FINDING, severity: Severity },
  '{rule}:{subject} is reported with severity {severity}',
);
export const waived = relation('waived', WAIVER, '{rule}:{subject} is waived by {by} until {until}: {reason}', {
  absent: 'no waiver holds for {rule}:{subject}',
});
export const openFinding = relation(
  'open_finding',
  { ...FINDING, severity: Severity },
  '{rule}:{subject} is open, with severity {severity}',
);
export const refutedBy = relation('refuted_by', FINDING, '{rule}:{subject} is open, blocking, and refutes');

export const outlasted = relation(
  'outlasted',
  { ...FINDING, until: Instant },
  'a waiver of {rule}:{subject} ends later than {until}',
  { absent: 'no waiver of {rule}:{subject} ends later than {until}' },
);
export const idleWaiver = relation('idle_waiver', TERM, '{rule}:{subject} is open despite its last waiver, by {by}');
export const lapsedWaiver = relation(
  'lapsed_waiver',
  { ...TERM, time: Instant },
  'the waiver by {by} lapsed at {until}, before this assessment at {time}',
);
export const undatedWaiver = relation(
  'undated_waiver',
  TERM,
  'the waiver by {by} until {until} does not hold, as the assessment has no time: give --as-of',
);
export const barredWaiver = relation(
  'barred_waiver',
  TERM,
  'the waiver by {by} has no effect, as a finding of {rule} cannot be waived',
);
export const unmatchedWaiver = relation(
  'unmatched_waiver',
  { ...FINDING, by: Text },
  'the waiver of {rule}:{subject} by {by} matches no finding',
);

// Each pack writes the rules of the rest, or of the last two if it takes no waivers.
export const assessedAt = relation('assessed_at', { time: Instant }, 'the time of the assessment is {time}', {
  absent: 'the assessment has no time',
});
export const waiverGiven = relation('waiver_given', TERM, '{by} gave a waiver of {rule}:{subject} until {until}');
export const outgrownWaiver = relation(
  'outgrown_waiver',
  { ...TERM, test: Text },
  'the waiver by {by} until {until} does not hold, as it leaves out {test}',
);
export const exceededWaiver = relation(
  'exceeded_waiver',
  { ...TERM, ...CONCERN },
  'the waiver by {by} until {until} does not hold, as it leaves out a case[ of {test}][ on {browser}][ ({variant})]' +
    '[ in {environment}][ without {artifact}][ in the job {job}][ of severity {severity}]',
);
export const waiverInForce = relation('waiver_in_force', WAIVER, 'the waiver of {rule}:{subject} by {by} is in force');
export const obligationStatus = relation(
  'obligation_status',
  { obligation: Text, status: Text },
  'the status of {obligation} is {status}',
);
export const verdict = relation('verdict', { verdict: Text }, 'the verdict is {verdict}');

/** The loader states it, for each module that a file replaces. */
export const ejectedModule = relation(
  'ejected_module',
  { module: Text },
  'the project replaces the stock module {module}',
  {
    absent: 'the project replaces no stock module',
  },
);

/** Only a pack that compares with an earlier release derives it. */
export const releaseScope = relation(
  'release_scope',
  { since: Text, commit: Text, commits: Integer, files: Integer, tests: Integer },
  'since {since} there are {commits} commits and {files} changed files, and {tests} tests ran',
);
/** Where a test or a commit is best seen in the repository. The line is 0 if it is not known. */
export const seenIn = relation('seen_in', { thing: Text, file: Text, line: Integer }, '{thing} can be seen in {file}');
