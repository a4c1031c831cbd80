import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { assess } from '../../../rules/runtime/assess/assess';
import { bgstm, EXAMPLE, MAIN, scratch, scratchCopy, writeFiles } from '../../support/cli';

const NAME = 'bgstm.records.yaml';
const AT = '2026-09-10T15:00:00Z';

const record = (cwd: string, line: string) => bgstm([...line.split(' '), '--by', 'QA', '--at', AT], { cwd });
const recordsIn = (cwd: string) => parse(readFileSync(join(cwd, NAME), 'utf8'));
const statusOf = (cwd: string, id: string) =>
  assess({ cwd }).findings.find(({ finding_id }) => finding_id === id)?.status;

const project = (lists: object) => ({
  'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c', time: AT }, ...lists },
});
const run = (id: string, ...results: object[]) => ({ id, sha: 'c', time: AT, results });

describe('confirm', () => {
  const requirement = { id: 'Q', title: 'Pay', text: 'by card', modified_at: '2026-09-01' };
  const link = { requirement: 'Q', test: 'T' };
  const traced = (edit: object = {}, lists: object = {}) =>
    project({ requirements: [{ ...requirement, ...edit }], links: [link], ...lists });

  test.each(['REQ-001', 'outdated-trace:REQ-001'])("%s clears the example's finding", async (id) => {
    const cwd = scratchCopy(EXAMPLE);
    const { code, stdout } = await record(cwd, `confirm ${id}`);
    expect([code, statusOf(cwd, 'outdated-trace:REQ-001')]).toEqual([0, undefined]);
    expect(stdout).toContain('outdated-trace:REQ-001 is cleared.');
    expect(recordsIn(cwd).confirmations).toEqual([
      { requirement: 'REQ-001', tests: ['TC-001', 'TC-002'], fingerprint: 'b47652549b9815b4', by: 'QA', at: AT },
    ]);
  });

  test.each([
    ['a new text outdates the link', traced({ text: 'by cash' }), 'open'],
    ['a new title outdates it', traced({ title: 'Refund' }), 'open'],
    [
      'a later change outdates it',
      traced({}, { changes: [{ id: 'C', requirements: ['Q'], time: '2026-10-01' }] }),
      'open',
    ],
    ['a status edit does not', traced({ modified_at: '2026-10-01' }), undefined],
    ['a link that was dropped is not outdated', traced({ text: 'by cash' }, { links: [] }), undefined],
    [
      'an earlier confirmed_at does not count',
      traced({}, { links: [{ ...link, confirmed_at: '2026-08-01' }] }),
      undefined,
    ],
    ['a later one does', traced({ text: 'by cash' }, { links: [{ ...link, confirmed_at: '2026-10-01' }] }), undefined],
    [
      'and ages by time, having no fingerprint',
      traced({ modified_at: '2026-10-02' }, { links: [{ ...link, confirmed_at: '2026-10-01' }] }),
      'open',
    ],
  ])('afterwards, %s', async (_, edited, status) => {
    const cwd = scratch(traced());
    expect((await record(cwd, 'confirm Q')).code).toBe(0);
    writeFiles(cwd, edited);
    expect(statusOf(cwd, 'outdated-trace:Q')).toBe(status);
  });

  test('confirming the new text clears the finding, even at the same instant', async () => {
    const cwd = scratch(traced());
    await record(cwd, 'confirm Q');
    writeFiles(cwd, traced({ text: 'by cash' }));
    expect((await record(cwd, 'confirm Q')).stdout).toContain('outdated-trace:Q is cleared.');
  });

  test('a confirmation from before the change says that the finding is still open', async () => {
    const args = ['confirm', 'REQ-001', '--by', 'QA', '--at', '2026-09-09'];
    expect((await bgstm(args, { cwd: scratchCopy(EXAMPLE) })).stdout).toContain('REQ-001  (still open)');
  });

  test('the time is the clock by default', async () => {
    const cwd = scratch(traced());
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.parse(AT));
    await bgstm(['confirm', 'Q', '--by', 'QA'], { cwd });
    clock.mockRestore();
    expect(recordsIn(cwd).confirmations[0].at).toBe(AT);
  });
});

