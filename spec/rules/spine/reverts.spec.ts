import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadProject } from '../../../facts/spine/project/load-project';
import { bgstm } from '../../support/cli';
import { scratch } from '../../support/scratch';

const LATER = '2030-01-01T00:00:00Z';
const app = (total: string, top = 'start') => ({ 'src/app.js': `${top}\n1\n2\n3\n${total}\n4\n` });
const [BROKEN, FIXED] = [app('broken'), app('fixed')];
const run = (id: string, sha: string, test: string, outcome = 'pass', variant?: string) => {
  return { id, sha, time: LATER, results: [{ test, outcome, variant }] };
};

class Repository {
  readonly folder = scratch();
  private minute = 0;

  constructor() {
    this.git('init', '-b', 'main');
    this.commit('Start', BROKEN);
  }

  /** Returns the commit that is then checked out. */
  git(...args: string[]): string {
    const date = `${1_700_000_000 + 60 * this.minute++} +0000`;
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const git = (...all: string[]) =>
      execFileSync('git', all, { cwd: this.folder, env, encoding: 'utf8', stdio: 'pipe' });
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
    return ['init', 'add'].includes(args[0]) ? '' : git('rev-parse', 'HEAD').trim();
  }

  commit(message: string, files: Record<string, string | Buffer | null> = {}): string {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.folder, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path);
      else writeFileSync(path, content);
    }
    this.git('add', '-A');
    return this.git('commit', '--allow-empty', '-m', message);
  }

  fix = () => this.commit('Round the total', FIXED);
  revert = (...args: string[]) => this.git('revert', '--no-edit', ...args);
  merge = (branch: string) => this.git('merge', '--no-ff', branch, '-m', 'Merge pull request #7\n\nRepair totals');

  onBranch<T>(name: string, work: () => T): T {
    this.git('switch', '-c', name);
    const made = work();
    this.git('switch', 'main');
    this.commit(`Work beside ${name}`, { [name]: 'x\n' });
    return made;
  }

  squash(branch: string): string {
    this.git('merge', '--squash', branch);
    return this.git('commit', '--allow-empty', '--no-edit');
  }

  /** A release whose defect's test passed on the candidate, so that only history can leave it unverified. */
  project(fix_sha: string, more: object = {}): string {
    const head = this.git('status');
    return scratch({
      'bgstm.json': {
        version: 1,
        release: { id: 'R', candidate: 'HEAD' },
        sources: [{ kind: 'git', path: this.folder }],
        obligations: [
          { id: 'pay', tests: ['T'] },
          { id: 'fixes', applies_to: 'fixed-defects' },
        ],
        defects: [{ id: 'BUG', status: 'fixed', fix_sha, verified_by: ['T'] }],
        runs: [run('now', head, 'T')],
        ...more,
      },
    });
  }
}

async function findings(cwd: string): Promise<Record<string, string>> {
  const { stdout, stderr } = await bgstm(['check', '--format', 'json'], { cwd });
  expect(stderr).toBe('');
  return Object.fromEntries(
    JSON.parse(stdout).findings.map((each: Record<string, string>) => [
      each.finding_id,
      `${each.reason} ${each.next_step}`,
    ]),
  );
}

type Story = (repository: Repository) => string[];

