import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, writeFiles } from '../../support/cli';
import { answer, PROJECT, step, storedRuns } from './stored-runs';

const DIVERGENCE = 'divergence:get-order/$.items[*].price/value';
const order = (at, price) => JSON.stringify({ at, items: [{ price }, { price }] });

function verified(price, yaml = PROJECT) {
  const lab = storedRuns(['/orders/1', '/orders/2'], yaml);
  lab.exclude({ path: '$.at', reason: 'The clock' });
  lab.selfCheck();
  lab.verify(...['/orders/1', '/orders/2'].map((target) => step(order(1, 'ten'), order(2, price), target)));
  return lab;
}

async function assessed(lab, ...args) {
  const { code, stdout } = await lab.run('check', '--format', 'json', ...args);
  const { verdict, findings, obligations } = JSON.parse(stdout);
  return { code, verdict, obligations, findings: findings.map(({ finding_id }) => finding_id) };
}

test('there is one finding for each unit and distinct difference', async () => {
  const lab = verified('nine', `${PROJECT}  - { id: list, adapter: orders, class: read, requests: ['GET /orders'] }\n`);
  expect(await assessed(lab)).toEqual({
    code: 1,
    verdict: 'DIVERGED',
    obligations: [
      { id: 'get-order', status: 'DIVERGED' },
      { id: 'list', status: 'UNVERIFIABLE' },
    ],
    findings: [DIVERGENCE, 'unverifiable:list', 'uncaptured-traffic:orders'],
  });
});

test('an idle entry, a refused one and a legacy fault are reported, and do not block', async () => {
  const lab = storedRuns();
  const [idle, refused] = [{ header: 'etag' }, { header: 'age', reviewer: 'ann' }].map(lab.exclude);
  const delivering = (times) => ({ ...answer('{}'), effects: [{ tap: 'out', json: '{}', deliveries: [times] }] });
  expect(lab.selfCheck(step(delivering(2), delivering(2))).verdict).toBe('PARITY');
  lab.verify(step(delivering(2), delivering(1)));
  expect(await assessed(lab)).toMatchObject({
    code: 0,
    verdict: 'PARITY',
    findings: [
      `refused-entry:${refused}`,
      'legacy-delivery:get-order',
      `unused-entry:${idle}`,
      'uncaptured-traffic:orders',
    ],
  });
});

test('a stale run is unverifiable, whatever it showed', async () => {
  const lab = verified('nine');
  writeFiles(lab.cwd, { 'app.js': 'two' });
  const { code, stdout } = await lab.run('check');
  expect(code).toBe(2);
  expect(stdout).toContain('The candidate files changed since run 4.');
  expect(stdout).not.toContain('divergence:');
});

test('the proof of parity cites the entry, its reason and its reviewer', async () => {
  const { stdout } = await verified('ten').run('explain', 'verdict("PARITY")');
  expect(stdout).toContain('entry 2, reviewed by bob, excuses $.at (4.1): The clock');
  expect(stdout).toContain('log/00000002.json');
});

test('why-not names the difference that has no excuse', async () => {
  const { stdout } = await verified('nine').run('explain', 'gate_open("get-order")');
  expect(/Root causes(.*?)\n\n/s.exec(stdout)?.[1]).toContain('$.items[*].price');
});

test('what-if shows what rests on an entry', async () => {
  const { findings } = await assessed(verified('ten'), '--without', 'entry("2")');
  expect(findings).toContain('divergence:get-order/$.at/value');
});

test('a waiver does nothing for a divergence', async () => {
  const waiver = 'waiver_in_force("divergence", "get-order/$.items[*].price/value", "ann", "2099-01-01", "Later")';
  expect(await assessed(verified('nine'), '--assume', waiver)).toMatchObject({ verdict: 'DIVERGED' });
});

test.each(['text', 'html', 'markdown', 'sarif', 'junit'])('the %s report holds the divergence', async (format) => {
  const { code, stdout, stderr } = await verified('<b>nine</b>').run('check', '--format', format);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(stdout).toMatch(/get-order differs from the legacy side/);
  if (format === 'html' || format === 'junit') expect(stdout).not.toContain('<b>nine');
});

test('the second back end agrees', async () => {
  expect(await assessed(verified('nine'), '--engine', 'datalogui')).toMatchObject({ code: 1, verdict: 'DIVERGED' });
});

test('a sealed bundle is verified without the store', async () => {
  const { cwd, run } = verified('ten');
  expect(await run('seal', '--output', 'sealed.json')).toMatchObject({ code: 0 });
  rmSync(join(cwd, '.bgstm'), { recursive: true });
  expect(await bgstm(['verify', 'sealed.json'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('PARITY'),
  });
});
