import { detailsOf } from '../../../rules/runtime/assess/details';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { namedProject, project, reportedProject, run } from '../../cli/formats/html/projects';

const overviewOf = (evaluation: ReturnType<typeof openProject>) => evaluation.pack.overview!(evaluation);

const overview = (lists: object) => overviewOf(openProject({ project: project(lists) }));

describe('the overview of the spine', () => {
  it('puts a failure first, and makes a root of whatever has nothing above it', () => {
    const { matrix } = overview({
      requirements: [{ id: 'A', obligations: ['Good'] }],
      risks: [{ id: 'Loose', obligations: ['Good', 'Worst'] }],
      obligations: [{ id: 'Good', tests: ['P'] }, { id: 'Worst', tests: ['F'] }, { id: 'Alone' }],
      runs: [
        run('R', 'head', [
          { test: 'P', outcome: 'pass' },
          { test: 'F', outcome: 'fail' },
        ]),
      ],
    });
    expect(matrix?.roots.map(({ id, status, children }) => [id, status, children.map((child) => child.id)])).toEqual([
      ['Loose', 'failed', ['Worst', 'Good']],
      ['Alone', 'unsupported', []],
      ['A', 'supported', ['Good']],
    ]);
  });

  it('shows a reverted change as reverted', () => {
    const { history } = overview({
      commits: [
        { sha: 'head', parents: ['b'], reverts: ['a'] },
        { sha: 'b', parents: ['a'] },
        { sha: 'a', parents: [] },
      ],
      changes: ['a', 'b'].map((sha) => ({ id: `in ${sha}`, sha, time: '2026-01-01T00:00:00Z', requirements: ['Q'] })),
      requirements: [{ id: 'Q' }],
    });
    expect(history?.stops.flatMap(({ events }) => events.map(({ id, status }) => [id, status]))).toEqual([
      ['in a', 'reverted'],
      ['in b', 'applies'],
    ]);
  });

  it('gives a finding its details without a proof', () => {
    const evaluation = openProject({ project: reportedProject('wanted 2', 'QA') });
    const prove = jest.spyOn(evaluation.model, 'prove');
    const { subject, lines } = detailsOf(evaluation, { finding_id: 'failed-obligation:O', rule: 'failed-obligation' });
    expect(subject).toEqual({ kind: 'Obligation', id: 'O', title: 'Paying works' });
    expect(lines.map(({ label, text }) => [label, text])).toEqual([
      ['Failure', 'wanted 2'],
      ['Run', 'build B-7, run by QA, 2026-01-01T00:00:00Z'],
    ]);
    expect(prove).not.toHaveBeenCalled();
  });

  it('tells the subject from a test of the same id', () => {
    const evaluation = openProject({ project: namedProject('X') });
    const { subject } = detailsOf(evaluation, { finding_id: 'failed-obligation:X', rule: 'failed-obligation' });
    expect(subject?.kind).toBe('Obligation');
  });

  it('orders commits by ancestry, and never guesses the place of one that is not listed', () => {
    const { history } = overview({
      commits: [
        { sha: 'head', parents: ['z-old', 'a-new'] },
        { sha: 'a-new', parents: ['z-old'] },
        { sha: 'z-old', parents: [] },
        { sha: 'branch', parents: ['z-old'] },
      ],
      runs: ['a-new', 'branch', 'unlisted', 'z-old'].map((sha) => run(`on ${sha}`, sha, [])),
      defects: [{ id: 'D', status: 'fixed' }],
    });
    expect(history?.stops.map(({ commit, place }) => [commit, place])).toEqual([
      ['z-old', 'line'],
      ['a-new', 'line'],
      ['head', 'head'],
      [undefined, 'unknown'],
      ['branch', 'aside'],
      ['unlisted', 'unknown'],
    ]);
  });
});
