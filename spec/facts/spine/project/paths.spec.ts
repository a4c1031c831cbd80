import childProcess from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { loadProject } from '../../../../facts/spine/project/load-project';
import { Repository } from '../../../laws/repository';
import { writeFiles } from '../../../support/scratch';
import { origins, refusal } from '../loading';

const FILES = [
  'README.md',
  'src/pay.js',
  'src/.hidden',
  'src/docs/a.md',
  'srcs/b.js',
  'app/(shop)/[id].js',
  'ü "x"\n.js',
];

function started() {
  const repository = new Repository();
  writeFiles(repository.folder, { '.git/info/exclude': 'bgstm.json\n' });
  const first = repository.commit('Start', Object.fromEntries(FILES.map((file) => [file, 'one'])));
  return { repository, first };
}

function load({ folder }: Repository, tested: readonly string[], keys: object = {}, options = {}, within = '.') {
  const project = {
    version: 1,
    release: { candidate: 'HEAD' },
    sources: [{ kind: 'git', path: '.' }],
    obligations: [{ id: 'O', ...('applies_to' in keys ? {} : { evidence_from: 'unchanged' }), ...keys }],
    runs: tested.map((sha, at) => ({ id: `R${at}`, sha, time: '2026-01-01', results: [] })),
  };
  writeFiles(join(folder, within), { 'bgstm.json': project });
  return loadProject(join(folder, within, 'bgstm.json'), options);
}

/** For each commit, `same`, or the file that differs and the commit that changed it. */
function compared(...args: Parameters<typeof load>) {
  const { facts } = load(...args);
  const same = facts.rows('same_paths').map(([, commit]) => [commit, 'same']);
  const rows = [...same, ...facts.rows('path_differs').map(([, commit, ...rest]) => [commit, rest])];
  return args[1].map((sha) => rows.filter(([commit]) => commit === sha).flatMap(([, what]) => what));
}

describe('paths', () => {
  const { repository, first } = started();
  repository.commit('Change all', Object.fromEntries(FILES.map((file) => [file, 'two'])));
  const onPaths = (paths?: string[]) =>
    load(repository, [], { applies_to: 'changed-lines', paths }, { since: first })
      .facts.rows('on_paths')
      .map(([, file]) => file)
      .sort();
  const SRC = ['src/.hidden', 'src/docs/a.md', 'src/pay.js'];

  test.each([
    [undefined, FILES],
    [['.'], FILES],
    [['**'], FILES],
    ...['src', 'src/', './src', '/src', 'src/**', 'src\\**', 'sr?'].map((path): [string[], string[]] => [[path], SRC]),
    [
      ['!src/docs', 'src'],
      ['src/.hidden', 'src/pay.js'],
    ],
    [
      ['!**/*.js', '!gone'],
      ['README.md', 'src/.hidden', 'src/docs/a.md'],
    ],
    [['*.md'], ['README.md']],
    [['*.js'], ['ü "x"\n.js']],
    [['{src,srcs}/*.js'], ['src/pay.js', 'srcs/b.js']],
    [['app/(shop)/*'], ['app/(shop)/[id].js']],
    [['app/(shop)/[id].js'], ['app/(shop)/[id].js']],
  ])('%j hold %j', (paths, files) => {
    expect(onPaths(paths)).toEqual(files.toSorted());
  });

  test.each([
    [['src', 'scr/**'], '"scr/**" of O matches no tracked file'],
    [['pay.js'], 'matches no tracked file'],
    [['src/['], 'matches no tracked file'],
    [['src', '!**'], 'leave no tracked file'],
    [['*a*a*a*b'], '3 in one name'],
    [['**/a/'.repeat(7)], 'at most 6 wildcards'],
  ])('%j are refused', (paths, words) => {
    expect(refusal(() => load(repository, [first], { paths }))).toContain(words);
    expect(refusal(() => onPaths(paths))).toContain(words);
  });
});

