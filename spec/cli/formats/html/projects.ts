import { escapeMarkup } from '../../../../cli/text/safe-text';
import { bgstm, scratch } from '../../../support/cli';

export const HOSTILE = '</script><img src=x onerror="document.title=1"> a|b =1+1 \u001b[31m &amp;';
export const HOSTILE_SHOWN = HOSTILE.replace('\u001b', '\\u001b');

const TIME = '2026-01-01T00:00:00Z';

export function project(lists: object, files: Record<string, string> = {}): string {
  return scratch({ 'bgstm.json': { version: 1, release: { id: 'REL', candidate: 'head' }, ...lists }, ...files });
}

export function run(id: string, sha: string, results: object[]): object {
  return { id, sha, time: TIME, results };
}

/** One failing test, with the same text wherever a user can put some. */
export function namedProject(name: string): string {
  return project({
    release: { id: name, name, candidate: name },
    requirements: [{ id: name, title: `${name}!`, url: 'javascript:alert(1)', risks: [name] }],
    risks: [{ id: name, title: `${name}!`, url: 'data:text/html,x', obligations: [name] }],
    obligations: [{ id: name, title: `${name}!`, tests: [name] }],
    tests: [{ id: name, title: `${name}!` }],
    runs: [{ ...run(name, name, [{ test: name, outcome: 'fail' }]), url: 'https://ci.example/run?a=1&b="2"' }],
  });
}

/** Each test has an obligation of its own, and fails. */
export function failingProject(tests: string[]): string {
  return project({
    obligations: tests.map((test) => ({ id: `O-${test}`, tests: [test] })),
    runs: [
      run(
        'R',
        'head',
        tests.map((test) => ({ test, outcome: 'fail' })),
      ),
    ],
  });
}

/** TC-1 fails in an undated report, and TC-2 in a sheet. */
export function reportedProject(message: string, tester: string): string {
  const failure = `<failure message="${escapeMarkup(message)}"/>`;
  return project(
    {
      obligations: [{ id: 'O', title: 'Paying works', tests: ['TC-1', 'TC-2'] }],
      builds: [{ id: 'B-7', sha: 'head' }],
      sources: [
        { kind: 'junit', path: 'junit.xml', sha: 'head' },
        { kind: 'csv', path: 'manual.csv' },
      ],
    },
    {
      'junit.xml': `<testsuite><testcase name="TC-1">${failure}</testcase></testsuite>`,
      'manual.csv': `Test,Result,Date,Build,Tester\nTC-2,fail,2026-01-01,B-7,"${tester.replaceAll('"', '""')}"\nTC-3,pass,2026-01-01,B-7,night shift`,
    },
  );
}

export async function html(cwd?: string, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await bgstm(['check', '--format', 'html', ...args], { cwd });
  expect(stderr).toBe('');
  return stdout;
}
