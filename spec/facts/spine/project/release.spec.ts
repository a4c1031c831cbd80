import { join } from 'node:path';
import { loadProject } from '../../../../facts/spine/project/load-project';
import { Repository } from '../../../laws/repository';
import { bgstm, scratch, writeFiles } from '../../../support/cli';
import { refusal } from '../loading';

const repository = new Repository();
const [first, untagged] = ['v1.0.0', '', 'v2.0.0'].map((tag) => {
  const commit = repository.commit('Change');
  if (tag) repository.git('tag', tag);
  return commit;
});
const short = untagged.slice(0, 7);

function load(release: object, options: object, folder = repository.folder) {
  const sources = folder === repository.folder ? [{ kind: 'git', path: '.' }] : [];
  writeFiles(folder, {
    'bgstm.json': { version: 1, release: { name: 'Spring', time: '2026-04-01', ...release }, sources },
  });
  const { facts } = loadProject(join(folder, 'bgstm.json'), options);
  const [[id, name]] = facts.rows('release');
  return [id, name, facts.size('release_time')];
}

test.each([
  [{ candidate: 'HEAD' }, {}, 'v2.0.0'],
  [{ candidate: 'HEAD~' }, {}, short],
  [{ candidate: 'HEAD' }, { candidate: 'main' }, 'v2.0.0'],
  [{ id: 'v1.0.0', candidate: 'HEAD' }, {}, 'v1.0.0'],
  [{ id: 'v1.0.0', candidate: 'HEAD' }, { release: 'R' }, 'R'],
  [{ id: '1.0.0', candidate: 'HEAD' }, { candidate: first }, '1.0.0'],
  [{ id: '2.0', candidate: 'HEAD' }, { candidate: 'v2.0.0' }, '2.0'],
  [{ id: '1.5', candidate: short }, { candidate: 'HEAD~' }, '1.5'],
  [{ id: '1.5', candidate: first }, { candidate: untagged, release: '1.5' }, '1.5'],
  [{ id: 'next', candidate: 'HEAD' }, { candidate: 'v2.0.0' }, 'next'],
])('the release %j with %j is %s, with its name and time', (release, options, id) => {
  expect(load(release, options)).toEqual([id, 'Spring', 1]);
});

test.each([
  [{ id: 'v1.0.0', candidate: 'v1.0.0' }, { candidate: 'v2.0.0' }, 'v2.0.0'],
  [{ id: 'v1.0.0', candidate: 'HEAD' }, { candidate: 'v2.0.0' }, 'v2.0.0'],
  [{ id: '1.0.0', candidate: 'HEAD~' }, { candidate: untagged }, short],
  [{ id: '1.9', candidate: 'HEAD' }, { candidate: 'HEAD' }, 'v2.0.0'],
  [{ id: 'R7', candidate: first }, { candidate: untagged }, short],
  [{ id: 'v1.0.0', candidate: first }, { candidate: untagged, release: 'R' }, 'R'],
  [{ id: 'next', candidate: 'HEAD' }, { candidate: 'v1.0.0' }, 'next'],
  [{ candidate: 'HEAD' }, { candidate: 'v1.0.0' }, 'v1.0.0'],
])('the release %j with %j is %s, with no name or time', (release, options, id) => {
  expect(load(release, options)).toEqual([id, '', 0]);
});

test('with no clone, commits are told apart as they are written', () => {
  const release = { id: '1.0', candidate: short };
  expect(load(release, { candidate: untagged }, scratch())).toEqual(['1.0', 'Spring', 1]);
  expect(load(release, { candidate: 'build-17' }, scratch())).toEqual(['build-17', '', 0]);
});

test('an empty id is refused', () => {
  expect(refusal(() => load({ candidate: 'HEAD' }, { release: ' ' }))).toContain('--release');
});

test('a seal names the release that it judged', async () => {
  load({ id: 'v1.0.0', candidate: 'v1.0.0' }, {});
  const args = ['seal', '--candidate', 'v2.0.0', '--output', join(scratch(), 'b.json')];
  expect((await bgstm(args, { cwd: repository.folder })).stdout).toContain('Sealed v2.0.0 as');
});
