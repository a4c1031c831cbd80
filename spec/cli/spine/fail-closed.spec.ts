import { SOURCE_KINDS } from '../../../facts/spine/readers/registry';
import { passingReport, XML_KINDS } from '../../laws/formats/xml';
import { sampleOf } from '../../facts/spine/readers/test-reports';
import { bgstm, scratch } from '../../support/cli';
import { jestReport, junitReport, playwrightSample, RAN_AT } from '../../support/reports';

const SHA = 'a'.repeat(40);

const link = (path: string, title: string) => ({ href: `/api/v3/${path}`, title });
const workPackage = {
  _type: 'WorkPackage',
  id: 1,
  subject: 'REQ-001 Pay by card',
  updatedAt: RAN_AT,
  _links: {
    self: link('work_packages/1', ''),
    type: link('types/1', 'Requirement'),
    status: link('statuses/1', 'New'),
  },
};
const workflowRun = { id: 1, run_attempt: 1, head_sha: SHA, status: 'completed', conclusion: 'success' };

/** A sound file of each kind, which shows that only the damage is refused. */
const KINDS: readonly { kind: string; sound: string; options?: object; cut?: string }[] = [
  { kind: 'facts', sound: JSON.stringify({ version: 1, defects: [{ id: 'BUG-1', status: 'open' }] }) },
  { kind: 'playwright', sound: playwrightSample('all-passed-push') },
  { kind: 'junit', sound: junitReport(RAN_AT), options: { sha: SHA } },
  ...XML_KINDS.map((kind) => ({ kind, sound: passingReport(kind), options: { sha: SHA } })),
  { kind: 'jest', sound: jestReport({ 'pays TC-001': 'passed' }), options: { sha: SHA } },
  ...['mocha/passed.json', 'ctrf/passed.json', 'cucumber/passed.ndjson', 'go-test/passed.jsonl'].map((name) => ({
    kind: name.split('/')[0],
    sound: sampleOf('endings', name),
    options: { sha: SHA },
  })),
  {
    kind: 'github-actions',
    sound: JSON.stringify({ total_count: 1, workflow_runs: [{ ...workflowRun, event: 'push', created_at: RAN_AT }] }),
  },
  { kind: 'bugzilla', sound: JSON.stringify({ bugs: [{ id: 1, summary: 'Slow', status: 'NEW', resolution: '' }] }) },
  { kind: 'github-issues', sound: JSON.stringify([{ number: 1, state: 'OPEN', labels: [{ name: 'bug' }] }]) },
  {
    kind: 'jira',
    sound: JSON.stringify({
      isLast: true,
      issues: [{ key: 'SHOP-1', fields: { issuetype: { name: 'Bug' }, status: { name: 'Open' }, priority: null } }],
    }),
  },
  {
    kind: 'openproject',
    sound: JSON.stringify({
      _type: 'WorkPackageCollection',
      total: 1,
      count: 1,
      _embedded: { elements: [workPackage] },
    }),
  },
  {
    kind: 'sarif',
    sound: JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Lint' } }, results: [] }] }),
  },
  {
    kind: 'data',
    sound: JSON.stringify({ alerts: [{ id: 'A1' }] }),
    options: { relations: { alert: { each: '$.alerts[*]' } } },
  },
  {
    kind: 'csv',
    sound: 'requirement id,title\nREQ-001,Pay by card\n',
    // A table that is cut between two rows shows no sign of it.
    cut: 'requirement id,title\nREQ-001,Pay by card\nREQ-0',
  },
];

const DAMAGED: readonly (readonly [string, string])[] = [
  ["GitHub's error body", '{"message":"Bad credentials","documentation_url":"https://example.com","status":"401"}'],
  ["Bugzilla's error body", '{"error":true,"code":410,"message":"You must log in."}'],
  ["OpenProject's error body", '{"_type":"Error","errorIdentifier":"urn:x:Unauthenticated","message":"Sign in."}'],
  ["Jira's error body", '{"errorMessages":["The value does not exist for the field project."],"errors":{}}'],
  ["a proxy's error page", '<!DOCTYPE html>\n<html><body><h1>502 Bad Gateway</h1></body></html>\n'],
  ['an error in plain text', 'Service Unavailable\n'],
  ['an empty file', ''],
  ['a file of blank lines', '\n \n'],
  ['an empty object', '{}\n'],
];

function project(source: object, content: string): string {
  const document = { version: 1, release: { id: 'R', candidate: SHA }, sources: [{ path: 'in/export', ...source }] };
  if (!('relations' in source)) return scratch({ 'bgstm.json': document, 'in/export': content });
  const rules = {
    'bgstm.json': { ...document, rules: ['own.dl'] },
    'own.dl': '.decl alert(id: symbol)\n.input alert\n',
  };
  return scratch({ ...rules, 'in/export': content });
}

async function expectRefusal(cwd: string, culprit: string): Promise<void> {
  for (const args of [['check'], ['check', '--exit-zero', '--format', 'json'], ['sources']]) {
    const result = await bgstm(args, { cwd });
    expect(result).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(culprit) });
    expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
  }
}

test('every kind of source is in this suite', () => {
  expect([...KINDS.map(({ kind }) => kind), 'git', 'captures'].sort()).toEqual(SOURCE_KINDS.toSorted());
});

describe.each(KINDS)('a $kind source', ({ kind, sound, options, cut = sound.slice(0, sound.length * 0.7) }) => {
  test('gives a verdict from a sound file', async () => {
    const cwd = project({ kind, ...options }, sound);
    expect(await bgstm(['check', '--exit-zero'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  });

  const foreign = KINDS.filter((other) => other.kind !== kind).map((other) => [`a ${other.kind} file`, other.sound]);
  test.each([...DAMAGED, ['a cut-off file', cut], ...foreign])('refuses %s', (_name, content) =>
    expectRefusal(project({ kind, ...options }, content), 'in/export'),
  );

  test('refuses a glob that matches nothing', () =>
    expectRefusal(project({ kind, ...options, path: ['in/export', 'lost/*'] }, sound), 'lost/*'));
});

describe('a git source', () => {
  test.each([
    ['a file', 'in/export'],
    ['a folder that is no clone', 'in'],
    ['a glob that matches nothing', 'lost/*'],
  ])('refuses %s', (_name, path) => expectRefusal(project({ kind: 'git', path }, 'text'), path));

  test.each([
    ['empty', ''],
    ['cut off', 'gitdir: ../lo'],
  ])('refuses a clone whose .git is %s', (_name, content) => {
    const document = { version: 1, release: { id: 'R', candidate: SHA }, sources: [{ kind: 'git', path: 'clone' }] };
    return expectRefusal(scratch({ 'bgstm.json': document, 'clone/.git': content }), 'clone');
  });
});

describe('a captures source', () => {
  test.each(DAMAGED)('refuses %s in place of a record', (_name, content) => {
    const record = `runs/${'a'.repeat(64)}.json`;
    const document = {
      version: 1,
      release: { id: 'R', candidate: SHA },
      sources: [{ kind: 'captures', path: 'runs' }],
    };
    return expectRefusal(scratch({ 'bgstm.json': document, [record]: content }), record);
  });
});
