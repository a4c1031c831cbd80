import { assess } from '../../../rules/runtime/assess/assess';
import { type Files, scratch } from '../../support/scratch';

const PASSING = '  - J01 login — PASS';
const SCOPE = {
  'qa.yaml': `version: 1
journeys: [{ id: J01, priority: P0 }, { id: J02, priority: P1 }]
surfaces: [{ id: file sync, risk: LOW }, { id: export, risk: LOW }]`,
};
const result = ({ checks = PASSING, findings = '', gaps = '', after = '', baseline = '1f322d5' }) => `STATUS: COMPLETE
BASELINE: acme/app @ ${baseline}
VERIFIED:\n${checks}\nSUSPECTED_FINDINGS:\n${findings}\nUNTESTED_OR_BLOCKED:\n${gaps}\nCONFIDENCE: HIGH\n${after}`;
const finding = (severity: string) =>
  `  - id: F-1\n    severity: ${severity}\n    surface: s\n    expected: a\n    actual: b\n    evidence: c\n    confidence: LOW`;
const beside = (line: string) => ({ checks: `${PASSING}\n${line}` });

function judged(files: Files) {
  const { findings, obligations } = assess({ pack: 'qa', project: scratch(files) });
  const blocking = findings.filter(({ severity }) => severity === 'blocking').map(({ rule }) => rule);
  return { blocking, statuses: Object.fromEntries(obligations.map(({ id, status }) => [id, status])) };
}

test.each<[string, Parameters<typeof result>[0], string[]]>([
  ['a failure after the last section blocks', { after: '- logout — FAIL' }, ['unchecked-text']],
  ['a failure in a remark blocks', beside('    - logout FAIL'), ['unchecked-text']],
  ['a remark with no failure does not', beside('    - took a while'), []],
  ['a failure is not outweighed by a pass on its line', beside('  - a — FAIL; b — PASS'), ['malformed-entry']],
  ['a cross is not outweighed by a pass', beside('  - ❌ logout — PASS'), ['malformed-entry']],
  ['a failure may go on to say why', beside('  - logout — FAIL: returns 500'), ['failed-check']],
  ['a failure may start with the name of a field', beside('    - output: is JSON — FAIL'), ['failed-check']],
  ['a quoted failure is none', beside('  - shows `state: FAIL` and state: FAILED in red — PASS'), []],
  ['pasted output is no check', beside('    output: 2 suites\n      FAIL a.test.ts'), []],
  ['a call may open a line with no dash', { checks: '  - PASS J01 login' }, []],
  ['but not with a condition', beside('  - PASS if the flag is set'), ['malformed-entry']],
  ['a finding among the checks is not lost', beside('    severity: Critical'), ['malformed-entry']],
  ['a list may be empty in words', { findings: '  - None found', gaps: 'No gaps.' }, []],
  ['"no" is no ticket', { findings: `${finding('Low')}\n    tracked: no` }, ['untracked-finding']],
])('%s', (_name, parts, blocking) => {
  expect(judged({ ...SCOPE, 'w.txt': result(parts) }).blocking).toEqual(blocking);
});

test.each<[Parameters<typeof result>[0], object]>([
  [beside('  - J02 and J01 logout — FAIL'), { J01: 'FAIL', J02: 'FAIL' }],
  [beside('  - logout (J01) — SKIPPED'), { J01: 'UNTESTED' }],
  [{ checks: '  - J01 export works, unlike J02 — PASS' }, { J01: 'PASS', J02: 'NOT_RUN', export: 'NOT_RUN' }],
  [{ gaps: '  - J01/J02 — no machine' }, { J01: 'UNTESTED', J02: 'UNTESTED' }],
  [{ gaps: '  - Windows: J01. — no machine' }, { J01: 'UNTESTED' }],
  [{ gaps: '  - File sync on Windows — J01 took all day' }, { J01: 'PASS', 'file sync': 'UNTESTED' }],
])('%j names %j', (parts, statuses) => {
  expect(judged({ ...SCOPE, 'w.txt': result(parts) }).statuses).toMatchObject(statuses);
});

test.each([
  ['FINDING: F-1\nREPORTER: w\nVERIFIER: v', []],
  ['FINDING: w/F-1\nVERIFIER: v', []],
  ['FINDING: F-1\nREPORTER: w\nVERIFIER: W (second look)', ['downgraded-finding']],
  ['FINDING: F-1\nREPORTER: w\nVERIFIER: results/w.txt', ['downgraded-finding']],
  ['FINDING: F-1\nREPORTER: w\nVERIFIER: self', ['downgraded-finding']],
])('a rejection headed %j leaves %j', (names, blocking) => {
  const answer = `${names}\nVERDICT: REJECTED\nREPRODUCTION: a\nOBSERVED: b\nCLASSIFICATION: insufficient-evidence`;
  expect(judged({ 'w.txt': result({ findings: finding('High') }), 'answer.txt': answer }).blocking).toEqual(blocking);
});

test('a full stop and the name of a branch hide no disagreement', () => {
  const passer = result({ checks: '  - login works — PASS', baseline: '1f322d5 (main)' });
  const failer = result({ checks: '  - Login works. — FAIL' });
  expect(judged({ 'v.txt': passer, 'w.txt': failer }).statuses).toEqual({ 'login works': 'CONTRADICTED' });
});

test.each(['Journey | Priority | Result', 'ID | Priority | Status'])('a sign-off may head its table %s', (header) => {
  const signOff = `| ${header} |\n|-|-|-|\n| J01 | P0 | FAIL |\n\nVerdict: PASS`;
  expect(judged({ 'w.txt': result({}), 's.md': signOff }).blocking).toEqual(['sign-off-blocker']);
});