const UNDONE: Record<string, Story> = {
  'git revert': (r) => [r.fix(), r.revert('HEAD')],
  'a short hash in a message, with another patch': (r) => {
    const fix = r.fix();
    return [fix.slice(0, 9), r.commit(`Go back\n\nThis reverts commit ${fix.slice(0, 7)}.`, app('other'))];
  },
  'its subject, with another patch': (r) => [
    r.commit('Round (#7)', FIXED),
    r.commit('Revert "Round" (#8)', app('other')),
  ],
  'a conventional subject': (r) => [r.commit('fix: größe', FIXED), r.commit('revert: fix: größe', app('other'))],
  'hand, after the lines moved, beside other work': (r) => {
    const fix = r.fix();
    r.commit('Grow', app('fixed', 'a\nb'));
    return [fix, r.commit('Tidy', { ...app('broken', 'a\nb'), NEWS: 'tidied\n' })];
  },
  'hand, in a binary file and one with an odd name': (r) => {
    const fix = r.commit('Add', { 'a "b"\té.txt': 'x', 'logo.png': Buffer.from([0, 255, 10, 0]), empty: '' });
    return [fix, r.commit('Drop', { 'a "b"\té.txt': null, 'logo.png': null, empty: null })];
  },
  'a revert of its merge': (r) => {
    const fix = r.onBranch('topic', () => [r.fix(), r.commit('More', app('better'))][0]);
    return [fix, r.revert('-m', '1', r.merge('topic'))];
  },
  'undoing its merge by hand': (r) => {
    const fix = r.onBranch('topic', () => [r.fix(), r.commit('More', app('better'))][0]);
    r.merge('topic');
    return [fix, r.commit('Tidy', BROKEN)];
  },
  "the title of its merge's pull request": (r) => {
    const fix = r.onBranch('topic', r.fix);
    r.merge('topic');
    return [fix, r.commit('Revert "Repair totals"', app('other'))];
  },
  'a revert of one commit of the merge that is the fix': (r) => {
    const part = r.onBranch('topic', () => [r.fix(), r.commit('More', { more: 'x\n' })][0]);
    return [r.merge('topic'), r.revert(part)];
  },
  'a revert of its squash': (r) => {
    const fix = r.onBranch('topic', () => [r.fix(), r.commit('More', app('better'))][0]);
    return [fix, r.revert(r.squash('topic'))];
  },
  'a squash that holds it and its revert': (r) => [
    r.onBranch('topic', () => [r.fix(), r.revert('HEAD')][0]),
    r.squash('topic'),
  ],
  'such a squash whose branch is gone': (r) => {
    const story = [r.onBranch('topic', () => [r.fix(), r.revert('HEAD')][0]), r.squash('topic')];
    r.git('branch', '-D', 'topic');
    r.git('reflog', 'expire', '--expire=now', '--all');
    r.git('prune');
    return story;
  },
  'a revert of its pick': (r) => {
    const fix = r.onBranch('topic', r.fix);
    return [fix, r.revert(r.git('cherry-pick', fix))];
  },
  'a revert that a later message only mentions': (r) => {
    const [fix, revert] = [r.fix(), r.revert('HEAD')];
    r.commit(`Tidy up after revert ${revert}`);
    return [fix, revert];
  },
  'a third revert': (r) => [r.fix(), [1, 2, 3].map(() => r.revert('HEAD'))[2]],
  'a revert that merging the branch again does not mend': (r) => {
    const fix = r.onBranch('topic', r.fix);
    const revert = r.revert('-m', '1', r.merge('topic'));
    r.git('switch', 'topic');
    r.commit('More', { more: 'x\n' });
    r.git('switch', 'main');
    r.merge('topic');
    return [fix, revert];
  },
};

test.each(Object.entries(UNDONE))('a fix is undone by %s', async (_, story) => {
  const repository = new Repository();
  const [fix, revert] = story(repository);
  const words = (await findings(repository.project(fix)))['unverified-defect:BUG'];
  expect(words).toMatch(new RegExp(`reverted by .*${revert.slice(0, 7)}`));
  expect(words).not.toMatch(/picks|fix_sha|run T/i);
});

