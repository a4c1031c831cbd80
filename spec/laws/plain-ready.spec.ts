import { casesOf, type Holdings } from './release';
import { type Change, holdLaw } from './search';

// `Trial.check` holds this law on every check of the other laws too. Here, all that blocks is waived.

const set = (test: string, state: string) => (release: Holdings) =>
  casesOf(release, test).forEach((each) => (each.state = state));
const demanding = (more: object) => (release: Holdings) => Object.assign(release.project.obligations![0], more);

const FALLS: [name: string, obligation: string, status: string, make: (release: Holdings) => unknown][] = [
  ['a test fails', 'pay', 'failed', set('TC-1', 'fail')],
  ['a test is skipped', 'pay', 'unsupported', set('TC-1', 'skip')],
  ['an obligation lists no test', 'pay', 'unsupported', demanding({ tests: [], browsers: [], artifacts: [] })],
  ['a browser is missing', 'pay', 'insufficient', demanding({ browsers: ['webkit'] })],
  ['an artifact is missing', 'pay', 'insufficient', demanding({ artifacts: ['video'] })],
  ['a fix is not verified', 'fixes', 'unsupported', set('TC-8', 'skip')],
];

describe('no obligation is anything but supported under a plain READY', () => {
  const changes = FALLS.map(([name, obligation, status, fall]) => {
    const make: Change['make'] = (release, _, trial) => {
      fall(release);
      return trial.waiveAll();
    };
    return { name: `${name}, and is waived`, make, obligation, status };
  });
  holdLaw(changes, (checked, { obligation, status }) => {
    expect(checked).toMatchObject({ verdict: 'READY_WITH_RESIDUAL_RISK', obligations: { [obligation]: status } });
  });
});
