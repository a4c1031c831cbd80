import { openProject } from '../../../rules/runtime/assess/open-project';
import { reaches } from '../../../rules/spine/history';
import { superseded } from '../../../rules/spine/qualification';
import { scratch } from '../../support/scratch';

const COMMITS = 2000;
const range = (length: number) => Array.from({ length }, (_, at) => at);

function sizes(parentsOf: (at: number) => number[], tested: readonly number[]) {
  const sha = (at: number) => `c${at}`;
  const time = '2026-01-01T00:00:00Z';
  const release = {
    version: 1,
    release: { id: 'R', candidate: sha(COMMITS) },
    commits: range(COMMITS + 1).map((at) => ({ sha: sha(at), parents: at === 0 ? [] : parentsOf(at).map(sha) })),
    obligations: [{ id: 'O', tests: ['T'], evidence_from: 'history' }],
    runs: tested.map((at) => ({ id: `R${at}`, sha: sha(at), time, results: [{ test: 'T', outcome: 'pass' }] })),
  };
  const { model } = openProject({ project: scratch({ 'bgstm.json': release }) });
  return [reaches, superseded].map((relation) => model.count({ relation, values: [] }));
}

const everyTwentieth = (offset: number) => range(COMMITS / 20).map((at) => at * 20 + offset);
const shortBranches = (at: number) => (at % 5 === 0 ? [at - 5, at - 1] : [at - 1]);
const gitFlow = (at: number) => (at % 20 === 0 ? [at - 20, at - 1] : [at % 20 === 1 && at > 1 ? at - 2 : at - 1]);

it.each([
  ['a run on every commit of a line', (at: number) => [at - 1], range(COMMITS)],
  ['runs on short branches only', shortBranches, everyTwentieth(2)],
  ['runs on the main line only, beside a long-lived branch', gitFlow, everyTwentieth(0)],
])('walks each commit about once, given %s', (_name, parentsOf, tested) => {
  for (const size of sizes(parentsOf, tested)) expect(size).toBeLessThan(2 * COMMITS);
});
