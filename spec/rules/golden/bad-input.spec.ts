import { bgstm } from '../../support/cli';
import { type Files, scratch } from '../../support/scratch';
import { ASSERTION, CAPTURED, runFiles, within } from './golden-run';

const asserting = (...operators: object[]) =>
  runFiles({ assertions: operators.map((each) => ({ ...ASSERTION, ...each })) });
const withEvidence = (text: string) => ({ ...runFiles(), 'evidence.json': text });
const EARLIER = '2026-03-01T09:00:00.000499Z';
const listing = (historical: boolean) => ({
  'retained-digests.json': { version: 1, packages: { R: { historical, files: {} } } },
});

test.each<[string, Files, RegExp]>([
  ['a folder with nothing to check', {}, /no manifest\.json and no runs folder/],
  ['a run with no manifest', { 'runs/R/evidence.json': {} }, /runs\/R: .*no manifest\.json/],
  ['a cut-off file', withEvidence('{"f": '), /evidence\.json:1:7.*cut off/],
  ['NaN', withEvidence('{"f": NaN}'), /evidence\.json:1:7.*not valid JSON/],
  ['an infinite number', withEvidence('{"f": 1e999}'), /too large/],
  ['keys that look alike', withEvidence('{"f": 1, "Ｆ": 2}'), /given twice/],
  ['a list for a document', withEvidence('[]'), /not a JSON object/],
  ['an unknown execution status', runFiles({ execution_status: 'DONE' }), /execution_status/],
  ['a time with no zone', runFiles({ captured_at: '2026-03-01T09:00:00' }), /has no zone/],
  ['a time after --as-of', runFiles({ captured_at: '2027-03-01T09:00:00Z' }), /later than --as-of/],
  ['evidence of another run', runFiles({}, { run_id: 'S' }), /of the run "S", not of R/],
  ['evidence of another resource', runFiles({ resource_id: 'app' }), /resource null, not of app/],
  ['evidence from a microsecond earlier', runFiles({}, { captured_at: EARLIER }), /but the manifest says/],
  [
    'evidence with only a time of evaluation',
    runFiles({}, { captured_at: undefined, evaluated_at: CAPTURED }),
    /captured_at is not a time/,
  ],
  [
    'evidence outside its window',
    runFiles({ capture_window: { started_at: EARLIER, ended_at: EARLIER } }),
    /outside the capture_window/,
  ],
  ['observations in a list', runFiles({}, { observations: [] }), /not an object/],
  ['an unknown role', asserting({ role: 'witness', equals: 1 }), /assertions\/0\/role/],
  ['a repeated id', asserting({ equals: 1 }, { field: 'g', equals: 1 }), /used twice/],
  ['no operator', asserting({}), /no operator/],
  ['two operators', asserting({ equals: 1, in: [2] }), /equals and in/],
  ['a misspelt bound', asserting({ range: { max: 1 } }), /max/],
  ['a range that holds nothing', asserting({ range: { minimum: 2, maximum: 1 } }), /minimum above/],
  ['a bad pattern', asserting({ regex: '(' }), /regex can't be read/],
  [
    'a runaway pattern',
    runFiles({ assertions: [{ ...ASSERTION, regex: '(a+)+b' }] }, { observations: { f: 'a'.repeat(80) } }),
    /does not finish/,
  ],
  [
    'an absorbed assertion',
    asserting({ equals: 1 }, { id: 'b', role: 'symptom', in: [1, 2] }),
    /assertions\/0: .*absorbed by b/,
  ],
  [
    'a placeholder for a commit',
    runFiles({ hypothesis: 'h', source_commit: '0'.repeat(40) }),
    /source_commit is a placeholder/,
  ],
  [
    'a current causal run with no provenance',
    { ...within('runs/R', runFiles({ hypothesis: 'h' })), ...listing(false) },
    /recipe_digest is missing/,
  ],
  [
    'a historical run in another folder',
    { ...within('runs/S', runFiles()), ...listing(true) },
    /stands in the folder S/,
  ],
  [
    'one run in two folders',
    { ...within('runs/R', runFiles()), ...within('runs/S', runFiles()) },
    /also stands in the folder R/,
  ],
])('%s is refused', async (_name, files, message) => {
  const { code, stdout, stderr } = await bgstm(['check', '--pack', 'golden', '--as-of', '2026-12-01'], {
    cwd: scratch(files),
  });
  expect(stderr.replace(/\s+/g, ' ')).toMatch(message);
  expect([code, stdout]).toEqual([3, '']);
});
