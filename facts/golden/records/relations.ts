import { input } from '../../../engine/language/builder';
import { Instant, Integer, symbolType, Text } from '../../../engine/language/column-types';
import { Run, Status } from '../types';

export const RETENTION_STATUSES = ['trusted-current', 'trusted-historical', 'unverified', 'invalid'] as const;
export const PROVENANCES = ['primary', 'derived', 'reported'] as const;
export const RUN_FILES = ['manifest.json', 'evidence.json', 'result.json'] as const;
export const PLACE_KEYS = ['resource_group', 'app_name'] as const;
export const LOGINS = ['reviewer_login', 'original_operator_login', 'pr_author_login'] as const;

export const RetainedFile = symbolType('RetainedFile');
export const Reproduction = symbolType('Reproduction');
export const Retention = symbolType('Retention', RETENTION_STATUSES);
const Side = symbolType('ReproductionSide', ['original', 'replay']);
const Era = symbolType('Era', ['historical', 'not historical']);
const Aspect = symbolType('Aspect', ['retention', 'provenance', 'reproduction', 'documentation']);

const ENTRY = { package: Text, file: RetainedFile, digest: Text };
const RECORD = { record: Reproduction };

export const reportRow = input(
  'record_row',
  { subject: Text, aspect: Aspect, row: Text },
  'reports show the {aspect} of {subject} as "{row}"',
);

export const digestList = input('digest_list', { list: Text }, '{list} lists the retained digests');
export const retainedPackage = input(
  'retained_package',
  { package: Text, era: Era },
  'the list of digests has {package} as {era}',
  { absent: 'the list of digests does not have {package} as {era}' },
);
export const retainedDigest = input('retained_digest', ENTRY, '{file} is listed with the digest {digest}', {
  absent: 'the list of digests has no such entry for {file}',
});
export const fileDigest = input('file_digest', { file: RetainedFile, digest: Text }, '{file} has the digest {digest}', {
  absent: '{file} is not there',
});
export const extraFile = input(
  'extra_file',
  { file: RetainedFile },
  '{file} is an extra file of the one run under review',
  {
    absent: '{file} is not just an extra file of a single run under review',
  },
);
export const runFile = input('run_file', { run: Run, file: RetainedFile }, 'the folder of {run} holds {file}');
export const rawFile = input(
  'raw_file',
  { run: Run, file: RetainedFile },
  'the status of {run} is derived from {file}',
);

export const baseFile = input(
  'base_file',
  { folder: Text, file: RetainedFile, blob: Text },
  'at the base, {file} is the git object {blob}',
  { absent: 'the base has no {file}' },
);
export const workingFile = input(
  'working_file',
  { folder: Text, file: RetainedFile, blob: Text },
  '{file} is now the git object {blob}',
  { absent: '{file} is not there now' },
);
export const basePackage = input(
  'base_package',
  { package: Text, era: Era },
  'at the base, the list of digests has {package} as {era}',
);
export const baseDigest = input('base_digest', ENTRY, 'at the base, {file} is listed with the digest {digest}');

export const statedRetention = input(
  'stated_retention',
  { run: Run, status: Retention },
  'the manifest of {run} gives its retention status as {status}',
  { absent: 'the manifest of {run} gives no retention status' },
);
export const captureProvenance = input(
  'capture_provenance',
  { run: Run, provenance: symbolType('CaptureProvenance', PROVENANCES) },
  'the capture provenance of {run} is {provenance}',
  { absent: 'the evidence of {run} gives no capture provenance' },
);

export const reproduction = input(
  'reproduction',
  { ...RECORD, scenario: Text },
  '{record} records an attempt to reproduce {scenario}',
);
export const recordRun = input('record_run', { ...RECORD, side: Side, run: Run }, 'the {side} of {record} is {run}', {
  absent: '{record} names no {side} run',
});
export const recordStatus = input(
  'record_status',
  { ...RECORD, side: Side, status: Status },
  '{record} gives the {side} as {status}',
  { absent: '{record} does not give the {side} as {status}' },
);
export const recordOperator = input(
  'record_operator',
  { ...RECORD, side: Side, operator: Text },
  'the {side} of {record} was run by {operator}',
);
export const operatorKind = input(
  'operator_kind',
  { ...RECORD, side: Side, type: Text },
  '{record} gives the operator of the {side} as {type}',
  { absent: '{record} does not give the operator of the {side} as {type}' },
);
export const recordCommit = input(
  'record_commit',
  { ...RECORD, commit: Text, digits: Integer },
  '{record} names the commit {commit}, in {digits} digits',
);
export const attemptedAt = input('attempted_at', { ...RECORD, time: Instant }, '{record} was attempted at {time}');
export const recordsAsOf = input('records_as_of', { time: Instant }, 'the records are read as of {time}');
export const sourceConsulted = input(
  'source_consulted',
  RECORD,
  'the reviewer of {record} read the source to fill a gap in the documentation',
);
export const deviation = input(
  'deviation',
  { ...RECORD, number: Integer, type: Text },
  'deviation {number} of {record} is of the kind {type}',
);
export const attestedLogin = input(
  'attested_login',
  { ...RECORD, key: symbolType('LoginKey', LOGINS), login: Text },
  'the attestation of {record} gives {key} as {login}',
  { absent: 'the attestation of {record} gives no {key}' },
);
/** No file can state this. It is there for `--assume`. */
export const attestationConfirmed = input(
  'attestation_confirmed',
  RECORD,
  'an external verifier confirms the attestation of {record}',
  { absent: 'no external verifier confirms the attestation of {record}' },
);

const PART = { run: Run, part: symbolType('RunPart', RUN_FILES), digest: Text };

export const partDigest = input('part_digest', PART, 'the {part} of {run} has the digest {digest}');
export const provenanceDigest = input(
  'provenance_digest',
  PART,
  'the provenance.json of {run} gives {digest} for {part}',
  { absent: 'no provenance.json of {run} gives {digest} for {part}' },
);
export const provenanceScenario = input(
  'provenance_scenario',
  { run: Run, scenario: Text },
  'the provenance.json of {run} names the scenario {scenario}',
  { absent: 'no provenance.json of {run} names the scenario {scenario}' },
);
export const cleanupVerified = input('cleanup_verified', { run: Run }, 'the cleanup of {run} is verified', {
  absent: 'no provenance.json says that the cleanup of {run} is verified',
});
export const runPlace = input(
  'run_place',
  { run: Run, key: symbolType('PlaceKey', PLACE_KEYS), value: Text },
  'the {key} of {run} is {value}',
  { absent: 'the manifest of {run} gives no {key}' },
);
