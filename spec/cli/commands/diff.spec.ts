import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FORMATS } from '../../../cli/formats';
import type { Assessment } from '../../../rules/runtime/assessment';
import type { Difference } from '../../../rules/runtime/compare/compare-facts';
import { validatorFor } from '../../../schemas/validators';
import { bgstm, scratch, writeFiles } from '../../support/cli';

interface World {
  /** Each is `test outcome [browser]`. */
  readonly results: readonly string[];
  readonly listed?: readonly string[];
  readonly more?: object;
}

function filesOf({ results, listed, more }: World) {
  const rows = results.map((each) => each.split(' ')).map(([test, outcome, browser]) => ({ test, outcome, browser }));
  const named = [...new Set(rows.map(({ test }) => test))];
  const tests = listed ?? named;
  return {
    'bgstm.json': {
      version: 1,
      release: { id: 'R', candidate: 'c1' },
      sources: [{ kind: 'facts', path: 'runs.json' }],
      obligations: tests.length > 0 ? [{ id: 'O', tests }] : [],
      ...more,
    },
    'runs.json': {
      version: 1,
      system: 'ci',
      tests: named.map((id) => ({ id })),
      runs: [{ id: 'run', sha: 'c1', time: '2026-01-01T00:00:00Z', results: rows }],
    },
  };
}

/** A project in its later state, with old.json and new.json. */
async function moved(before: World, after: World) {
  const cwd = scratch();
  const run = (line: string) => bgstm(line.split(' '), { cwd });
  for (const [name, world] of Object.entries({ old: before, new: after })) {
    writeFiles(cwd, filesOf(world));
    expect((await run(`check --output ${name}.json`)).stderr).toBe('');
  }
  const oldText = readFileSync(join(cwd, 'old.json'), 'utf8');
  return { cwd, run, oldText, old: JSON.parse(oldText) as Assessment };
}

const GATE = 'check --baseline old.json --fail-on new';
const world = (...results: string[]): World => ({ results });
const FAILING = world('A fail', 'B pass');
const PASSING = world('A pass', 'B pass');
const MANY = Array.from({ length: 150 }, (_, at) => `T${at} fail chromium`);
const UNLISTED: World = { results: ['A pass'], listed: [] };
const PLAYED_DOWN: World = { ...FAILING, more: { findings: { 'failed-obligation': 'warning' } } };
const WAIVER = { finding: 'failed-obligation:O', by: 'Lead', until: '2027-01-01', reason: 'known' };

