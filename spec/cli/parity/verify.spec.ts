import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '../../support/cli';
import { rig, type Asked } from './replay-rig';

const reads = (count: number) => Array.from({ length: count }, (_, id) => `GET /orders/${id}`);
const echo = ({ line }: Asked) => ({ json: { line } });
const never = new Promise<never>(() => {});
const because = (code: string) => ({ code: 2, verdict: 'UNVERIFIABLE', reason: expect.stringMatching(`^${code}: `) });

describe('the contract', () => {
  test('has exactly its fields', async () => {
    const { code, ...contract } = await (await rig(echo, reads(2))).verify();
    expect([code, contract]).toEqual([
      0,
      {
        verdict: 'PARITY',
        unit_id: 'unit',
        adapter: 'shop',
        fixture_class: 'http',
        evidence_bundle_uri: expect.stringMatching(/^file:/),
        normalization_ledger_ref: expect.stringMatching(/[0-9a-f]{64}/),
        counterexample: null,
        reason: null,
        generated_at: expect.stringMatching(/^\d{4}-.*Z$/),
      },
    ]);
    expect(existsSync(fileURLToPath(contract.evidence_bundle_uri))).toBe(true);
  });

  test('shows a difference, with exit 1', async () => {
    const { verify } = await rig(({ side }) => ({ json: { side, total: 1 } }), reads(1));
    expect(await verify()).toMatchObject({ code: 1, verdict: 'DIVERGED', reason: null, counterexample: {} });
  });

  test.each([
    ['an unknown unit', 'other', {}],
    ['no key', 'unit', { BGSTM_PARITY_KEY: '' }],
  ])('is not printed for %s', async (_, unit, env) => {
    const { parity } = await rig(echo, reads(1));
    expect(await parity(['verify', unit], env)).toMatchObject({ code: 3, stdout: '' });
  });
});

describe('a run is UNVERIFIABLE', () => {
  test('and sends nothing under another key, unapproved or other masking, or with no fixture', async () => {
    const { verify, configure, parity, lines } = await rig(echo, reads(1));
    expect(await verify({ BGSTM_PARITY_KEY: 'another-key-0123456789' })).toMatchObject(because('wrong_key'));
    configure({ requests: ['GET /customers'] });
    expect(await verify()).toMatchObject(because('no_fixture'));
    configure({ adapter: { mask: [{ path: '$.line' }] } });
    expect(await verify()).toMatchObject(because('masking_not_approved'));
    await parity(['approve', 'shop', '--by', 'security']);
    expect(await verify()).toMatchObject(because('masking_changed'));
    expect([...lines('legacy'), ...lines('candidate')]).toEqual([]);
  });

  test.each([
    ['change', '2'],
    ['are edited and put back', '1'],
  ])("if the candidate's files %s during it", async (_, content) => {
    const { root, verify } = await rig(({ isReplay }) => {
      if (isReplay) writeFiles(root, { 'src/app.js': content });
      return {};
    }, reads(1));
    expect(await verify()).toMatchObject(because('candidate_changed'));
  });

  test('if both sides refuse what was recorded as accepted', async () => {
    const { verify } = await rig(({ isReplay }) => ({ status: isReplay ? 401 : 200 }), reads(1));
    expect(await verify()).toMatchObject(because('status_unlike_recorded'));
  });

  test('after three timeouts, whatever the number of fixtures', async () => {
    const service = ({ side }: Asked) => (side === 'candidate' ? never : {});
    const { verify, transcript, lines } = await rig(service, reads(60), { adapter: { limits: { response_ms: 300 } } });
    expect(await verify()).toMatchObject(because('response_timeout'));
    expect(transcript()).toHaveLength(3);
    expect(lines('candidate').length).toBeLessThan(12);
  });
});

