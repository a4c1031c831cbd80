import { execFile, execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ROOT, scratch, writeFiles } from '../support/cli';

jest.setTimeout(120_000);

const read = (...path: string[]) => fs.readFileSync(join(...path), 'utf8');
const [workflowText, gitlabText] = Array.from(
  read(ROOT, 'docs/ci.md').matchAll(/^```yaml\n([^]*?)^```/gm),
  ([, text]) => text,
);
const actionText = read(ROOT, 'cli/action/action.yml');
const [workflow, gitlab, action] = [workflowText, gitlabText, actionText].map((text) => parse(text));

/** Stand-ins. `npm test` reports the tests of tests.txt, and gh answers from the folder $HUB, two items to a page. */
const PROGRAMS = {
  npm: `
    if (args[0] === 'ci') { fs.mkdirSync('node_modules', { recursive: true }); fs.symlinkSync(env.PACKAGE, 'node_modules/bgstm'); process.exit(); }
    const { SKIP, FAIL } = env;
    const tests = fs.readFileSync('tests.txt', 'utf8').trim().split('\\n').filter((name) => name !== SKIP);
    const cases = tests.map((name) => '<testcase classname="shop" name="' + name + '">' + (name === FAIL ? '<failure/>' : '') + '</testcase>');
    fs.writeFileSync('junit.xml', '<testsuite name="shop">' + cases.join('') + '</testsuite>');
    process.exit(FAIL ? 1 : 0);`,
  npx: `process.exit(require('child_process').spawnSync('node', ['node_modules/bgstm/dist/cli/main.js', ...args.slice(1)], { stdio: 'inherit' }).status);`,
  gh: `
    const fail = (text) => { console.error(text); process.exit(1); };
    const flag = (name) => args.find((each) => each.startsWith('--' + name + '=')).slice(name.length + 3);
    const runs = JSON.parse(fs.readFileSync(env.HUB + '/runs.json', 'utf8'));
    const pages = (key, items) => console.log(JSON.stringify([items.slice(0, 2), items.slice(2)].map((page) => ({ [key]: page }))));
    const asset = (tag) => env.HUB + '/releases/' + tag + '/bgstm-captures.tgz';
    const routes = [
      [/^api .*runs.(\\d+).jobs.filter=all.* --paginate --slurp$/, (id) => pages('jobs', runs[id].jobs)],
      [/^api .*runs.(\\d+).artifacts.* --paginate --slurp$/, (id) => pages('artifacts', runs[id].artifacts)],
      [/^api .*runs.head_sha=(\\w+)&event=push/, (sha) => pages('workflow_runs', runs.filter((run) => run.sha === sha))],
      [/^api .*releases.tags.(.*)/, (tag) => fs.existsSync(asset(tag)) ? console.log('{"assets":[{"name":"bgstm-captures.tgz"}]}') : fail('gh: Not Found (HTTP 404)')],
      [/^release create (\\S+) (\\S+)/, (tag, file) => fs.cpSync(file, asset(tag))],
      [/^release download .* --output=- -- (.*)/, (tag) => process.stdout.write(fs.readFileSync(asset(tag)))],
      [/^run download (\\d+)/, (id) => {
        const live = runs[id].artifacts.filter(({ name, expired }) => !expired && name.startsWith(flag('pattern').slice(0, -1)));
        if (live.length === 0) fail('no valid artifacts found to download');
        for (const { name } of live) fs.cpSync(env.HUB + '/' + name, flag('dir') + '/' + name, { recursive: true });
      }],
    ];
    const line = args.join(' ');
    if (!env.GH_TOKEN || (env.DOWN && line.includes(env.DOWN))) fail('gh: Bad Gateway (HTTP 502)');
    const [pattern, answer] = routes.find(([each]) => each.test(line));
    answer(...pattern.exec(line).slice(1));`,
};

function programs(sources: Record<string, string>): string {
  const folder = scratch();
  for (const [name, source] of Object.entries(sources)) {
    const head = `#!${process.execPath}\nconst fs = require('fs'), { env } = process, args = process.argv.slice(2);`;
    fs.writeFileSync(join(folder, name), head + source, { mode: 0o755 });
  }
  return folder;
}