describe('--fail-on new', () => {
  test.each<[string, World, World, number, string]>([
    ['an old failure passes', FAILING, FAILING, 0, 'gate passed on the baseline'],
    ['fewer failures pass', world('A fail', 'B fail'), FAILING, 0, 'gate passed'],
    ['a new finding fails', PASSING, FAILING, 1, 'it is not in the baseline'],
    [
      'a new gap fails as a gap',
      PASSING,
      { ...PASSING, listed: ['A', 'B', 'C'], results: ['A pass', 'B pass', 'C skip'] },
      2,
      'not in the baseline',
    ],
    ['another test fails', FAILING, world('A fail', 'B fail'), 1, 'it now concerns B'],
    ['another browser fails', world('A fail x'), world('A fail x', 'A fail y'), 1, 'concerns A on y'],
    ['a new pair of known ones fails', world('A fail x', 'B fail y'), world('A fail y', 'B fail y'), 1, 'A on y'],
    ['a test past those that are proved fails', world(...MANY), world(...MANY, 'Z fail x'), 1, 'concerns Z on x'],
    [
      'a test that comes among those proved passes',
      world(...MANY),
      world(...MANY.map((each, at) => (at < 30 ? each.replace('fail', 'pass') : each))),
      0,
      'gate passed',
    ],
    ['a former warning fails', PLAYED_DOWN, FAILING, 1, 'it was a warning'],
    ['a waiver that ends fails', { ...FAILING, more: { waivers: [WAIVER] } }, FAILING, 1, 'it was waived'],
    ['a new finding that is waived passes', PASSING, { ...FAILING, more: { waivers: [WAIVER] } }, 0, 'gate passed'],
    ['a verdict with no finding fails', PASSING, UNLISTED, 2, 'with no blocking finding'],
    ['it passes if the baseline had it', UNLISTED, UNLISTED, 0, 'gate passed'],
    ['an old finding does not hide it', { ...FAILING, listed: ['B'] }, { ...FAILING, listed: [] }, 1, 'is gone'],
  ])('%s', async (_name, before, after, code, words) => {
    const { run } = await moved(before, after);
    expect(await run(GATE)).toEqual({ code, stderr: '', stdout: expect.stringContaining(words) });
  });

  test.each<[string, World, World, number]>([
    ['the same evidence passes', FAILING, FAILING, 0],
    ['other evidence fails', FAILING, world('A fail', 'B fail'), 1],
    ['evidence that is not all shown fails', world(...MANY), world(...MANY), 1],
  ])('with a baseline that lists no concerns, %s', async (_name, before, after, code) => {
    const { cwd, run, old } = await moved(before, after);
    writeFiles(cwd, {
      'old.json': { ...old, findings: old.findings.map((each) => ({ ...each, concerns: undefined })) },
    });
    expect((await run(GATE)).code).toBe(code);
  });

  test.each(Object.keys(REPORT_FORMATS))('%s keeps the verdict, and says that the gate passed', async (format) => {
    const { run } = await moved(FAILING, FAILING);
    const { code, stdout } = await run(`${GATE} --format ${format}`);
    expect(code).toBe(0);
    expect(stdout).toMatch(/NOT\\?_READY/);
    expect(stdout).toContain('passed on the baseline');
  });

  test.each([
    ['a baseline alone does not gate', 'check --baseline old.json', 1, ''],
    ['an assumption passes no gate', `${GATE} --without result(_,"A")`, 2, ''],
    ['it needs a baseline', 'check --fail-on new', 3, 'needs a baseline'],
    ['the baseline is not overwritten', `${GATE} --output old.json`, 3, 'would replace'],
    ['an assumed baseline is refused', 'check --baseline assumed.json', 3, 'rests on --assume'],
    ['that of another pack is refused', 'check --baseline other.json', 3, 'another pack'],
    ['diff refuses two packs', 'diff old.json other.json', 3, 'by the pack spine, and the other by plumbing'],
  ])('%s', async (_name, line, code, message) => {
    const { cwd, run, old } = await moved(FAILING, FAILING);
    await run('check --without result(_,"B") --output assumed.json');
    writeFiles(cwd, { 'other.json': { ...old, pack: 'plumbing', verdict: 'SOUND' } });
    expect(await run(line)).toMatchObject({ code, stderr: expect.stringContaining(message) });
  });
});