describe('reads', () => {
  test('go eight at a time at most, and are kept in the order of recording', async () => {
    let [underWay, most] = [0, 0];
    const { verify, transcript } = await rig(async ({ side, line, isReplay }) => {
      if (side === 'legacy') return {};
      most = Math.max(most, ++underWay);
      await sleep(isReplay && line.endsWith('0') ? 80 : 10);
      underWay--;
      return {};
    }, reads(20));
    expect(await verify()).toMatchObject({ code: 0 });
    expect(transcript().map(({ steps }) => `GET ${steps[0].request.target}`)).toEqual(reads(20));
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(8);
  });

  test('see the seeded state, also after a run that wrote', async () => {
    const service = ({ since }: Asked) => ({ status: since.slice(0, -1).includes('DELETE /orders/1') ? 404 : 200 });
    const { verify, lines } = await rig(service, [
      'GET /orders/1',
      'DELETE /orders/1',
      '---',
      'DELETE /orders/1',
      'GET /a',
    ]);
    expect([await verify(), await verify()]).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(lines('candidate').slice(0, 4)).toEqual(['GET /orders/1', 'DELETE /orders/1', 'DELETE /orders/1', 'GET /a']);
  });

  test('follow no redirect', async () => {
    const { verify, lines } = await rig(() => ({ status: 302, headers: { location: '/elsewhere' } }), reads(1));
    expect([(await verify()).code, lines('legacy')]).toEqual([0, reads(1)]);
  });

  test.each([
    ['its own origin', '/orders', 0],
    ['its own origin and another path', '/other', 1],
    ['a longer port', '0/orders', 1],
  ])('compare a link to %s', async (_, rest, code) => {
    const { verify } = await rig(({ side, origin }) => {
      const link = origin + (side === 'legacy' ? '/orders' : rest);
      const json = { link, login: `/login?back=${encodeURIComponent(link)}` };
      return { headers: { location: link, link: `<${link}>; rel="next"` }, json };
    }, reads(1));
    expect(await verify()).toMatchObject({ code });
  });
});

describe('a scenario', () => {
  const STEPS = ['POST /orders', 'POST /payments', 'GET /report'];

  test('that writes is not sent without a reset', async () => {
    const lab = (side: string) => (side === 'candidate' ? { reset: undefined } : {});
    const { verify, lines } = await rig(echo, STEPS, { lab });
    expect([await verify(), lines('legacy')]).toMatchObject([because('no_reset'), []]);
  });

  test('is not sent if the reset fails', async () => {
    const { verify, lines } = await rig(echo, STEPS, { lab: () => ({ reset: ['false'] }) });
    expect([await verify(), lines('legacy')]).toMatchObject([because('reset_failed'), []]);
  });

  test('ends after the last step of the unit', async () => {
    const { verify, lines } = await rig(echo, STEPS, { requests: ['POST /payments'] });
    expect([(await verify()).code, lines('candidate')]).toEqual([0, STEPS.slice(0, 2)]);
  });

  test.each([
    ['compared', '* /**', 1],
    ['only prepares', 'GET /report', 2],
  ])('ends at a refused step that is %s', async (_, pattern, code) => {
    const service = ({ side }: Asked) => ({ status: side === 'candidate' ? 500 : 200 });
    const { verify, lines } = await rig(service, STEPS, { requests: [pattern] });
    expect([(await verify()).code, lines('legacy'), lines('candidate')]).toEqual([code, [STEPS[0]], [STEPS[0]]]);
  });

  test('sends a write that times out once, and nothing after it', async () => {
    const service = ({ side }: Asked) => (side === 'candidate' ? never : {});
    const adapter = { limits: { response_ms: 300 } };
    const { verify, lines } = await rig(service, [...STEPS, '---', 'PUT /other'], { adapter });
    expect([await verify(), lines('candidate')]).toMatchObject([because('response_timeout'), [STEPS[0]]]);
  });

  test("uses each side's own id and cookie, and leaves an equal number alone", async () => {
    const service = ({ side, line, isReplay }: Asked) => {
      if (line !== 'POST /orders') return {};
      const cookie = isReplay ? `${side}-0123456789` : 'recorded-0123456789';
      return {
        headers: { 'set-cookie': `sid=${cookie}; HttpOnly` },
        json: { id: side === 'legacy' ? 1 : 'x9', ok: true },
      };
    };
    const steps = [
      'POST /orders',
      {
        line: 'PUT /customers/1/orders/1?page=1',
        json: { orderId: 1, quantity: 1 },
        headers: { cookie: 'sid=recorded-0123456789' },
      },
    ];
    const { verify, seen } = await rig(service, steps, { requests: ['PUT /**'] });
    expect(await verify()).toMatchObject({ code: 0 });
    expect([seen.legacy[1], seen.candidate[1]].map(({ line, body, headers }) => [line, body, headers.cookie])).toEqual([
      ['PUT /customers/1/orders/1?page=1', '{"orderId":1,"quantity":1}', 'sid=legacy-0123456789'],
      ['PUT /customers/1/orders/x9?page=1', '{"orderId":"x9","quantity":1}', 'sid=candidate-0123456789'],
    ]);
  });

  test('uses the token of its login step', async () => {
    const service = ({ side, line, isReplay }: Asked) =>
      line === 'POST /login' ? { json: { access_token: `${isReplay ? side : 'recorded'}-token-42` } } : {};
    const steps = ['POST /login', { line: 'GET /me', headers: { authorization: 'Bearer recorded-token-42' } }];
    const { verify, seen } = await rig(service, steps, { requests: ['GET /me'] });
    expect([(await verify()).code, seen.candidate[1].headers.authorization]).toEqual([0, 'Bearer candidate-token-42']);
  });
});