const PATH = `${programs(PROGRAMS)}:${dirname(process.execPath)}:${process.env.PATH}`;

/** Nothing of the CI that runs this suite reaches the scripts. */
function bash(script: string, cwd: string, env: object = {}): Promise<{ code: number; log: string }> {
  const options = { cwd, env: { PATH, PACKAGE: ROOT, ...env } };
  return new Promise((resolve) => {
    execFile('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 128) : 0, log: stdout + stderr }),
    );
  });
}

class Repository {
  readonly folder = scratch({ 'tests.txt': 'pays\nrefunds\n', '.gitignore': 'node_modules\njunit.xml\n' });
  private commits = 0;

  constructor() {
    this.git('init', '-q', '-b', 'main');
    this.commit();
  }

  git(...args: string[]): string {
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((each) => [
      '-c',
      each,
    ]);
    return execFileSync('git', [...settings, ...args], { cwd: this.folder, encoding: 'utf8' }).trim();
  }

  commit(tag?: string): string {
    writeFiles(this.folder, { 'shop.js': `// ${++this.commits}\n` });
    this.git('add', '.');
    this.git('commit', '-q', '-m', `Change ${this.commits}`);
    if (tag) this.git('tag', tag);
    return this.git('rev-parse', 'HEAD');
  }

  clone(): string {
    const folder = scratch();
    this.git('clone', '-q', '.', folder);
    return folder;
  }
}

/** The part of GitHub's expressions that JavaScript reads alike. */
function evaluate(expression: string, contexts: object) {
  const functions = {
    always: () => true,
    toJSON: (value) => JSON.stringify(value, null, 2),
    format: (text, value) => text.replace('{0}', value),
  };
  const scope = { ...contexts, ...functions };
  const source = expression
    .replace(/(\S+) != ''/, 'Boolean($1)')
    .replace(/inputs\.([\w-]+)/g, "inputs['$1']")
    .replace(/\.(?=[a-z_]+\b(?!\())/g, '?.');
  return new Function(...Object.keys(scope), `return ${source}`)(...Object.values(scope)) ?? '';
}

function filled(values: object = {}, contexts: object): Record<string, string> {
  const fill = (value) => String(value).replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, contexts));
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fill(value)]));
}

interface JobOptions {
  inputs?: object;
  env?: object;
  matrix?: object;
  github?: object;
}

/** Runs the jobs of the documented workflow, each in a clone of its own. */
class Hub extends Repository {
  readonly store = scratch();
  readonly runs: { id: number; sha: string; jobs: object[]; artifacts: { name: string; expired?: boolean }[] }[] = [];
  attempt = 1;

  get run() {
    return this.runs.at(-1)!;
  }

  push(tag?: string): this {
    this.runs.push({ id: this.runs.length, sha: this.commit(tag), jobs: [], artifacts: [] });
    this.attempt = 1;
    return this;
  }

  /** A job that left nothing but its state. */
  list(name: string, conclusion: string | null) {
    const job = { name, conclusion, status: conclusion ? 'completed' : 'in_progress', run_attempt: this.attempt };
    this.run.jobs.push(job);
    return job;
  }

  rerun(which: 'all' | 'failed'): void {
    this.attempt++;
    if (which === 'all') this.run.artifacts = [];
  }