describe('reconcile', () => {
  const on = (browser: string, outcome: string) => ({ test: 'T', browser, outcome });
  const tested = (...runs: object[]) => project({ obligations: [{ id: 'O', tests: ['T'] }], runs });
  const split = [run('A', on('x', 'pass'), on('y', 'fail')), run('B', on('x', 'fail'), on('y', 'pass'))];

  test.each([
    ['TC-004 --outcome pass', 'RUN-003', 'still INSUFFICIENT_EVIDENCE'],
    ['contradiction:TC-004 --outcome fail', 'RUN-003-OBS-2', 'now NOT_READY'],
  ])('%s overrules %s', async (line, overruled, verdict) => {
    const cwd = scratchCopy(EXAMPLE);
    const { stdout } = await record(cwd, `reconcile ${line} --reason why`);
    expect(recordsIn(cwd).reconciliations).toMatchObject([{ test: 'TC-004', runs: [overruled], reason: 'why' }]);
    expect(stdout).toContain('contradiction:TC-004 is cleared.');
    expect(stdout).toContain(`The verdict is ${verdict}.`);
    expect((await record(cwd, `reconcile ${line} --reason why`)).stderr).toContain('already reconciled');
  });

  test.each([
    ['pass', 'READY'],
    ['fail', 'NOT_READY'],
  ])('a test that is flaky inside one run is settled as %s', async (outcome, verdict) => {
    const cwd = scratch(tested(run('A', { test: 'T', outcome: 'fail' }, { test: 'T', outcome: 'pass', attempt: 1 })));
    await record(cwd, `reconcile T --outcome ${outcome} --reason why`);
    expect(assess({ cwd }).verdict).toBe(verdict);
  });

  test('a run is overruled only on the browser where it disagrees, so a new failure reopens it', async () => {
    const cwd = scratch(tested(...split));
    await record(cwd, 'reconcile T --outcome pass --reason why');
    expect(recordsIn(cwd).reconciliations).toMatchObject([
      { browser: 'x', runs: ['B'] },
      { browser: 'y', runs: ['A'] },
    ]);
    expect(statusOf(cwd, 'contradiction:T')).toBeUndefined();
    writeFiles(cwd, tested(...split, run('C', on('x', 'fail'))));
    expect(statusOf(cwd, 'contradiction:T')).toBe('open');
    expect((await record(cwd, 'reconcile T --outcome pass --reason why')).stdout).toContain('is cleared');
  });

  test('--browser leaves the others open, to be settled another way', async () => {
    const cwd = scratch(tested(...split));
    expect((await record(cwd, 'reconcile T --outcome fail --reason why --browser x')).stdout).toContain('still open');
    expect((await record(cwd, 'reconcile T --outcome pass --reason why')).stdout).toContain('is cleared');
  });
});

describe('waive', () => {
  const WAIVE = 'waive unsupported-obligation:O --reason why --until';
  const listing = (...tests: string[]) => project({ obligations: [{ id: 'O', tests }] });

  test('a waiver lapses when the finding comes to concern another test', async () => {
    const cwd = scratch(listing('T'));
    expect((await record(cwd, `${WAIVE} 2026-10-01`)).stdout).toContain('unsupported-obligation:O is waived.');
    writeFiles(cwd, listing('T', 'U'));
    expect(statusOf(cwd, 'unsupported-obligation:O')).toBe('open');
  });

  test.each([
    ['2026-09-10', '2026-09-10T23:59:59.999Z'],
    ['2026-09-11T00:00:00Z', '2026-09-11T00:00:00Z'],
    ['2026-09-10T17:00+02:00', AT],
  ])('--until %s holds through %s', async (until, written) => {
    const cwd = scratch(listing('T'));
    await record(cwd, `${WAIVE} ${until}`);
    expect(recordsIn(cwd).waivers[0].until).toBe(written);
    expect(statusOf(cwd, 'unsupported-obligation:O')).toBe('waived');
  });

  test('the same waiver at another time is no clash', async () => {
    const cwd = scratch(listing('T'));
    await record(cwd, `${WAIVE} 2026-10-01`);
    expect((await bgstm(`${WAIVE} 2026-10-01 --by QA --at 2026-09-11`.split(' '), { cwd })).code).toBe(0);
  });

  test('it is refused where the assessment has no time', async () => {
    const cwd = scratch(project({ release: { id: 'R', candidate: 'c' }, obligations: [{ id: 'O' }] }));
    expect((await record(cwd, `${WAIVE} 2026-10-01`)).stderr).toContain('The assessment has no time');
  });
});

