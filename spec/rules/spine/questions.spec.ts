import { answersOf } from '../../../rules/runtime/assess/answers';
import { assess, assessEvaluation } from '../../../rules/runtime/assess/assess';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { bgstm, EXAMPLE } from '../../support/cli';

const evaluation = openProject({ project: EXAMPLE });
const answers = answersOf(evaluation);

const EXPECTED: Record<string, string[]> = {
  risk_lacks_support: [
    'QO-002 for RISK-002 (severity high) is contradicted',
    'QO-003 for RISK-003 (severity high) is insufficient',
  ],
  // Every listed or linked test ran in RUN-003, on the candidate and the approved environment.
  only_looks_covered: [],
  made_stale: [
    'CHG-001 made the link from REQ-001 to TC-001 stale',
    'CHG-001 made earlier results of TC-001 for QO-001 stale',
    'CHG-001 made the link from REQ-001 to TC-002 stale',
    'CHG-001 made earlier results of TC-002 for QO-001 stale',
    'CHG-001 made results in RUN-001 stale',
    'CHG-002 made earlier results of TC-007 for QO-004 stale',
    'CHG-002 made results in RUN-001 stale',
    'CHG-003 made earlier results of TC-010 for QO-006 stale',
    'CHG-003 made results in RUN-001 stale',
  ],
  unverified_fix: ['BUG-001 is marked fixed, but needs a pass of TC-008 on a commit that contains sha-fix-bug-001'],
  serves_no_intent: ['TC-011 serves no stated intent: no obligation, link or defect names it'],
  evidence_conflict: ['TC-004 both passed and failed on firefox for QO-002: unreconciled'],
  release_argument: [
    'BUG-001 speaks against releasing: it has the blocking finding unverified-defect',
    'QO-003 speaks against releasing: it has the blocking finding insufficient-evidence',
    'TC-004 speaks against releasing: it has the blocking finding contradiction',
    'REQ-001 speaks against releasing: it has the warning outdated-trace',
    'BUG-003 speaks against releasing: it is an open defect',
    'BUG-002 speaks against releasing: it is closed on a contested pass of TC-004',
    'BUG-004 speaks for releasing: it is fixed, and verified by TC-010',
    'QO-001 speaks for releasing: it is supported',
    'QO-004 speaks for releasing: it is supported',
    'QO-006 speaks for releasing: it is supported',
  ],
};

test('the example has seven answers, each in sentences', () => {
  const said = answers.map(({ name, rows }) => [name, rows.map(({ sentence }) => sentence)]);
  expect(said).toEqual(Object.entries(EXPECTED));
});

test('only an empty answer says so in words', () => {
  expect(answers.filter(({ none }) => none).map(({ name }) => name)).toEqual(['only_looks_covered']);
});

test.each(answers)('bgstm query $query gives the rows of the answer', async ({ query, rows }) => {
  const { stdout } = await bgstm(['query', query, '--format', 'json'], { cwd: EXAMPLE });
  const queried: object[] = JSON.parse(stdout).rows;
  expect(queried.map((row) => Object.values(row).join('|')).sort()).toEqual(
    rows.map(({ values }) => values.join('|')).sort(),
  );
});

test.each([
  {
    name: 'a test that ran only before the change, on a requirement that looks covered',
    whatIf: { without: ['result("RUN-003", "TC-007")'] },
    sentence: 'REQ-005 looks covered by TC-007 through QO-004, which has no current qualifying run',
  },
  {
    name: 'a test that ran on the candidate only in the wrong environment',
    whatIf: { without: ['result("RUN-003", "TC-005")'] },
    sentence: 'REQ-003 looks covered by TC-005 through QO-003, which has no current qualifying run',
  },
  {
    name: 'a misspelt artifact',
    whatIf: { assume: ['artifact("RUN-003", "TC-005", "pass", "", "", 0, "no_order")'] },
    sentence: 'artifact no_order serves no stated intent: no obligation requires it',
  },
  {
    name: 'a closure that is no longer contested',
    whatIf: { without: ['result("RUN-003", "TC-004")'] },
    sentence: 'BUG-002 speaks for releasing: it is fixed, and verified by TC-004',
  },
])('the answers show $name', ({ whatIf, sentence }) => {
  const rows = assess({ project: EXAMPLE, ...whatIf }).answers?.flatMap((answer) => answer.rows);
  expect(rows).toContainEqual(expect.objectContaining({ sentence }));
});

test('a limit keeps the total, and is shared among the kinds of answer', () => {
  const { total, rows } = answersOf(evaluation, 6)[6];
  expect(total).toBe(10);
  expect(rows.map(({ values }) => values[1])).toEqual([
    'BUG-001',
    'REQ-001',
    'BUG-003',
    'BUG-002',
    'BUG-004',
    'QO-001',
  ]);
});

test('a pack with no questions has no answers', () => {
  const pack = { ...evaluation.pack, questions: undefined };
  expect(assessEvaluation({ ...evaluation, pack })).not.toHaveProperty('answers');
});

describe('the text report', () => {
  const check = async (...flags: string[]) => (await bgstm(['check', ...flags], { cwd: EXAMPLE })).stdout;

  test('only points to the answers', async () => {
    const text = await check();
    expect(text).toContain('Questions answered: bgstm check --all');
    expect(text).not.toContain('Where does the evidence conflict?');
  });

  test('with --all counts the rows that it leaves out, and keeps escapes as text', async () => {
    const defects = Array.from({ length: 60 }, (_, at) => `defect("A\u001b[2J${at}", "open")`);
    const text = await check('--all', ...defects.flatMap((fact) => ['--assume', fact]));
    expect(text).toContain('+ 20 more: bgstm query release_argument');
    expect(text).toContain('QO-006 speaks for releasing');
    expect(text).not.toContain('\u001b');
  });
});