describe('a masked value', () => {
  const stored = (root: string) =>
    readdirSync(join(root, '.bgstm'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
      .join();

  test('in the body of a write is made up, the same for both sides and for later steps', async () => {
    const json = { email: 'ada@corp.test', card: '5555555555554444', cvv: '987', iban: 'GB82WEST12345698765432' };
    const service = ({ body }: Asked) => ({ json: { ...JSON.parse(body || '{}'), cvv: undefined } });
    const { verify, seen, lines } = await rig(service, [
      { line: 'POST /users', json },
      'GET /users?email=ada%40corp.test',
    ]);
    expect(await verify()).toMatchObject({ code: 0 });
    const sent = JSON.parse(seen.legacy[0].body);
    expect(seen.candidate[0].body).toBe(seen.legacy[0].body);
    expect(Object.values(sent).filter((value) => Object.values(json).includes(value as string))).toEqual([]);
    expect(require('card-validator').number(sent.card).isValid).toBe(true);
    expect(require('ibantools').isValidIBAN(sent.iban)).toBe(true);
    expect(lines('candidate')[1]).toBe(`GET /users?email=${encodeURIComponent(sent.email)}`);
  });

  test.each([
    ['a header', { line: 'GET /me', headers: { authorization: 'Bearer recorded-token-42' } }, 'live-value-77'],
    ['a cookie', { line: 'GET /me', headers: { cookie: 'session=recorded-token-42' } }, 'live-value-77'],
    ['a query', 'GET /me?token=recorded-token-42', 'live-value-77'],
    ['a path', 'GET /users/ada@corp.test', 'live-value-77@corp.test'],
    ['a body', { line: 'POST /login', json: { password: 'recorded-token-42' } }, 'live-value-77'],
  ])('in %s is unresolved until its remedy is followed, and is never stored', async (_, step, value) => {
    const service = ({ line, headers, body }: Asked) => ({
      json: { got: [line, headers.cookie, headers.authorization, body] },
    });
    const { root, verify, configure, seen } = await rig(service, [step]);
    const unresolved = await verify();
    expect([unresolved, seen.legacy]).toMatchObject([because('unresolved_placeholder'), []]);
    const [, key] = /Add "(.*?)"/.exec(unresolved.reason)!;
    configure({ lab: () => ({ credentials: { [key]: 'VALUE' } }) });
    expect((await verify()).reason).toMatch(/VALUE, which is not set/);
    expect(await verify({ VALUE: value })).toMatchObject({ code: 0 });
    expect(JSON.stringify(seen.candidate)).toContain('live-value-77');
    expect(stored(root)).not.toMatch(/live-value-77|recorded-token-42/);
  });
});

describe('self-check', () => {
  test('resets between its two passes, and leaves the candidate alone', async () => {
    const { parity, lines } = await rig(({ since }) => ({ json: { id: since.length } }), ['POST /orders']);
    expect(await parity(['self-check'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^shop: PARITY/) });
    expect([lines('legacy'), lines('candidate')]).toEqual([['POST /orders', 'POST /orders'], []]);
  });

  test('adds no entry, and proposes commands that a shell runs as they stand', async () => {
    let served = 0;
    const service = () => ({
      headers: { 'x-trace': `${served++}` },
      json: { total: 1, rows: [{ "it's $HOME": served, n: 1 }] },
    });
    const { parity, store, verify } = await rig(service, reads(2));
    const { code, stdout } = await parity(['self-check', 'shop']);
    expect([code, store.log().filter(({ event }) => event === 'exclusion')]).toEqual([1, []]);
    const proposals = stdout.match(/bgstm parity exclude .*/g)!;
    expect(proposals).toHaveLength(2);
    for (const line of proposals) {
      const script = `bgstm() { printf '%s\\n' "$@"; }; AUTHOR=author REVIEWER=reviewer; ${line}`;
      const [, ...args] = spawnSync('sh', ['-c', script], { encoding: 'utf8' }).stdout.trimEnd().split('\n');
      expect(args.join(' ')).toContain('--request GET /orders/*');
      expect(await parity(args)).toMatchObject({ code: 0 });
    }
    expect(await verify()).toMatchObject(because('ledger_unchecked'));
    expect([await parity(['self-check']), await verify()]).toMatchObject([{ code: 0 }, { code: 0 }]);
  });

  test('proposes nothing for a body that varies whole', async () => {
    let served = 0;
    const { stdout } = await (await rig(() => ({ json: [served++] }), reads(1))).parity(['self-check']);
    expect(stdout).toContain('GET /orders/*: the body varies');
    expect(stdout).not.toContain('exclude');
  });
});
