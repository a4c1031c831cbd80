import { bgstm, scratch } from '../../support/cli';
import { ASSERTION, assessFiles, CAPTURED, runFiles, within } from './golden-run';

const share = (denominator: number) => ({ numerator: 1, denominator, ratio: 0.99, per_file_limit: 10 });

test.each<[object, unknown, string]>([
  [{ equals: 200 }, 200, 'SUPPORTED'],
  [{ equals: 200 }, 500, 'CONTRADICTED'],
  [{ equals: 200 }, '200', 'INCONCLUSIVE'],
  [{ equals: 1 }, true, 'INCONCLUSIVE'],
  [{ equals: 1 }, null, 'INCONCLUSIVE'],
  [{ equals: 1 }, undefined, 'INCONCLUSIVE'],
  [{ equals: 'up' }, 'unavailable', 'INCONCLUSIVE'],
  [{ equals: { a: 1, b: [2] } }, { b: [2], a: 1 }, 'SUPPORTED'],
  [{ in: [1, 2.5] }, 2.5, 'SUPPORTED'],
  [{ in: [] }, 1, 'INCONCLUSIVE'],
  [{ not_in: ['a'] }, 'a', 'CONTRADICTED'],
  [{ not_in: ['a'] }, null, 'INCONCLUSIVE'],
  [{ exists: true }, false, 'SUPPORTED'],
  [{ exists: true }, undefined, 'INCONCLUSIVE'],
  [{ exists: false }, undefined, 'SUPPORTED'],
  [{ exists: false }, 0, 'CONTRADICTED'],
  [{ range: { minimum: 0.1, maximum: 0.3 } }, 0.3, 'SUPPORTED'],
  [{ range: { maximum: 0.3 } }, 0.30000000000000004, 'CONTRADICTED'],
  [{ range: { minimum: -1 } }, -1.5, 'CONTRADICTED'],
  [{ range: { minimum: 0 } }, true, 'INCONCLUSIVE'],
  [{ range: { maximum: 0.25 } }, share(4), 'SUPPORTED'],
  [{ range: { maximum: 0.25 } }, share(0), 'INCONCLUSIVE'],
  [{ regex: '5\\d\\d' }, 'got 503', 'SUPPORTED'],
  [{ regex: '5\\d\\d' }, 503, 'INCONCLUSIVE'],
  [{ regex: '^ok$' }, 'not ok', 'CONTRADICTED'],
  [{ regex: '^ok$' }, 'ok\n', 'SUPPORTED'],
  [{ regex: '\\Aok\\Z' }, 'ok\n', 'CONTRADICTED'],
  [{ regex: '(?im)^ERROR\\:\\ \\w+\\b$' }, 'a\nerror: café\nb', 'SUPPORTED'],
  [{ regex: '(?P<x>[]\\-a]{,2}b)(?P=x){x}' }, ']-b]-b{x}', 'SUPPORTED'],
  [{ regex: '[\\W_]' }, 'café', 'CONTRADICTED'],
  [{ regex: '^[\\W_]+$' }, '_ ^!', 'SUPPORTED'],
  [{ regex: '^[^\\W\\d]+$' }, 'café', 'SUPPORTED'],
  [{ regex: '[^\\W\\d]' }, '1 !', 'CONTRADICTED'],
  [{ equals: 1, claim_level: 'Not Proven' }, 1, 'INCONCLUSIVE'],
])('%j of %j is %s', (operator, f, status) => {
  const { verdict, obligations } = assessFiles(
    runFiles({ assertions: [{ ...ASSERTION, ...operator }] }, { observations: { f } }),
  );
  expect(verdict).toBe(status);
  expect(obligations).toEqual(
    expect.arrayContaining([
      { id: 'R', status },
      { id: 'R/a', status },
    ]),
  );
});

test.each([
  ['1', '1.0', 'SUPPORTED'],
  ['0', '-0.0', 'SUPPORTED'],
  ['9007199254740993', '9007199254740993', 'SUPPORTED'],
  ['9007199254740993', '9007199254740992', 'CONTRADICTED'],
])('equals %s of the number written %s is %s', (expected, seen, status) => {
  const files = runFiles({ assertions: [{ ...ASSERTION, field: '__proto__', equals: '?' }] });
  const manifest = JSON.stringify(files['manifest.json']).replace('"?"', expected);
  expect(assessFiles({ 'manifest.json': manifest, 'evidence.json': `\uFEFF{"__proto__": ${seen}}` }).verdict).toBe(
    status,
  );
});

const RESULT = {
  run_id: 'R',
  captured_at: CAPTURED,
  evaluated_at: '2026-06-01T00:00:00Z',
  execution_status: 'COMPLETE',
  evidence_identity: 'BOUND',
  hypothesis_status: 'SUPPORTED',
  assertion_outcomes: { a: 'SUPPORTED' },
};
const REFUTED = { observations: { f: 2 } };
const REJECTED = 'generated_verdict_rejected:R';
const beside = (manifest: object, evidence: object = {}) => ({
  ...within('runs/R', runFiles()),
  ...within('runs/S', runFiles({ run_id: 'S', ...manifest }, { run_id: 'S', ...evidence })),
});

test.each([
  ['a stored result that agrees', { ...runFiles(), 'result.json': RESULT }, 0, 'SUPPORTED', []],
  [
    'the same instant in another zone',
    runFiles({}, { captured_at: '2026-03-01T10:00:00.0005+01:00' }),
    0,
    'SUPPORTED',
    [],
  ],
  [
    'a stored result dated by its evaluation',
    { ...runFiles(), 'result.json': { ...RESULT, captured_at: RESULT.evaluated_at } },
    2,
    'INCONCLUSIVE',
    [REJECTED],
  ],
  [
    'stored support for a refuted run',
    { ...runFiles({}, REFUTED), 'result.json': RESULT },
    1,
    'CONTRADICTED',
    ['contradicted-hypothesis:R', REJECTED],
  ],
  [
    'stored support with no evidence',
    { ...runFiles(), 'evidence.json': {}, 'result.json': RESULT },
    2,
    'INCONCLUSIVE',
    [REJECTED, 'inconclusive-hypothesis:R'],
  ],
  ['a partial run', runFiles({ execution_status: 'PARTIAL' }, REFUTED), 2, 'NOT_TESTED', ['untested-hypothesis:R']],
  ['a folder of supported runs', beside({}), 0, 'SUPPORTED', []],
  ['a folder with a refuted run', beside({}, REFUTED), 1, 'CONTRADICTED', ['contradicted-hypothesis:S']],
  [
    'a folder with a blocked run',
    beside({ execution_status: 'BLOCKED' }),
    2,
    'INCONCLUSIVE',
    ['untested-hypothesis:S'],
  ],
  ['a folder with no run', { 'runs/.keep': '' }, 2, 'NOT_TESTED', []],
])('check on %s', async (_name, files, code, verdict, findings) => {
  const result = await bgstm(['check', '--pack', 'golden', '--format', 'json'], { cwd: scratch(files) });
  const report: ReturnType<typeof assessFiles> = JSON.parse(result.stdout);
  const blocking = report.findings.filter(({ severity }) => severity === 'blocking').map((each) => each.finding_id);
  expect([result.code, report.verdict, blocking]).toEqual([code, verdict, findings]);
});