  async job(id: string, options: JobOptions = {}) {
    const listed = this.list(id, null);
    writeFiles(this.store, { 'runs.json': this.runs });
    const [cwd, temporary, tag] = [this.clone(), scratch({ summary: '' }), this.git('tag', '--points-at', 'HEAD')];
    const env = {
      HUB: this.store,
      GITHUB_ACTION_PATH: join(cwd, 'node_modules/bgstm/cli/action'),
      GITHUB_JOB: id,
      GITHUB_OUTPUT: join(temporary, 'output'),
      GITHUB_REF_NAME: tag,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_RUN_ATTEMPT: this.attempt,
      GITHUB_RUN_ID: this.run.id,
      GITHUB_STEP_SUMMARY: join(temporary, 'summary'),
      ...options.env,
    };
    const github = { token: 'token', ref_type: tag ? 'tag' : 'branch', ...options.github };
    const state = { code: 0, log: '' };
    const runSteps = async (steps, inputs = {}) => {
      const contexts = { github, inputs, matrix: options.matrix ?? null, steps: {} };
      for (const step of steps) {
        if (state.code !== 0 && !step.if?.includes('always()')) continue;
        if (step.if && !evaluate(step.if, contexts)) continue;
        const given = filled(step.with, contexts);
        if (step.run) {
          fs.writeFileSync(env.GITHUB_OUTPUT, '');
          const folder = join(cwd, filled({ folder: step['working-directory'] ?? '' }, contexts).folder);
          const { code, log } = await bash(step.run, folder, { ...env, ...filled(step.env, contexts) });
          Object.assign(state, { code: state.code || code, log: state.log + log });
          const pairs = Array.from(read(env.GITHUB_OUTPUT).matchAll(/^(\w+)=(.*)/gm), (match) => match.slice(1));
          contexts.steps[step.id] = { outputs: Object.fromEntries(pairs) };
        } else if (step.uses.startsWith('actions/upload-artifact@')) {
          if (!this.upload(given)) state.code ||= 1;
        } else if (step.uses.startsWith('./')) {
          const defaults = Object.entries<{ default?: string }>(action.inputs).map(([key, input]) => [
            key,
            input.default ?? '',
          ]);
          await runSteps(action.runs.steps, {
            ...filled(Object.fromEntries(defaults), contexts),
            ...given,
            ...options.inputs,
          });
        } else expect(step.uses).toMatch(/^actions\/checkout@/);
      }
    };
    await runSteps(workflow.jobs[id].steps);
    Object.assign(listed, { status: 'completed', conclusion: state.code ? 'failure' : 'success' });
    return { ...state, cwd, summary: read(env.GITHUB_STEP_SUMMARY) };
  }

  /** As upload-artifact does, it refuses a name that is taken, and leaves out hidden files unless it is told. */
  private upload({ name, path, ...given }: Record<string, string>): boolean {
    const folder = dirname(path);
    const isSeen = fs.existsSync(folder) && (given['include-hidden-files'] === 'true' || !path.includes('/.'));
    const files = isSeen ? fs.readdirSync(folder).filter((file) => file.endsWith(basename(path).slice(1))) : [];
    if (files.length === 0) return given['if-no-files-found'] !== 'error';
    if (this.run.artifacts.some((other) => other.name === name)) return false;
    for (const file of files) fs.cpSync(join(folder, file), join(this.store, name, file));
    return this.run.artifacts.push({ name }) > 0;
  }

  records() {
    const folders = this.run.artifacts.map(({ name }) => join(this.store, name));
    return folders.flatMap((folder) => fs.readdirSync(folder).map((file) => JSON.parse(read(folder, file))));
  }
}

