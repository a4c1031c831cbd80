import { join } from 'node:path';
import { scratch } from '../support/scratch';
import { bgstm, SAMPLES, stored } from './release';

const PROJECT = join(SAMPLES, 'project');

function json(args, code, cwd = SAMPLES) {
  const result = bgstm([...args, '--format', 'json'], cwd);
  expect(result).toMatchObject({ code });
  return JSON.parse(result.stdout);
}

/** The path and type of each value, as in `.findings[].rule: string`. */
function fields(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => fields(item, `${path}[]`));
  if (value === null || typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fields(item, `${path}.${key}`));
}

function lostFields(released, today) {
  const kept = new Set(fields(today));
  const lostKeys = Object.keys(released).filter((key) => !(key in today));
  return [...lostKeys, ...new Set(fields(released).filter((field) => !kept.has(field)))];
}

describe('a project of 0.1.0, with records and rules of its own', () => {
  const released = stored('assessment.json');
  let today;

  beforeAll(() => {
    today = json(['check'], 2, PROJECT);
  });

  test('gives its verdict and statuses', () => {
    const { release, verdict, obligations } = released;
    expect(today).toMatchObject({ release, verdict, obligations });
  });

  test('gives its findings, and none that its records cleared', () => {
    const gist = ({ finding_id, rule, severity, status, refutes }) => ({ finding_id, rule, severity, status, refutes });
    expect(today.findings.map(gist)).toEqual(expect.arrayContaining(released.findings.map(gist)));
    const ids = today.findings.map(({ finding_id }) => finding_id);
    expect(ids).not.toContain('outdated-trace:REQ-001');
    expect(ids).not.toContain('contradiction:TC-004');
  });

  test('gives every field of its assessment', () => {
    expect(lostFields(released, today)).toEqual([]);
  });

  test('passes its rule cases', () => {
    const result = json(['test'], 0, PROJECT);
    expect(result.cases).toHaveLength(4);
    expect(lostFields(stored('outputs/test.json'), result)).toEqual([]);
  });

  test('has a stored assessment that diff reads', () => {
    const result = json(['diff', 'assessment.json', join(scratch({ 'today.json': today }), 'today.json')], 0);
    expect(result).toMatchObject({ verdict: { before: released.verdict, after: released.verdict }, gone: [] });
    expect(lostFields(stored('outputs/diff.json'), result)).toEqual([]);
  });

  test('has a stored assessment that gates on what is new', () => {
    const gate = ['check', '--baseline', '../assessment.json', '--fail-on', 'new'];
    expect(bgstm(gate, PROJECT)).toMatchObject({ code: 0 });
    const noRecords = join(scratch({ 'records.yaml': 'version: 1\n' }), 'records.yaml');
    expect(bgstm([...gate, '--records', noRecords], PROJECT)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('contradiction:TC-004'),
    });
  });
});

test('a blank trial record of 0.1.0 is read, and decides nothing', () => {
  const result = json(['trial', 'score', 'trial/blank.yaml', 'trial/blank.yaml'], 2);
  expect(result.result).toBe('INCONCLUSIVE');
  expect(lostFields(stored('outputs/trial.json'), result)).toEqual([]);
});

describe('a bundle of 0.1.0', () => {
  const KEY = ['--key', 'bundles/signer.pub'];

  test.each([
    ['project', 'spine', 'INSUFFICIENT_EVIDENCE'],
    ['spine', 'spine', 'INSUFFICIENT_EVIDENCE'],
    ['golden', 'golden', 'SUPPORTED'],
    ['readiness', 'readiness', 'BLOCKED_BY_ENVIRONMENT'],
    ['qa', 'qa', 'BLOCK'],
  ])('%s verifies, with its signature', (name, pack, verdict) => {
    const result = json(['verify', `bundles/${name}.json`, ...KEY], 0);
    expect(result).toMatchObject({
      verified: true,
      signature: 'valid',
      verdict,
      stored_verdict: verdict,
      problems: [],
      rules: { pack, known_pack: true, released: true, sealed_with: '0.1.0' },
    });
    if (name === 'project') expect(lostFields(stored('outputs/verify.json'), result)).toEqual([]);
  });

  const envelope = stored('bundles/project.json');
  const verify = (bundle, flags) => json(['verify', join(scratch({ 'b.json': bundle }), 'b.json'), ...flags], 1);

  test('does not verify with another verdict, even when no key is asked for', () => {
    const statement = JSON.parse(Buffer.from(envelope.payload, 'base64').toString());
    statement.predicate.assessment.verdict = 'READY';
    const payload = Buffer.from(JSON.stringify(statement)).toString('base64');
    expect(verify({ ...envelope, payload }, []).verified).toBe(false);
  });

  test('does not verify with the signature of another bundle', () => {
    const { signatures } = stored('bundles/qa.json');
    expect(verify({ ...envelope, signatures }, KEY).verified).toBe(false);
  });
});