const HELD: Record<string, Story> = {
  'the revert of its revert': (r) => [r.fix(), r.revert('HEAD'), r.revert('HEAD')],
  'the same patch again': (r) => [r.fix(), r.revert('HEAD'), r.commit('Try again', FIXED)],
  'a Reapply with another patch': (r) => [r.fix(), r.revert('HEAD'), r.commit('Reapply "Round the total"', app('new'))],
  'the revert of the revert of its merge': (r) => [
    r.onBranch('topic', r.fix),
    r.revert('-m', '1', r.merge('topic')),
    r.revert('HEAD'),
  ],
  'a reland that quotes the revert': (r) => {
    const [fix, revert] = [r.fix(), r.revert('HEAD')];
    return [fix, r.commit(`Again\n\nThis reverts commit ${revert}.\n\n> This reverts commit ${fix}.`, app('new'))];
  },
  'a pick with no trailer': (r) => [r.onBranch('topic', r.fix), r.git('cherry-pick', 'topic')],
  'a rebase that leaves it on no ref': (r) => [
    r.onBranch('topic', r.fix),
    r.git('cherry-pick', 'topic'),
    r.git('branch', '-D', 'topic'),
  ],
  'a squash in which it landed again': (r) => [
    r.onBranch('topic', () => [r.fix(), r.revert('HEAD'), r.revert('HEAD')][0]),
    r.squash('topic'),
  ],
  'a revert on another branch': (r) => [r.fix(), r.onBranch('topic', () => r.revert('HEAD'))],
  'the revert of an earlier commit that it repeats': (r) => [r.fix(), r.revert('HEAD'), r.fix()].reverse(),
  'it reverts the culprit': (r) => [r.commit('Break', app('worse')), r.revert('HEAD')].reverse(),
  'the revert of a namesake': (r) => [
    r.fix(),
    r.commit('Round the total', { b: 'x\n' }),
    r.commit('Revert "Round the total"', { b: null }),
  ],
  'the revert of a later merge': (r) => [
    r.fix(),
    r.onBranch('topic', () => r.commit('B', { b: 'x\n' })),
    r.revert('-m', '1', r.merge('topic')),
  ],
  'a landing beside a branch that merged the revert': (r) => {
    r.onBranch('topic', () => r.commit('B', { b: 'x\n' }));
    const fix = r.fix();
    for (const step of [() => r.revert('HEAD'), r.fix]) {
      r.git('switch', 'topic');
      r.merge('main');
      r.git('switch', 'main');
      step();
    }
    r.merge('topic');
    return [fix];
  },
};

test.each(Object.entries(HELD))('a fix is held, given %s', async (_, story) => {
  const repository = new Repository();
  expect(await findings(repository.project(story(repository)[0]))).toEqual({});
});

test('a shallow clone shows the revert of a fix at its edge, and takes that for no root', async () => {
  const repository = new Repository();
  const [fix, revert] = [repository.fix(), repository.revert('HEAD')];
  const path = join(scratch(), 'shallow');
  repository.git('clone', '--depth=2', pathToFileURL(repository.folder).href, path);
  const found = await findings(repository.project(fix, { sources: [{ kind: 'git', path }] }));
  expect(found).toEqual({ 'unverified-defect:BUG': expect.stringContaining(revert) });
});

test('the same line added in another place is no pick', async () => {
  const repository = new Repository();
  const fix = repository.onBranch('topic', () => repository.commit('Guard', app('guard\nbroken')));
  repository.commit('Guard', app('broken', 'guard\nstart'));
  expect((await findings(repository.project(fix)))['unverified-defect:BUG']).toContain('lacks');
});

test('the revert of a change applies: earlier evidence is stale, and later evidence counts', async () => {
  const repository = new Repository();
  const [sha, revert] = [repository.fix(), repository.revert('HEAD')];
  const testedOn = (commit: string) =>
    findings(
      repository.project(sha, {
        defects: [],
        requirements: [{ id: 'REQ', obligations: ['pay'] }],
        changes: [{ id: 'CHG', requirements: ['REQ'], sha, time: '2023-01-01T00:00:00Z' }],
        links: [{ requirement: 'REQ', test: 'T', confirmed_at: '2023-02-01T00:00:00Z' }],
        obligations: [{ id: 'pay', tests: ['T'], evidence_from: 'history' }],
        runs: [run('R', commit, 'T')],
      }),
    );
  expect((await testedOn(sha))['stale-execution:R']).toContain(revert.slice(0, 7));
  expect(Object.keys(await testedOn(revert)).sort()).toEqual(['change-not-in-candidate:CHG', 'outdated-trace:REQ']);
});

