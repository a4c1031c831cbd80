import { type Case, type Format, type Report, spellings, titleOf } from './format';

const ran = (status: string, attempts: string[], expectedStatus = 'passed') => ({ status, attempts, expectedStatus });

const failed = {
  fail: ran('unexpected', ['failed']),
  timeout: ran('unexpected', ['timedOut']),
  'every retry': ran('unexpected', ['failed', 'timedOut', 'failed']),
  'a pass under test.fail()': ran('unexpected', ['passed'], 'failed'),
  'a failure whose retry was interrupted': ran('unexpected', ['failed', 'interrupted']),
  'a failure whose retry was skipped': ran('unexpected', ['failed', 'skipped']),
};
const retried = { flaky: ran('flaky', ['failed', 'passed']), 'slow at first': ran('flaky', ['timedOut', 'passed']) };
const unrun = {
  skip: ran('skipped', ['skipped'], 'skipped'),
  interrupted: ran('skipped', ['interrupted']),
  'only listed': ran('skipped', []),
  'an expected failure': ran('expected', ['failed'], 'failed'),
};
const red = { 'an error outside the tests': [{ message: 'Error: the global teardown failed' }] };
const STATES = { pass: ran('expected', ['passed']), ...failed, ...retried, ...unrun };

function specOf(each: Case, { file, time }: Report) {
  const { status, attempts, expectedStatus } = STATES[each.state];
  const project = each.browser ?? 'chromium';
  const attachments = each.artifact ? [{ name: each.artifact, contentType: 'text/plain', path: '/shop/out.txt' }] : [];
  const results = attempts.map((status, retry) => {
    return { status, retry, workerIndex: 0, duration: 40, errors: [], attachments, startTime: time };
  });
  const tests = [{ status, expectedStatus, results, projectId: project, projectName: project, annotations: [] }];
  const place = { id: `${file}-${titleOf(each)}-${project}`, file: 'shop.spec.ts', line: 3, column: 1 };
  return { title: titleOf(each), ok: status !== 'unexpected', tags: [], tests, ...place };
}

export const playwright: Format = {
  name: 'Playwright',
  source: { kind: 'playwright' },
  extension: 'json',
  records: ['sha', 'environment', 'time', 'browser', 'artifact', 'shard'],
  ...spellings({ failed, retried, unrun, red }),
  write(report) {
    const { sha, build, environment, time, shard = null } = report;
    const specs = report.cases.map((each) => specOf(each, report));
    const counts = ['expected', 'unexpected', 'flaky', 'skipped'].map((status) => [
      status,
      specs.filter(({ tests }) => tests[0].status === status).length,
    ]);
    const ci = sha &&
      build && {
        commitHash: sha,
        buildHref: `https://github.com/example/shop/actions/runs/${build.replace('GHA-', '')}`,
      };
    const projects = ['chromium', 'firefox', 'webkit'].map((name) => ({ id: name, name }));
    return JSON.stringify({
      config: { version: '1.56.1', metadata: { gitCommit: sha && { hash: sha }, ci, environment }, projects, shard },
      suites: [{ title: 'shop.spec.ts', file: 'shop.spec.ts', line: 0, column: 0, specs }],
      errors: report.red ? red[report.red] : [],
      stats: { startTime: time, duration: 900, ...Object.fromEntries(counts) },
    });
  },
};
