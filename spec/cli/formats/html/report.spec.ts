import { join } from 'node:path';
import { linked } from '../../../../cli/formats/html/markup';
import { htmlReport } from '../../../../cli/formats/html/report';
import { assessEvaluation } from '../../../../rules/runtime/assess/assess';
import { openProject } from '../../../../rules/runtime/assess/open-project';
import { bgstm, EXAMPLE, scratch, scratchCopy, spawnBgstm } from '../../../support/cli';
import { html, project, run } from './projects';

const textOf = (page: string) => page.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

describe('the HTML report', () => {
  it('has the same bytes from another folder and from the built package', async () => {
    expect(spawnBgstm(['check', '--format', 'html'], { cwd: scratchCopy(EXAMPLE) }).stdout).toBe(await html(EXAMPLE));
  });

  it.each([
    ['an address of https is a link', 'https://a.example/x', true],
    ['an address of HTTP in capitals is a link', 'HTTP://a.example/', true],
    ['a script is no link', 'javascript:alert(1)//https://a.example', false],
    ['a file is no link', 'file:///notes.txt', false],
    ['an address with no scheme is no link', '//a.example', false],
    ['an address too long to keep whole is no link', `https://a.example/${'x'.repeat(3000)}`, false],
  ])('%s', (_name, url, isLink) => {
    expect(linked('x', url).source.startsWith('<a ')).toBe(isLink);
  });

  it('says beside the verdict that it rests on assumptions', async () => {
    const text = textOf(await html(EXAMPLE, '--assume', 'secondary("TC-011")'));
    expect(text).toContain('Insufficient evidence, under assumptions');
    expect(text).toContain('Assumed secondary(&quot;TC-011&quot;)');
  });

  it('names the rules that a project overrides', async () => {
    const cwd = project({
      findings: { 'orphan-test': 'off' },
      runs: [run('R', 'head', [{ test: 'T', outcome: 'pass' }])],
    });
    expect(textOf(await html(cwd))).toContain('orphan-test from note to off, which hides 1 finding');
  });

  it('shows what is new since a baseline, and the gate', async () => {
    const old = await bgstm(['check', '--format', 'json'], { cwd: project({}) });
    const baseline = join(scratch({ 'old.json': old.stdout }), 'old.json');
    const cwd = project({ risks: [{ id: 'K' }] });
    const { stdout } = await bgstm(['check', '--format', 'html', '--baseline', baseline, '--fail-on', 'new'], { cwd });
    expect(textOf(stdout)).toMatch(/gate failed.*New uncovered-risk:K/);
  });

  it('draws an old unverified fix, however many later runs are set aside', async () => {
    const shas = [...'abcdefghij', 'head'];
    const cwd = project({
      obligations: [
        { id: 'O', tests: ['T'] },
        { id: 'F', applies_to: 'fixed-defects' },
      ],
      commits: shas.map((sha, at) => ({ sha, parents: at > 0 ? [shas[at - 1]] : [] })),
      defects: [{ id: 'OLD-BUG', status: 'fixed', fix_sha: 'a', verified_by: ['U'] }],
      runs: shas.map((sha) => run(`run-${sha}`, sha, [{ test: 'T', outcome: 'pass' }])),
    });
    const [picture] = /<svg.*<\/svg>/s.exec(await html(cwd)) ?? [''];
    expect(textOf(picture)).toMatch(/OLD-BUG ! unverified.*run-j ! set aside/);
  });

  it('has no matrix and no picture for a pack without an overview', () => {
    const opened = openProject({ project: EXAMPLE });
    const evaluation = { ...opened, pack: { ...opened.pack, overview: undefined } };
    const assessment = assessEvaluation(evaluation);
    const [page] = htmlReport({ assessment, evaluation, outcome: 'unknown', all: false, projectArguments: [] });
    expect(page.match(/(?<=<section id=")\w+/g)).toEqual(['answers', 'findings']);
  });

  it('stays under 5 MB however long the titles are, keeps the worst, and says what it left out', async () => {
    const long = '"€'.repeat(1500);
    const ids = Array.from({ length: 400 }, (_, at) => `${at}${long}`);
    const page = await html(
      project({
        requirements: [...ids, 'zz'].map((id) => ({ id, title: long, obligations: [id] })),
        obligations: [...ids, 'zz'].map((id) => ({ id, title: long, tests: [id] })),
        runs: [
          ...ids.map((id) => run(id, id, [{ test: id, outcome: 'pass' }])),
          run('last', 'head', [{ test: 'zz', outcome: 'fail' }]),
        ],
      }),
    );
    expect(Buffer.byteLength(page)).toBeLessThan(5_000_000);
    const text = textOf(page);
    expect(text).toContain('failed-obligation:zz');
    expect(text).toContain('Requirement Risk Obligation Test zz failed');
    const missing = 401 - page.split('<article ').length + 1;
    expect(text).toContain(`Findings (blocking ${missing}) left out: ${missing}. To see all: bgstm check --all`);
    for (const what of ['Branches', 'Events', 'Answers']) expect(text).toContain(`${what} left out: `);
  });
});