test.each([
  ['confirm REQ-001 REQ-O01', 'Did you mean "REQ-001"?'],
  ['confirm REQ-002', 'has no link to confirm'],
  ['reconcile TC-04 --outcome pass --reason why', 'Did you mean "TC-004"?'],
  ['reconcile TC-001 --outcome pass --reason why', 'has no contradiction'],
  ['reconcile TC-004 --outcome pass --reason why --browser firefx', 'Did you mean "firefox"?'],
  ['reconcile TC-004 --reason why', 'Missing required argument: outcome'],
  ['waive BUG-001 --reason why --until 2030-01-01', 'Did you mean "unverified-defect:BUG-001"?'],
  ['waive contradiction:TC-004 --reason why --until 2030-01-01', 'bgstm reconcile'],
  ['waive orphan-test:TC-011 --reason why --until 2026-09-09', 'before the time of the assessment'],
  ['waive orphan-test:TC-011 --reason why --until 2026-10-01 --as-of 2026-10-02', 'before the time of the assessment'],
  ['waive orphan-test:TC-011 --reason why --until 03/04/2030', '03/04/2030'],
])('%s is refused, and nothing is written', async (line, message) => {
  const cwd = scratchCopy(EXAMPLE);
  expect(await record(cwd, line)).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, NAME))).toBe(false);
});

describe('the file', () => {
  test.each(['version: 1\nwaivers: [', 'version: 2\n', '<<<<<<< HEAD\nversion: 1\n'])(
    'that holds %j is left untouched',
    async (broken) => {
      const cwd = scratchCopy(EXAMPLE, { [NAME]: broken });
      expect((await record(cwd, 'confirm REQ-001')).code).toBe(3);
      expect(readFileSync(join(cwd, NAME), 'utf8')).toBe(broken);
    },
  );

  test('that --records names is an error to judge by until a record creates it, and the project is left alone', async () => {
    const cwd = scratchCopy(EXAMPLE);
    const records = join(scratch(), 'new', 'decisions.yaml');
    const check = () => bgstm(['check', '--records', records], { cwd });
    expect((await check()).code).toBe(3);
    await bgstm(['confirm', 'REQ-001', '--by', 'QA', '--at', AT, '--records', records], { cwd });
    const { code, stdout } = await check();
    expect([code, stdout.includes('outdated-trace'), stdout.includes('--records')]).toEqual([2, false, true]);
    expect(readdirSync(cwd)).toEqual(readdirSync(EXAMPLE));
  });

  test('loses no record to commands that run at once', async () => {
    const cwd = scratchCopy(EXAMPLE);
    const names = ['a', 'b', 'c', 'd'];
    const confirm = (by: string) =>
      promisify(execFile)(process.execPath, [MAIN, 'confirm', 'REQ-001', '--by', by], { cwd });
    await Promise.all(names.map(confirm));
    expect(
      recordsIn(cwd)
        .confirmations.map(({ by }: { by: string }) => by)
        .sort(),
    ).toEqual(names);
  }, 60_000);
});

test('nothing is recorded for a pack that would never read it', async () => {
  const cwd = scratchCopy(join(EXAMPLE, '..', 'readiness'));
  const pack = `--pack readiness --project verification-manifest.yaml --as-of ${AT}`;
  const { code, stderr } = await record(cwd, `waive unsettled-risk:R-002 --until 2030-01-01 --reason no ${pack}`);
  expect([code, existsSync(join(cwd, NAME))]).toEqual([3, false]);
  expect(stderr).toContain('The pack readiness reads no records file.');
});