describe('diff', () => {
  async function differenceOf(before: World, after: World): Promise<Difference> {
    const { run } = await moved(before, after);
    const { code, stdout } = await run('diff old.json new.json --format json');
    expect(code).toBe(0);
    const difference = JSON.parse(stdout);
    expect(difference).toMatchObject(
      JSON.parse((await run('check --baseline old.json --format json')).stdout).baseline.changes,
    );
    return difference;
  }
  const failureOf = (test: string, at: number) =>
    expect.objectContaining({
      id: expect.stringContaining(`result("run", "${test}", "fail"`),
      origin: expect.objectContaining({ file: 'runs.json', pointer: `/runs/0/results/${at}` }),
    });

  test('it names the verdict, the obligation, the finding and the fact that moved them', async () => {
    const { verdict, obligations, appeared, behind } = await differenceOf(PASSING, FAILING);
    expect(verdict).toEqual({ before: 'READY', after: 'NOT_READY' });
    expect(obligations).toEqual([{ id: 'O', before: 'supported', after: 'failed' }]);
    expect(appeared.map(({ finding_id }) => finding_id)).toEqual(['failed-obligation:O']);
    expect(behind.obligations[0].through).toEqual(['failed-obligation:O']);
    expect(behind.obligations[0].entered).toContainEqual(failureOf('A', 0));
  });

  test('a changed finding has the facts that entered and left', async () => {
    const { changed, behind } = await differenceOf(FAILING, world('A pass', 'B fail'));
    expect(changed).toHaveLength(1);
    expect(behind.findings[0].entered).toContainEqual(failureOf('B', 1));
    expect(behind.findings[0].left).toContainEqual(failureOf('A', 0));
  });

  test('a fact that moves within its file is no change', async () => {
    const { changed, behind } = await differenceOf(FAILING, world('B pass', 'A fail'));
    expect([changed, behind.findings]).toEqual([[], []]);
  });

  test('a later assessment does not change a waived finding, and a new waiver does', async () => {
    const at = (time: string): World => ({
      ...FAILING,
      more: { release: { id: 'R', candidate: 'c1', time }, waivers: [WAIVER] },
    });
    expect((await differenceOf(at('2026-02-01'), at('2026-03-01'))).changed).toEqual([]);
    const { entered } = (await differenceOf(FAILING, at('2026-02-01'))).behind.findings[0];
    expect(entered[0].id).toMatch(/^waiver\(/);
  });

  test('the absence that a finding rested on comes before the details of its proof', async () => {
    const results = ['A pass', 'A fail'];
    const record = { test: 'A', outcome: 'pass', runs: ['run'], by: 'Lead', at: '2026-02-01', reason: 'flaky' };
    const { run } = await moved({ results }, { results, more: { reconciliations: [record] } });
    expect((await run('diff old.json new.json')).stdout).toMatch(/left .*reconcil/);
  });

  test.each(['text', 'markdown'])('%s shows names as text, and names overrides', async (format) => {
    const { run } = await moved(PLAYED_DOWN, world('A fail', '<img>\u001b[2J fail'));
    const { stdout } = await run(`diff old.json new.json --format ${format}`);
    expect(stdout).toContain('The project overrides');
    expect(stdout).toContain('u001b');
    expect(stdout).not.toContain('\u001b');
    if (format === 'markdown') expect(stdout.replace(/`.*?`/g, '')).not.toMatch(/(?<!\\)<img/);
  });

  test.each<[string, (text: string) => string | Buffer, number, string]>([
    ['a byte order mark is read', (text) => `\uFEFF${text}`, 0, ''],
    ['UTF-16 is read', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'), 0, ''],
    ['a file that is cut off is refused', (text) => text.slice(0, text.indexOf('"claim"')), 3, 'cut off'],
    ['other JSON is refused', () => '{"runs": []}', 3, 'not a JSON assessment'],
    ['a text report is refused', () => 'Release R', 3, 'not a JSON assessment'],
    ['a missing field is refused', (text) => text.replace('"derivation"', '"x"'), 3, 'derivation'],
    ['a later version is refused', (text) => text.replace('"version": 1', '"version": 2'), 3, 'version'],
  ])('%s', async (_name, save, code, message) => {
    const { cwd, run, oldText } = await moved(FAILING, FAILING);
    writeFiles(cwd, { 'old.json': save(oldText) });
    const result = await run('diff old.json new.json');
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(result.stdout.includes('Nothing changes')).toBe(code === 0);
  });
});

test('a comparison with a baseline meets the schema, which misses none of its parts', async () => {
  const { run } = await moved({ results: ['a pass'] }, { results: ['a fail'] });
  const report = JSON.parse((await run('check --baseline old.json --fail-on new --format json')).stdout);
  const validate = validatorFor('assessment');
  expect(validate(report)).toBe(true);
  const { gate, changes } = report.baseline;
  const broken = [{ gate: { ...gate, passed: 'no' } }, { changes: { ...changes, behind: undefined } }];
  for (const part of broken) expect(validate({ ...report, baseline: { ...report.baseline, ...part } })).toBe(false);
});
