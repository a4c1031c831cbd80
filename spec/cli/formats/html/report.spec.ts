import { join } from 'node:path';
import { linked } from '../../../../cli/formats/html/markup';
import { assess } from '../../../../rules/runtime/assess/assess';
import { bgstm, EXAMPLE, scratch, scratchCopy, spawnBgstm } from '../../../support/cli';
import { failingProject, html, project, reportedProject, run } from './projects';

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
      obligations: [{ id: 'O', tests: ['U'] }],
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
    const [picture] = /<figure.*<\/figure>/s.exec(await html(cwd)) ?? [''];
    expect(textOf(picture)).toMatch(/OLD-BUG unverified.*run-j 1 test passed set aside/);
  });

  it.each([
    ['qa', 'qa'],
    ['readiness', 'readiness/verification-manifest.yaml'],
    ['golden', 'golden'],
  ])('lists the obligations of the pack %s, which has no matrix', async (pack, path) => {
    const cwd = join(EXAMPLE, '..');
    const page = await html(cwd, '--pack', pack, '--project', path);
    const [list] = /<section id="obligations".*?<\/section>/s.exec(page) ?? [''];
    const { obligations } = assess({ cwd, pack, project: path });
    expect(obligations).not.toEqual([]);
    for (const { id, status } of obligations) expect(textOf(list)).toContain(`${id} ${status}`);
    expect(page).not.toContain('<section id="matrix"');
  });

  it('opens with what changed since the last release, and names the job behind a failure', async () => {
    const facts = ['last_release("old", "v1")', 'in_range("head")', 'run_job("R", "e2e")'];
    const page = await html(failingProject(['T']), ...facts.flatMap((fact) => ['--assume', fact]));
    const [header] = /<header>.*<\/header>/s.exec(page) ?? [''];
    expect(textOf(header)).toMatch(/^ Release REL at head, since v1: 1 commit, 0 files, 1 test .* Run R job e2e, 2026/);
  });

  it('never dates a run whose time is unknown', async () => {
    const page = await html(
      reportedProject('no', 'QA'),
      '--assume',
      'change("C", "2026-01-01T00:00:00Z")',
      '--assume',
      'change_requirement("C", "Q")',
      '--assume',
      'requirement_obligation("Q", "O")',
    );
    expect(page).toContain('ran at an unknown time');
    expect(page).not.toContain('1970-');
  });

  it('counts the passes of an obligation with thousands of tests, and names what did not pass', async () => {
    const tests = Array.from({ length: 2000 }, (_, at) => `T${at}`);
    const results = tests.map((test) => ({ test, outcome: test === 'T1500' ? 'fail' : 'pass' }));
    const page = await html(project({ obligations: [{ id: 'all', tests }], runs: [run('R', 'head', results)] }));
    expect(textOf(page)).toMatch(/up\. Obligation Test all failed .* T1500 failed \S+ 1999 more: 1999 passed/);
    expect(page.length).toBeLessThan(60_000);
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
    expect(text).toContain('Requirement Obligation Test zz failed');
    const missing = 401 - page.split('<article ').length + 1;
    expect(text).toContain(`Findings (blocking ${missing}) left out: ${missing}. To see all: bgstm check --all`);
    for (const what of ['Branches', 'Events', 'Answers']) expect(text).toContain(`${what} left out: `);
    const anchors = page.match(/(?<= id=")[^"]*/g) ?? [];
    expect(new Set(anchors).size).toBe(anchors.length);
    expect(page.match(/(?<=href="#)[^"]*/g)?.filter((anchor) => !anchors.includes(anchor))).toEqual([]);
  });
});
