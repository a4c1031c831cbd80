import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bootLab } from '../../../facts/parity/lab/boot';
import { Client } from '../../../facts/parity/lab/client';
import { readProject } from '../../../facts/parity/read-project';
import { fixtureSet } from '../../../facts/parity/state';
import { ParityStore } from '../../../facts/parity/store';
import { bgstm, MAIN, scratch, writeFiles } from '../../support/cli';
import { freeUrl, serveHttp, until } from '../../support/loopback';

jest.setTimeout(60_000);

const KEY = '0123456789abcdef0123456789abcdef';
const env = { BGSTM_PARITY_KEY: KEY, PATH: process.env.PATH!, LEGACY_PASS: 'open sesame' };
const NODE = process.execPath;
const DIGEST = `sha256:${'ab'.repeat(32)}`;

const SERVER = `const fs = require('fs');
fs.writeFileSync('seen', JSON.stringify({ args: process.argv.slice(2), key: process.env.BGSTM_PARITY_KEY }));
require('http').createServer((request, response) => {
  const { status = 200, body = {} } = fs.existsSync('answer.json') ? JSON.parse(fs.readFileSync('answer.json')) : {};
  response.writeHead(request.url === '/health' ? 200 : status, { 'content-type': 'application/json' });
  response.end(JSON.stringify(body).replace('RANDOM', Math.random().toString(36).slice(2, 10)));
}).listen(fs.readFileSync('port', 'utf8'), '127.0.0.1');`;
const PARENT = `require('child_process').spawn(process.execPath, ['server.js'], { stdio: 'inherit' });`;

async function labOf(legacy: object, files = {}, more = {}) {
  const url = await freeUrl();
  const adapter = {
    id: 'orders',
    legacy: { url, ...legacy },
    candidate: { url: await freeUrl(), files: ['port'] },
    ...more,
  };
  const cwd = scratch({
    'parity.yaml': {
      version: 1,
      adapters: [adapter],
      units: [{ id: 'all', adapter: 'orders', class: 'read', requests: ['GET /**'] }],
    },
    'server.js': SERVER,
    'parent.js': PARENT,
    // It stands in for a container engine.
    docker: `#!${NODE}\n${SERVER}`,
    port: new URL(url).port,
    ...files,
  });
  chmodSync(join(cwd, 'docker'), 0o755);
  const project = readProject(join(cwd, 'parity.yaml'));
  const log = () => new ParityStore(project).log();
  const request = { method: 'GET', target: '/', headers: [], body: Buffer.alloc(0) };
  return {
    url,
    cwd,
    project,
    log,
    run: (...args: string[]) => bgstm(['parity', ...args], { cwd, env }),
    seen: () => existsSync(join(cwd, 'seen')) && JSON.parse(readFileSync(join(cwd, 'seen'), 'utf8')),
    isUp: () => new Client(url, project.adapters[0].limits).send(request, true).then(Boolean, () => false),
  };
}

const smoke = { path: '/health', status: 200 };
const failed = (words: string | RegExp) => ({ code: 2, stdout: expect.stringMatching(words) });

