import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { spawnNode } from '../../../support/cli';
import { ROOT, scratchCopy } from '../../../support/scratch';
import { freePort, listening } from './servers';
import { effectsOf, failure, tapping } from './tapping';

const { peerDependencies, peerDependenciesMeta } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const SECRET = 's3cret';
const KINDS = (port: number) => [
  { legacy: `stomp://lab:${SECRET}@127.0.0.1:${port}`, topic: 'orders' },
  { legacy: `kafka://127.0.0.1:${port}`, topic: 'orders' },
  { legacy: `postgres://lab:${SECRET}@127.0.0.1:${port}/shop`, state: 'SELECT 1' },
];
const firstUse = async (tap: object, limits = {}) => effectsOf(await tapping(tap, limits));

describe('opening taps', () => {
  it('only sends the request when there are none', async () => {
    expect(await (await tapping([])).around(async () => 'answer')).toEqual(['answer', []]);
  });

  it.each([
    [{ legacy: 'env:BUS', topic: 't' }, 'The variable BUS is not set'],
    [{ legacy: `amqp://lab:${SECRET}@127.0.0.1:PORT`, topic: 't' }, 'must be stomp://'],
    [{ legacy: `dbname=shop password=${SECRET}`, state: 'SELECT 1' }, 'must be stomp://'],
    [{ legacy: `postgres://lab:${SECRET}/x@127.0.0.1:PORT/shop`, state: 'SELECT 1' }, 'percent-encode'],
    [{ legacy: `postgres://lab:${SECRET}@127.0.0.1:PORT/shop?port=PORT`, state: 'SELECT 1' }, 'Write its address as'],
    [{ legacy: `kafka://lab:${SECRET}@127.0.0.1:PORT`, topic: 't' }, 'with no login'],
    [{ legacy: 'lab.db', topic: 't' }, 'A topic needs'],
    [{ legacy: 'stomp://127.0.0.1:PORT', state: 'SELECT 1' }, 'A query needs'],
    [{ legacy: 'stomp://127.0.0.1:PORT', topic: '/queue/orders' }, 'would take messages from its consumers'],
    [{ legacy: 'lab.db', outbox: 'SELECT 1', publishes_to: 'bus' }, 'publishes_to must be the id'],
    [
      { legacy: 'stomp://127.0.0.1:PORT', candidate: 'stomp://LOCALHOST:PORT', topic: 't' },
      'Both sides use one broker',
    ],
    [
      {
        legacy: 'postgres://a@127.0.0.1:PORT/shop',
        candidate: 'postgresql://b@127.0.0.1:PORT/shop',
        state: 'SELECT 1',
      },
      'Both sides use one database',
    ],
  ])('refuses %j before it connects', async (tap, detail) => {
    const connected = jest.fn();
    const { port, stop } = await listening(connected);
    const error = await tapping(JSON.parse(JSON.stringify(tap).replaceAll('PORT', `${port}`))).catch(
      (caught) => caught,
    );
    await stop();
    expect(connected).not.toHaveBeenCalled();
    expect(error).toMatchObject(failure(detail));
    expect(error.stack).not.toContain(SECRET);
  });

  it('fails when nothing listens', async () => {
    for (const tap of KINDS(await freePort()))
      await expect(firstUse(tap)).rejects.toMatchObject(failure('ECONNREFUSED'));
  });

  it('fails at the limit when a server says nothing', async () => {
    const { port, stop } = await listening();
    for (const tap of KINDS(port)) {
      await expect(firstUse(tap, { boot_ms: 200 })).rejects.toMatchObject(failure('raise limits.boot_ms'));
    }
    await stop();
  });

  it("keeps a password out of a broker's refusal", async () => {
    const { port, stop } = await listening((socket) => socket.write(`ERROR\nmessage:Bad passcode ${SECRET}\n\n\0`));
    await expect(firstUse(KINDS(port)[0])).rejects.toMatchObject(failure('The broker said: Bad passcode ***.'));
    await stop();
  });
});

describe('the clients of taps', () => {
  const clients = Object.keys(peerDependencies);

  it('are optional, and absent from our declarations', () => {
    expect(peerDependenciesMeta).toEqual(Object.fromEntries(clients.map((name) => [name, { optional: true }])));
    const files = globSync('dist/**/*.d.ts', { cwd: ROOT, absolute: true });
    const imports = new RegExp(`(from |import\\()["'](${clients.join('|')})["']`);
    expect(files.some((file) => file.endsWith('kafka.d.ts'))).toBe(true);
    expect(files.filter((file) => imports.test(readFileSync(file, 'utf8')))).toEqual([]);
  });

  it('are named, with the command that installs them, when they are absent', async () => {
    const taps = [...KINDS(await freePort()), { legacy: 'lab.db', state: 'SELECT 1' }];
    const script = `(async () => {
      for (const tap of ${JSON.stringify(taps)}) {
        const adapter = { taps: [{ id: 'it', candidate: 'other.db', ...tap }], limits: { boot_ms: 60000 } };
        await require('./parity/lab/taps/taps').openTaps({ root: '.' }, adapter, 'legacy', {})
          .then((taps) => taps.around(async () => {})).catch((error) => console.log(error.detail));
      }
    })()`;
    const { stdout } = spawnNode(['-e', script], {
      cwd: scratchCopy(join(ROOT, 'dist/facts')),
      env: { NODE_PATH: '' },
    });
    const named = [...stdout.matchAll(/run: npm install (.*) \(/g)].flatMap(([, names]) => names.split(' '));
    const majors = clients.map((name) => `${name}@${/\d+/.exec(peerDependencies[name])![0]}`);
    expect(named.sort()).toEqual(majors.sort());
  });
});
