import { type Format, spellings } from './format';

/** The word in each step's row. */
const failed = {
  fail: ['Failed'],
  'upper case': ['FAIL'],
  padded: [' failed '],
  'a word of the team': ['Rejected'],
  'one step of several': ['Passed', 'Failed', 'Passed'],
};
const unrun = { skip: ['Skipped'], blocked: ['Blocked'], blank: [''], 'one step not run': ['Passed', 'Not run'] };
const STEPS = { pass: ['Passed'], ...failed, ...unrun };

export const csv: Format = {
  name: 'CSV',
  source: { kind: 'csv', outcomes: { Rejected: 'fail' } },
  extension: 'csv',
  records: ['sha', 'build', 'environment', 'time', 'browser', 'artifact'],
  ...spellings({ failed, unrun }),
  write({ time, sha, build, environment, cases }) {
    const rows = cases.flatMap(({ test, name, state, browser, artifact }) =>
      STEPS[state].map((word, step) => [test, name, step + 1, word, time, sha, build, environment, browser, artifact]),
    );
    const header = 'Test ID,Variant,Step,Result,Date,Commit,Build,Environment,Browser,Artifacts';
    return [header, ...rows.map((row) => row.join())].join('\r\n');
  },
};