describe('parity lab', () => {
  it('boots with no shell and no key, logs its pins, and stops', async () => {
    const lab = await labOf({ start: [NODE, 'server.js', '$PATH; *'], pins: ['*.lock'], smoke }, { 'a.lock': 'a' });
    const digest = `sha256:${createHash('sha256').update('a').digest('hex')}`;
    expect(await lab.run('lab', 'orders')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${digest}  a.lock\n`),
    });
    expect(lab.seen()).toEqual({ args: ['$PATH; *'] });
    expect(lab.log()).toMatchObject([{ event: 'boot', pins: { 'a.lock': digest }, milliseconds: expect.any(Number) }]);
    expect(await lab.isUp()).toBe(false);
    writeFiles(lab.cwd, { 'a.lock': 'b' });
    expect((await lab.run('lab', 'orders')).stdout).toContain('a.lock (changed since entry 1)');
  });

  it('logs a failure with its date and masked output', async () => {
    const script =
      'console.error("zoe@example.com", process.env.LEGACY_PASS, "\\x1b[2J gem build error"); process.exit(7)';
    const lab = await labOf({ start: [NODE, '-e', script], credentials: { 'header:x-pass': 'LEGACY_PASS' } });
    const result = await lab.run('lab', 'orders');
    expect(result).toMatchObject(failed(/^Entry 1, 20\d\d-.*exited with 7.*\| \{\{email:.*gem build error/s));
    expect(lab.log()).toMatchObject([{ failure: { reason: 'lab_boot_failed' } }]);
    expect(result.stdout + JSON.stringify(lab.log())).not.toMatch(/zoe|sesame/);
    expect(result.stdout).not.toContain('\x1b');
  });

  it.each([
    ['a program that is not there', { start: ['./absent'] }, 'could not be started'],
    ['a command that ends', { start: [NODE, '-e', '0'] }, 'stay in the foreground'],
    ['a pin that is not there', { start: [NODE, 'server.js'], pins: ['absent.lock'] }, 'absent.lock'],
    ['a side that is down', {}, 'lab_unreachable'],
  ])('fails for %s', async (_, legacy, words) => {
    expect(await (await labOf(legacy)).run('lab', 'orders')).toMatchObject(failed(words));
  });

  it('gives up at limits.boot_ms, and fails a smoke test with another status', async () => {
    const slow = await labOf({ start: [NODE, '-e', 'setInterval(Date, 99)'] }, {}, { limits: { boot_ms: 200 } });
    expect(await slow.run('lab', 'orders')).toMatchObject(failed('not ready in 200 ms'));
    const ill = await labOf({ url: await serveHttp((_, response) => response.writeHead(503).end()), smoke });
    expect(await ill.run('lab', 'orders')).toMatchObject(failed('got 503, not 200'));
  });

  it('does not take another process on the port for its lab', async () => {
    const lab = await labOf({
      url: await serveHttp((_, response) => response.end()),
      start: [NODE, 'server.js'],
      smoke,
    });
    expect(await lab.run('lab', 'orders')).toMatchObject(failed('another process listens'));
    expect(lab.seen()).toBe(false);
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('leaves no process of the lab after %s', async (signal) => {
    const lab = await labOf({ start: [NODE, 'parent.js'], smoke: { ...smoke, status: 204 } });
    const child = spawn(NODE, [MAIN, 'parity', 'lab', 'orders'], { cwd: lab.cwd, env, stdio: 'ignore' });
    const ended = new Promise((resolve) => child.on('exit', (_, by) => resolve(by)));
    await until(lab.isUp).finally(() => child.kill(signal));
    expect(await ended).toBe(signal);
    if (signal === 'SIGKILL') await until(async () => !(await lab.isUp()));
    expect([await lab.isUp(), lab.log()]).toEqual([false, []]);
  });

  it('does not vouch for a lab that died after its boot', async () => {
    const dying = `${SERVER}\nsetInterval(() => fs.existsSync('die') && process.exit(9), 10);`;
    const { project, cwd, isUp } = await labOf(
      { start: [NODE, 'server.js'], reset: [NODE, '-e', '0'] },
      { 'server.js': dying },
    );
    const lab = await bootLab(project, project.adapters[0], 'legacy', env);
    writeFiles(cwd, { die: '' });
    await until(async () => !(await isUp()));
    await expect(lab.reset()).rejects.toMatchObject({ reason: 'reset_failed' });
    await expect(lab.stop()).rejects.toMatchObject({ detail: expect.stringContaining('did not stay up') });
  });

  it('says why a reset failed', async () => {
    const url = await serveHttp((_, response) => response.end());
    const { project } = await labOf({ url, reset: [NODE, '-e', 'console.log("locked"); process.exitCode = 1'] });
    const lab = await bootLab(project, project.adapters[0], 'legacy', env);
    await expect(lab.reset()).rejects.toMatchObject({
      reason: 'reset_failed',
      detail: expect.stringContaining('locked'),
    });
  });
});

describe('the images of a lab', () => {
  const pinned = `ruby:2.4@${DIGEST}`;
  const compose = (service: string) => ({ 'compose.yaml': `services:\n  web: ${service}\n` });
  const start = (line: string) => ({ start: ['./docker', ...line.split(' ')], smoke });

  it.each([
    [`run --rm -it -p 1:1 -eA=b --name=x ${pinned} -d`, {}],
    [`--context lab container run --init ${pinned}`, {}],
    ['compose up', compose(`{ image: "${pinned}" }`)],
    [
      'compose -f a.yml --file=b.yml up',
      { 'a.yml': 'services: { a: { image: x } }', 'b.yml': `services: { a: { image: "${pinned}" } }` },
    ],
    ['compose up', { ...compose('{ build: ., image: mine }'), Dockerfile: `FROM ${pinned} AS base\nFROM base\n` }],
  ])('are logged for docker %s', async (line, files) => {
    const lab = await labOf(start(line), files);
    expect((await lab.run('lab', 'orders')).code).toBe(0);
    expect(lab.seen()).toEqual({ args: line.split(' ') });
    expect(lab.log()).toMatchObject([{ pins: { 'image:ruby:2.4': DIGEST } }]);
  });

  it.each([
    ['run ruby', {}, 'image ruby in its command'],
    [`run -e A=${pinned} --rm ruby:2.4 ${pinned}`, {}, 'image ruby:2.4 in its command'],
    ['run ruby@sha256:abc', {}, 'not pinned'],
    [`run -d ${pinned}`, {}, 'detached'],
    ['compose up --wait', compose(`{ image: "${pinned}" }`), 'detached'],
    ['compose up', {}, 'no compose file'],
    ['compose up', compose('{ image: "ruby:latest" }'), 'ruby:latest in compose.yaml'],
    ['compose up', compose('{ image: "${IMAGE}" }'), 'not pinned'],
    ['compose up', { 'compose.yaml': 'x-a: &a { image: ruby }\nservices: { web: { <<: *a } }' }, 'image ruby'],
    [
      'compose up',
      { 'compose.yaml': 'include: [a/b.yml]', 'a/b.yml': 'services: { a: { image: pg } }' },
      'pg in a/b.yml',
    ],
    [
      'compose up',
      { ...compose('{ extends: { file: b.yml, service: a } }'), 'b.yml': 'services: { a: { image: pg } }' },
      'pg in b.yml',
    ],
    [
      'compose up',
      { ...compose(`{ image: "${pinned}" }`), 'compose.override.yaml': 'services: { web: { image: pg } }' },
      'image pg',
    ],
    ['compose up', { ...compose('{ build: . }'), Dockerfile: 'from ruby:2\n' }, 'ruby:2 in Dockerfile'],
  ])('keep docker %s from starting', async (line, files, words) => {
    const lab = await labOf(start(line), files);
    expect(await lab.run('lab', 'orders')).toMatchObject(failed(words));
    expect(lab.seen()).toBe(false);
  });

  it('are found in the line of a shell', async () => {
    const lab = await labOf({ start: ['sh', '-c', 'cd . && ./docker run --rm ruby'] });
    expect(await lab.run('lab', 'orders')).toMatchObject(failed('image ruby'));
  });
});

describe('parity lab --refresh', () => {
  it('tells a current lab, noise, a changed legacy side and a rotten recipe apart, and keeps the fixtures', async () => {
    const lab = await labOf({ start: [NODE, 'server.js'], smoke });
    const headers = [{ name: 'content-type', value: 'application/json' }];
    const response = { status: 200, headers, content: { text: '{"total":1,"trace":"a"}' } };
    const entries = [{ request: { method: 'GET', url: `${lab.url}/orders/1`, headers: [] }, response }];
    const refresh = async (answer: object) => {
      writeFiles(lab.cwd, { 'answer.json': answer });
      const { code, stdout } = await lab.run('lab', 'orders', '--refresh');
      return [code, (lab.log().at(-1) as { refresh?: string }).refresh, stdout];
    };
    const says = expect.stringContaining;
    await lab.run('approve', 'orders', '--by', 'reviewer');
    expect(await refresh({})).toEqual([2, undefined, says('no_fixture')]);
    writeFiles(lab.cwd, { 'a.har': { log: { entries } } });
    await lab.run('record', 'orders', '--har', 'a.har');
    const before = fixtureSet(lab.log(), lab.project.adapters[0]);

    expect(await refresh({ body: { trace: 'a', total: 1 } })).toEqual([0, 'current', says('1 fixture')]);
    const noisy = { body: { total: 1, trace: 'RANDOM' } };
    expect(await refresh(noisy)).toEqual([2, undefined, says('legacy_inconsistent')]);
    await lab.run(
      'exclude',
      'orders',
      '--path',
      '$.trace',
      '--reason',
      'random',
      '--by',
      'author',
      '--reviewer',
      'reviewer',
    );
    expect(await refresh(noisy)).toEqual([0, 'current', says('current')]);
    expect(await refresh({ body: { total: 2, trace: 'RANDOM' } })).toEqual([
      1,
      'legacy-changed',
      says('was 1, and is 2'),
    ]);
    expect(await refresh({ status: 404 })).toEqual([1, 'legacy-changed', says('404, not the recorded 200')]);
    writeFiles(lab.cwd, { 'server.js': 'require("a-gem-that-is-gone")' });
    expect(await refresh({})).toEqual([2, 'recipe-rotten', says('a-gem-that-is-gone')]);
    expect(fixtureSet(lab.log(), lab.project.adapters[0])).toEqual(before);
  });
});