const CLOSED = /^## The gate is closed/;
const passed = { code: 0, summary: expect.stringMatching(/^## .* READY\n/) };
const closed = (reason: string) => ({
  code: 2,
  summary: expect.stringMatching(CLOSED),
  log: expect.stringContaining(reason),
});
const missesTest = { code: 2, log: expect.stringContaining('missing-test') };

describe('the Action', () => {
  const hasLinter = !spawnSync('actionlint', ['-version']).error;
  if (!hasLinter && !process.env.CI) process.stderr.write('Skipped actionlint: it is not on PATH.\n');

  (hasLinter || process.env.CI ? test : test.skip)('passes actionlint', () => {
    // It checks a local action's inputs but not its steps, so those are also given as a workflow's.
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
    const steps = {
      on: { workflow_call: { inputs } },
      jobs: { steps: { 'runs-on': 'ubuntu-latest', steps: action.runs.steps } },
    };
    const { folder } = new Repository();
    const lint = (text: string) => {
      writeFiles(folder, {
        '.github/workflows/test.yml': text,
        'node_modules/bgstm/cli/action/action.yml': actionText,
      });
      const { status, stdout, error } = spawnSync('actionlint', { cwd: folder, encoding: 'utf8' });
      if (error) throw error;
      return { status, stdout };
    };
    expect(lint(workflowText)).toEqual({ status: 0, stdout: '' });
    expect(lint(stringify(steps))).toEqual({ status: 0, stdout: '' });
    expect(lint(workflowText.replace('{ run:', '{ command:')).stdout).toContain('input "command" is not defined');
  });

  test('puts no expression into a shell line, and gates after any ending', () => {
    const steps = [action.runs, workflow.jobs.test, workflow.jobs.gate].flatMap((each) => each.steps);
    expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
    expect(workflow.jobs.gate).toMatchObject({ if: 'always()', needs: ['test'] });
  });

  test('passes a first release, and holds the next against it after its artifacts have expired', async () => {
    const hub = new Hub().push('v1.0.0');
    await hub.job('test');
    expect(await hub.job('gate')).toMatchObject(passed);
    hub.run.artifacts[0].expired = true;

    await hub.push('v1.1.0').job('test', { env: { SKIP: 'refunds' } });
    expect(await hub.job('gate')).toMatchObject(missesTest);
    expect(fs.readdirSync(join(hub.store, 'releases'))).toEqual(['v1.0.0']);
    expect(await hub.job('gate', { env: { DOWN: 'releases/tags' } })).toMatchObject({
      code: 3,
      log: expect.stringContaining('HTTP 502'),
    });
    writeFiles(hub.store, { 'releases/v1.0.0/bgstm-captures.tgz': 'cut off' });
    expect(await hub.job('gate')).toMatchObject({ code: 3, log: expect.stringContaining('Replace the last') });
  });

  test('keeps with a release its own captures alone, and notes when the last one kept none', async () => {
    const hub = new Hub();
    hub.commit('v0.9.0');
    await hub.push('v1.0.0').job('test');
    expect(await hub.job('gate')).toMatchObject({ ...passed, log: expect.stringMatching(/note/i) });
    await hub.push('v1.1.0').job('test');
    const { code, cwd } = await hub.job('gate');
    expect(code).toBe(0);
    expect((await bash('tar -tzf releases/v1.1.0/*.tgz | grep -c json', hub.store)).log).toBe('1\n');
    expect((await bash('git status --porcelain; ls bgstm-report', cwd)).log).toBe(
      'bgstm-captures.tgz\nfindings.sarif\nreport.html\nsummary.md\n',
    );
  });

  test("compares a pull request with its base's run", async () => {
    const hub = new Hub().push();
    await hub.job('test');
    const base = 'a$(touch${IFS}x);b';
    hub.git('branch', base);
    await hub.push().job('test', { env: { SKIP: 'refunds' } });
    expect(await hub.job('gate', { github: { base_ref: base } })).toMatchObject(missesTest);
    expect(await hub.job('gate', { github: { event: { merge_group: { base_sha: hub.runs[0].sha } } } })).toMatchObject(
      missesTest,
    );
    expect(await hub.job('gate')).toMatchObject(passed);
  });

  test("captures each cell apart, and keeps its inputs as text and the command's arguments to itself", async () => {
    const hub = new Hub().push();
    await hub.job('test', { matrix: { node: 20, flags: '', with: { db: 'pg' } } });
    await hub.job('test', { inputs: { name: '--"$(exit 1)', properties: 'python: 3.10', reports: 'junit.xml\n' } });
    await hub.job('test', { inputs: { run: 'KEY=secret npm test' } });
    await hub.job('test', { inputs: { run: 'echo ftp://secret && npm test' } });
    const { os, arch } = hub.records()[0].properties;
    expect(hub.records().map(({ name, properties }) => [name, properties])).toEqual([
      ['npm test', { os, arch, node: '20', with: '{"db":"pg"}' }],
      ['--"$(exit 1)', { os, arch, python: '3.10' }],
      ['test', { os, arch }],
      ['echo', { os, arch }],
    ]);
    expect(await hub.job('gate')).toMatchObject(passed);
  });

  describe('beside a green job', () => {
    const hub = new Hub();
    let green: string;
    beforeAll(async () => {
      await hub.push().job('test');
      green = JSON.stringify(hub.run);
    });
    beforeEach(() => Object.assign(hub, { attempt: 1, runs: [JSON.parse(green)] }));

    test.each(['failure', 'cancelled', 'timed_out'])(
      'is closed by one that ended as %s with no upload',
      async (ending) => {
        hub.list('test (<b>windows</b>)', ending);
        const result = await hub.job('gate');
        expect(result).toMatchObject(closed(`ended as ${ending}`));
        expect(result.summary).not.toContain('(<b>');
        expect(fs.existsSync(join(result.cwd, 'bgstm-report/bgstm-captures.tgz'))).toBe(false);
      },
    );

    test('is closed by one that it does not wait for', async () => {
      hub.list('slow', null);
      expect(await hub.job('gate')).toMatchObject(closed('"needs"'));
    });

    test('is closed by expired captures', async () => {
      hub.run.artifacts.push({ name: 'bgstm-captures-1-old', expired: true });
      expect(await hub.job('gate')).toMatchObject(closed('expired'));
    });

    test.each(['all', 'failed'] as const)('is closed by a red attempt, after a re-run of %s jobs', async (which) => {
      expect((await hub.job('test', { env: { FAIL: 'pays' } })).code).toBe(1);
      expect(hub.run.artifacts).toHaveLength(2);
      hub.rerun(which);
      await hub.job('test');
      expect(await hub.job('gate')).toMatchObject(closed('"test" ended as failure in attempt 1'));
    });

    test('passes when it is re-run after a failure of its own, and beside a skipped job', async () => {
      hub.list('docs', 'skipped');
      expect((await hub.job('gate', { env: { DOWN: 'jobs' } })).code).toBe(3);
      hub.rerun('failed');
      expect(await hub.job('gate')).toMatchObject(passed);
    });

    test('judges an allowed failure, and does not forget it', async () => {
      const inputs = { 'allow-failure': 'true' };
      hub.run.artifacts = [];
      expect((await hub.job('test', { inputs, env: { FAIL: 'pays' } })).code).toBe(0);
      expect(await hub.job('gate')).toMatchObject({ code: 1, summary: expect.not.stringMatching(CLOSED) });
      hub.rerun('all');
      await hub.job('test');
      expect(await hub.job('gate')).toMatchObject(closed('are gone'));
    });

    test.each(['node=22', '{ "": 1 }'])(
      'allows no failure to capture, as with the properties %s',
      async (properties) => {
        expect((await hub.job('test', { inputs: { 'allow-failure': 'true', properties } })).code).toBe(3);
      },
    );
  });

  test('does not pass a run with no captures', async () => {
    expect((await new Hub().push().job('gate')).code).toBe(2);
  });

  test('builds its own checkout once where bgstm is not installed, and refuses one that is too old', async () => {
    const home = scratch({ 'cli/action/action.yml': actionText });
    const npm = `fs.appendFileSync('calls', args.join(' ') + '\\n'); if (args[1] === 'build') fs.symlinkSync(env.PACKAGE + '/dist', 'dist');`;
    const env = {
      PATH: `${programs({ npm })}:${PATH}`,
      GITHUB_ACTION_PATH: join(home, 'cli/action'),
      GITHUB_OUTPUT: join(home, 'output'),
    };
    const find = (files = {}) => bash(action.runs.steps[0].run, scratch(files), env);
    expect([(await find()).code, (await find()).code]).toEqual([0, 0]);
    expect(read(home, 'calls')).toBe('ci --include=dev --ignore-scripts\nrun build\n');
    expect(read(home, 'output')).toBe(`main=${home}/dist/cli/action/main.js\n`.repeat(2));
    expect(await find({ 'node_modules/bgstm/package.json': {} })).toEqual({
      code: 3,
      log: expect.stringContaining('too old'),
    });
  });
});

describe('the GitLab jobs', () => {
  let server: Server,
    repository: Repository,
    packages: Map<string, Buffer>,
    jobs: object[],
    artifacts: Map<string, string>;

  beforeAll((done) => {
    server = createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
      if (pathname === '/projects/5/pipelines/7/jobs') {
        if (request.headers['private-token'] !== 'reader') return response.writeHead(404).end();
        const listed = searchParams.get('include_retried') === 'true' ? jobs : [];
        const page = Number(searchParams.get('page'));
        response.setHeader('x-next-page', page < listed.length ? page + 1 : '');
        return response.end(JSON.stringify(listed.slice(page - 1, page)));
      }
      if (request.headers['job-token'] !== 'job') return response.writeHead(401).end();
      if (request.method === 'PUT') packages.set(pathname, Buffer.concat(await request.toArray()));
      response.writeHead(packages.has(pathname) ? 200 : 404).end(packages.get(pathname));
    }).listen(0, '127.0.0.1', done);
  });
  afterAll((done) => void server.close(done));
  beforeEach(() => {
    [repository, packages] = [new Repository(), new Map()];
    push();
  });

  function push(tag?: string): string {
    [jobs, artifacts] = [[], new Map()];
    return repository.commit(tag);
  }

  async function job(name: 'test' | 'gate', variables = {}, allowFailure = false) {
    const cwd = repository.clone();
    const { script, artifacts: kept } = gitlab[name];
    if (name === 'gate' && artifacts.has('test')) fs.cpSync(artifacts.get('test')!, cwd, { recursive: true });
    const listed = { id: jobs.length, name, status: 'running', allow_failure: allowFailure };
    jobs.unshift(listed);
    const result = await bash([...gitlab.default.before_script, ...script].join('\n'), cwd, {
      BGSTM_TOKEN: 'reader',
      CI_API_V4_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      CI_COMMIT_SHA: repository.git('rev-parse', 'HEAD'),
      CI_COMMIT_TAG: repository.git('tag', '--points-at', 'HEAD'),
      CI_DEFAULT_BRANCH: 'main',
      CI_JOB_NAME: name,
      CI_JOB_TOKEN: 'job',
      CI_PIPELINE_ID: 7,
      CI_PROJECT_ID: 5,
      ...variables,
    });
    const folder = scratch();
    const paths = kept.paths.filter(
      (path) => (kept.when === 'always' || !result.code) && fs.existsSync(join(cwd, path)),
    );
    for (const path of paths) fs.cpSync(join(cwd, path), join(folder, path), { recursive: true });
    artifacts.set(name, folder);
    Object.assign(listed, {
      status: result.code ? 'failed' : 'success',
      artifacts_file: paths.length ? {} : undefined,
    });
    const summary = join(folder, 'bgstm-report/summary.md');
    return { ...result, summary: fs.existsSync(summary) ? read(summary) : '' };
  }

  test('pass a first release, and hold the next against it', async () => {
    push('v1.0.0');
    await job('test');
    expect(await job('gate')).toMatchObject(passed);
    push('v1.1.0');
    await job('test', { SKIP: 'refunds' });
    expect(await job('gate')).toMatchObject(missesTest);
    expect(packages.size).toBe(1);
    expect(await job('gate', { CI_JOB_TOKEN: 'other' })).toMatchObject({
      code: 3,
      log: expect.stringContaining('401'),
    });
  });

  test('compare a merge request with its base', async () => {
    const base = push();
    await job('test');
    await job('gate', { CI_COMMIT_BRANCH: 'main' });
    push();
    await job('test', { SKIP: 'refunds' });
    expect(await job('gate', { CI_MERGE_REQUEST_DIFF_BASE_SHA: base })).toMatchObject(missesTest);
    expect(await job('gate', { CI_COMMIT_BRANCH: 'topic' })).toMatchObject(passed);
    expect(packages.size).toBe(1);
  });

  test.each([
    [{ status: 'canceled' }, 'ended as canceled'],
    [{ status: 'failed', allow_failure: true }, 'ended as failed'],
    [{ status: 'running' }, 'still running'],
  ])('are closed by a job with no artifact that is %j', async (state, reason) => {
    jobs.push({ id: 99, name: 'windows', ...state });
    await job('test');
    expect(gitlab.gate.when).toBe('always');
    expect(await job('gate')).toMatchObject(closed(reason));
  });

  test('judge an allowed failure, which a retry does not erase', async () => {
    await job('test', { FAIL: 'pays' }, true);
    expect(await job('gate')).toMatchObject({ code: 1, summary: expect.not.stringMatching(CLOSED) });
    await job('test', {}, true);
    expect(await job('gate')).toMatchObject(closed('"test" (job 0) ended as failed'));
  });

  test("ask for a token where they can't list the jobs", async () => {
    expect(await job('gate', { BGSTM_TOKEN: '' })).toMatchObject({ code: 3, log: expect.stringContaining('read_api') });
  });
});
