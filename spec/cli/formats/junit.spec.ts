import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputFile } from '../../../facts/files/find-files';
import { attemptsOf } from '../../../facts/spine/readers/junit/attempts';
import { childrenOf, parseXml, type Element } from '../../../facts/files/parse-xml';
import { readJunit } from '../../../facts/spine/readers/junit/read-junit';
import { EXAMPLE, scratch, scratchCopy } from '../../support/cli';
import { project, report, WAIVED, waivedExample } from './projects';

const casesOf = (element: Element): Element[] =>
  element.name === 'testcase' ? [element] : element.children.flatMap(casesOf);
const endingOf = (testcase: Element) => childrenOf(testcase, 'failure', 'error', 'skipped').at(0)?.name ?? 'pass';

async function endings(cwd: string, ...flags: string[]) {
  const root = parseXml(await report('junit', cwd, ...flags), 'report.xml', []);
  for (const suite of [root, ...root.children]) {
    const all = casesOf(suite).map(endingOf);
    const count = (ending: string) => String(all.filter((each) => each === ending).length);
    const counts = { failures: count('failure'), errors: count('error'), skipped: count('skipped') };
    expect(suite.attributes).toMatchObject({ tests: String(all.length), ...counts });
  }
  return Object.fromEntries(casesOf(root).map((each) => [each.attributes.name, endingOf(each)]));
}

test.each([
  ['a pass is green', { ids: ['A'], outcome: 'pass' }, { verdict: 'pass', A: 'pass' }],
  [
    'a failure fails',
    { ids: ['A'], outcome: 'fail' },
    { verdict: 'failure', A: 'failure', 'failed-obligation:A': 'failure' },
  ],
  ['missing evidence is an error', { ids: ['A'] }, { verdict: 'error', A: 'error' }],
  ['a project with no obligations is not green', { ids: [] }, { verdict: 'error' }],
] as const)('%s', async (_, sketch, expected) => {
  expect(await endings(project(sketch))).toMatchObject(expected);
});

test('what is waived, a warning or a note is neither green nor red', async () => {
  expect(await endings(await waivedExample())).toMatchObject({
    [WAIVED]: 'skipped',
    'QO-005': 'skipped',
    'QO-003': 'error',
    'outdated-trace:REQ-001': 'skipped',
    'orphan-test:TC-011': 'skipped',
  });
});

test('no case passes under assumptions', async () => {
  const flags = ['--assume', 'result("R1", "A", "pass", "firefox", "", 0)'];
  expect(await endings(project({ ids: ['A'], outcome: 'pass' }), ...flags)).toEqual({
    verdict: 'skipped',
    A: 'skipped',
  });
});

test('our own reader finds every case, and only supported obligations pass', async () => {
  const xml = await report('junit');
  const [part] = readJunit(inputFile(scratch({ 'report.xml': xml }), 'report.xml'), {
    timed: true,
    pattern: /QO-\d+/g,
    browsers: new Map(),
  });
  expect(part.records.size).toBe(1 + 7 + 7);
  expect(part.breaks).toEqual([]);
  const passed = casesOf(parseXml(xml, 'report.xml', [])).filter(
    (each) => attemptsOf(each, [], 'other')[0].outcome === 'pass',
  );
  expect(passed.map(({ attributes }) => attributes.name)).toEqual(['QO-001', 'QO-004', 'QO-006']);
});

test.each(['markdown', 'sarif', 'junit'])('%s tells of overrides and assumptions', async (format) => {
  const cwd = scratchCopy(EXAMPLE);
  appendFileSync(join(cwd, 'bgstm.yaml'), 'findings: { orphan-test: off }\n');
  const output = await report(format, cwd, '--without', 'result("RUN-001")');
  expect(output).toContain('overrides orphan-test from note to off, which hides 1 finding');
  expect(output).toContain('Under assumptions');
  expect(output).toContain('Left out: every fact that matches result(');
});