describe('what is read of the patches', () => {
  const repository = new Repository();
  repository.commit('Add b', { b: 'x\n' });
  repository.commit('Drop b', { b: null });
  const [fix, revert] = [repository.fix(), repository.commit('Tidy', BROKEN)];
  repository.commit('Other', app('other'));
  const patches = (more?: object) =>
    loadProject(join(repository.project(fix, more), 'bgstm.json')).facts.rows('file_patch');

  test('is nothing without a change or a fix, and else only what matches one', () => {
    expect(patches({ defects: [] })).toEqual([]);
    expect(
      patches()
        .map(([sha, file]) => [sha, file])
        .sort(),
    ).toEqual(
      [
        [fix, 'src/app.js'],
        [revert, 'src/app.js'],
      ].sort(),
    );
  });

  test('is the same from a subfolder and under any configuration, whose programs are not run', () => {
    const plain = patches();
    const tools = scratch({ order: 'z*\n' });
    const program = join(tools, 'program');
    writeFileSync(program, `#!/bin/sh\ntouch "${tools}/ran"\n`);
    chmodSync(program, 0o755);
    writeFileSync(join(repository.folder, '.git/info/attributes'), '* diff=odd\n');
    const settings = {
      ...{
        'diff.external': program,
        'diff.odd.command': program,
        'diff.odd.textconv': program,
        'diff.odd.binary': 'true',
      },
      ...{ 'diff.context': '9', 'diff.relative': 'true', 'diff.mnemonicPrefix': 'true', 'color.ui': 'always' },
    };
    for (const [name, value] of Object.entries(settings)) repository.git('config', name, value);
    mkdirSync(join(repository.folder, 'docs'));
    expect(patches({ sources: [{ kind: 'git', path: join(repository.folder, 'docs') }] })).toEqual(plain);
    expect(existsSync(join(tools, 'ran'))).toBe(false);
  });

  test('is missed, and said to be, in a clone with no file contents', async () => {
    const path = join(scratch(), 'partial');
    repository.git('config', 'uploadpack.allowFilter', 'true');
    repository.git('clone', '--filter=blob:none', '--no-checkout', pathToFileURL(repository.folder).href, path);
    const found = await findings(repository.project(fix, { sources: [{ kind: 'git', path }] }));
    expect(found[`incomplete-source:git:${path}`]).toContain('--filter');
  });
});

describe('with history in the project file', () => {
  const project = (runs: object[], more: object = {}, revert?: object) =>
    scratch({
      'bgstm.json': {
        version: 1,
        release: { id: 'R', candidate: 'c' },
        commits: [
          { sha: 'a', parents: [] },
          { sha: 'b', parents: ['a'], ...revert },
          { sha: 'c', parents: ['b'] },
        ],
        obligations: [
          { id: 'pay', tests: ['U'] },
          { id: 'fixes', applies_to: 'fixed-defects' },
        ],
        defects: [{ id: 'BUG', status: 'fixed', fix_sha: 'a', verified_by: ['T'] }],
        runs: [run('now', 'c', 'U'), ...runs],
        ...more,
      },
    });

  test('a stated revert undoes a fix', async () => {
    const found = await findings(project([run('A', 'a', 'T')], {}, { reverts: ['a'] }));
    expect(found['unverified-defect:BUG']).toContain('reverted by b');
  });

  test('a later failure unverifies a fix, until a pass follows it', async () => {
    const runs = [run('A', 'a', 'T'), run('B', 'b', 'T', 'fail')];
    expect(Object.keys(await findings(project(runs)))).toEqual(['unverified-defect:BUG']);
    expect(await findings(project([...runs, run('C', 'c', 'T')]))).toEqual({});
  });

  test('a failure under an old title stands, and the advice for it works', async () => {
    const obligations = [
      { id: 'pay', tests: ['T', 'U'], evidence_from: 'history' },
      { id: 'fixes', applies_to: 'fixed-defects' },
    ];
    const cwd = project([run('B', 'b', 'T', 'fail', 'old'), run('C', 'c', 'T', 'pass', 'new')], { obligations });
    const found = Object.entries(await findings(cwd));
    expect(found.map(([id]) => id)).toEqual(['failed-obligation:pay', 'unverified-defect:BUG']);
    for (const [id, words] of found) {
      expect(words).toMatch(/renamed or removed.*bgstm waive/);
      await bgstm(['waive', id, '--by', 'QA', '--reason', 'renamed', '--until', '2031-01-01'], { cwd });
    }
    expect(JSON.parse((await bgstm(['check', '--format', 'json'], { cwd })).stdout).verdict).toBe(
      'READY_WITH_RESIDUAL_RISK',
    );
  });
});
