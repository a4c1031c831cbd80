import { input } from '../../engine/language/builder';
import { Integer, symbolType, Text } from '../../engine/language/column-types';

export const Unit = symbolType('Unit');
export const Adapter = symbolType('Adapter');
/** Its number in the log. */
export const Entry = symbolType('Entry');
/** All the differences of one run that no rule could tell apart, however many responses show them. */
export const Difference = symbolType('Difference');
export const Kind = symbolType('DifferenceKind', ['value', 'type', 'missing', 'extra', 'duplicate-key']);
export const Part = symbolType('Part', ['status', 'header', 'body', 'tap']);
export const Ground = symbolType('Ground', ['candidate files', 'fixtures', 'masking', 'ledger', 'legacy pins']);

export const projectFile = input('project_file', { file: Text }, 'the project is {file}');
export const unit = input('unit', { unit: Unit, adapter: Adapter }, '{unit} is a unit of {adapter}');
export const notCaptured = input(
  'not_captured',
  { adapter: Adapter, traffic: Text },
  'the {traffic} traffic of {adapter} is not captured',
);
export const today = input(
  'today',
  { unit: Unit, ground: Ground, digest: Text },
  'the digest of the {ground} of {unit} is now {digest}',
  { absent: 'the digest of the {ground} of {unit} is no longer {digest}' },
);

export const entry = input(
  'entry',
  { entry: Entry, adapter: Adapter, number: Integer, target: Text },
  'entry {entry} of the ledger of {adapter} is for {target}',
);
export const entryKind = input('entry_kind', { entry: Entry, kind: Kind }, 'entry {entry} names the kind {kind}', {
  absent: 'entry {entry} does not name the kind {kind}',
});
export const entryRequests = input(
  'entry_requests',
  { entry: Entry, pattern: Text },
  'entry {entry} is only for {pattern}',
  { absent: 'entry {entry} is for all requests' },
);
export const entryNamesField = input('entry_names_field', { entry: Entry }, 'the path of entry {entry} names a field', {
  absent: 'the path of entry {entry} names no field',
});
export const entryReview = input(
  'entry_review',
  { entry: Entry, reason: Text, by: Text, reviewer: Text },
  '{by} wrote entry {entry}, and {reviewer} reviewed it: {reason}',
);
export const entryPeople = input(
  'entry_people',
  { entry: Entry, by: Text, reviewer: Text },
  'but for case and spacing, the author of entry {entry} is "{by}", and its reviewer "{reviewer}"',
);
export const reversal = input(
  'reversal',
  { entry: Entry, number: Integer, by: Text, reason: Text },
  '{by} reverted entry {entry} at {number} in the log: {reason}',
);

// A run is known by its number in the log, which also orders it among entries and reversals.
export const run = input(
  'run',
  { run: Integer, adapter: Adapter, ledger: Text },
  'run {run} replayed {adapter} under the ledger {ledger}',
);
export const runOf = input('run_of', { run: Integer, unit: Unit }, 'run {run} verified {unit}', {
  absent: 'no run verified {unit}',
});
export const selfCheck = input('self_check', { run: Integer }, 'run {run} is a self-check');
export const runBasis = input(
  'run_basis',
  { run: Integer, ground: Ground, digest: Text },
  'in run {run}, the digest of the {ground} was {digest}',
);
export const runFailed = input('run_failed', { run: Integer, reason: Text, detail: Text }, '{detail}', {
  absent: 'nothing stopped run {run}',
});
export const compared = input(
  'compared',
  { run: Integer, fixtures: Integer },
  'the number of fixtures that run {run} compared is {fixtures}',
);
export const leftOut = input(
  'left_out',
  { run: Integer, fixtures: Integer },
  'run {run} holds no comparison for {fixtures} of its fixtures',
);
export const incompleteRecording = input(
  'incomplete_recording',
  { run: Integer, recording: Text, fault: Text },
  'the fixtures of run {run} are incomplete, as the recording {recording} {fault}',
);
export const partDestroyed = input(
  'part_destroyed',
  { run: Integer, address: Text },
  'a part of the transcript of run {run} was destroyed',
  { absent: 'the transcript of run {run} is whole' },
);
export const stepFailed = input(
  'step_failed',
  { run: Integer, reason: Text, side: Text, request: Text, detail: Text },
  'on the {side} side, {request} gave nothing to compare: {detail}',
);
export const legacyStatus = input(
  'legacy_status',
  { run: Integer, request: Text, recorded: Integer, status: Integer },
  'the legacy side answered {request} with {status}, and with {recorded} when it was recorded',
);
export const legacyDelivery = input(
  'legacy_delivery',
  { run: Integer, tap: Text, request: Text, times: Integer },
  'after {request}, the legacy side delivered a row of {tap} {times} times',
);

export const difference = input(
  'difference',
  { difference: Difference, run: Integer, part: Part, place: Text, kind: Kind },
  'run {run} shows a difference of the kind {kind} at {difference}',
);
export const example = input(
  'example',
  { difference: Difference, times: Integer, request: Text, legacy: Text, candidate: Text },
  'for {request} the legacy side gives {legacy}, and the candidate {candidate} ({times} in all)',
);
/** For reports. No stock rule reads it. */
export const excerpt = input(
  'excerpt',
  { difference: Difference, side: Text, before: Text, marked: Text, after: Text },
  'in the example of {difference}, the {side} side has "{marked}" between "{before}" and "{after}"',
);
/** The same in every run of a unit, so that a finding keeps its id. */
export const spot = input(
  'spot',
  { difference: Difference, spot: Text },
  'the difference at {difference} is known as {spot}',
);
export const inHeader = input(
  'in_header',
  { difference: Difference, header: Text },
  'the difference at {difference} is in the header {header}',
);
export const onUnit = input(
  'on_unit',
  { difference: Difference, unit: Unit },
  'the difference at {difference} is in the answer to a request of {unit}',
);
export const followsMishap = input(
  'follows_mishap',
  { difference: Difference, reason: Text, request: Text },
  'the difference at {difference} comes with or after {request}, which did not go as recorded ({reason})',
  { absent: 'all that led to {difference} went as recorded' },
);
export const selects = input(
  'selects',
  { entry: Entry, difference: Difference },
  'entry {entry} selects exactly {difference}',
  { absent: 'no entry selects exactly {difference}' },
);
export const selectsRoot = input(
  'selects_root',
  { run: Integer, entry: Entry, request: Text },
  'entry {entry} selects the root of the answer to {request}',
);
export const selectsAll = input(
  'selects_all',
  { run: Integer, entry: Entry, request: Text, fields: Integer },
  'entry {entry} takes in every value in the answer to {request}, whose number of fields is {fields}',
);