describe('a tested commit', () => {
  test('is held against the candidate by content, and a difference leads to its commit', () => {
    const { repository, first } = started();
    const changed = repository.commit('Change', { 'src/pay.js': 'two' });
    const back = repository.commit('Change back', { 'src/pay.js': 'one' });
    const reworded = repository.commit('Reword', { 'README.md': 'two' });
    const tested = [first, changed, reworded, 'f'.repeat(40)];
    expect(compared(repository, tested, { paths: ['src'] })).toEqual([['same'], ['src/pay.js', back], ['same'], []]);
    expect(compared(repository, [first], {}, {}, 'src')).toEqual([['README.md', reworded]]);
    expect(origins(load(repository, [first]), 'path_differs')).toEqual([
      { system: 'git', object: reworded, file: '.' },
    ]);
  });

  test('on another branch differs by its own change, and a merge is not blamed for what it brings', () => {
    const { repository, first } = started();
    const fork = repository.commit('Shared', { 'src/pay.js': 'shared' });
    repository.git('checkout', '-b', 'side');
    const side = repository.commit('Side', { 'src/pay.js': 'side' });
    const tip = repository.commit('Later');
    repository.git('checkout', 'main');
    const main = repository.commit('Main');
    expect(compared(repository, [first, tip])).toEqual([
      ['src/pay.js', fork],
      ['src/pay.js', side],
    ]);
    repository.git('merge', '--no-edit', 'side');
    expect(compared(repository, [main, tip])).toEqual([['src/pay.js', side], ['same']]);
  });

  test('differs by the merge that dropped its change', () => {
    const { repository } = started();
    repository.git('checkout', '-b', 'side');
    const side = repository.commit('Side', { 'src/pay.js': 'side' });
    repository.git('checkout', 'main');
    repository.git('merge', '--no-edit', '--strategy=ours', 'side');
    const merge = repository.head();
    repository.commit('Later');
    expect(compared(repository, [side])).toEqual([['src/pay.js', merge]]);
  });

  test('may share no history with the candidate', () => {
    const { repository, first } = started();
    repository.git('checkout', '--orphan', 'other');
    const root = repository.commit('Again', { 'README.md': 'two' });
    repository.commit('Later');
    expect(compared(repository, [first])).toEqual([['README.md', root]]);
  });

  test('differs by a mode, and by a folder that is gone', () => {
    const { repository, first } = started();
    chmodSync(join(repository.folder, 'README.md'), 0o755);
    repository.git('mv', 'srcs', 'lib');
    const moved = repository.commit('Move');
    expect(compared(repository, [first], { paths: ['*.md'] })).toEqual([['README.md', moved]]);
    expect(compared(repository, [first], { paths: ['srcs'] })).toEqual([['srcs/b.js', moved]]);
  });

  test("does not differ by bgstm's own records", () => {
    const { repository, first } = started();
    const names = ['bgstm.records.yaml', 'qa/bgstm.records.yaml', '.bgstm/runs/a.json', 'qa/waivers.yaml'];
    const recorded = repository.commit('Record', Object.fromEntries(names.map((name) => [name, 'version: 1'])));
    const records = join(repository.folder, 'qa/waivers.yaml');
    expect(compared(repository, [first], {}, { records }, 'src')).toEqual([['same']]);
    expect(compared(repository, [first])).toEqual([['qa/waivers.yaml', recorded]]);
  });

  test('costs no git process of its own', () => {
    const { repository } = started();
    const commits = Array.from({ length: 12 }, (_, at) => repository.commit('Change', { [`f${20 - at}`]: 'one' }));
    const spawn = jest.spyOn(childProcess, 'spawnSync');
    const processes = (tested: string[]) => {
      spawn.mockClear();
      load(repository, tested);
      return spawn.mock.calls.length;
    };
    const few = processes(commits.slice(0, 1));
    expect([few > 0, processes(commits)]).toEqual([true, few]);
    spawn.mockRestore();
  });
});
