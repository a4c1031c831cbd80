import { type Format, spellings } from './format';

const failed = {
  fail: ['fail'],
  'a failure, then a skip': ['fail', 'skip'],
};
const retried = { flaky: ['fail', 'pass'] };
const relapsed = { 'a later attempt': ['pass', 'fail'] };
const unrun = { skip: ['skip'] };
const red = { failure: { failure: 'exit code 1' }, incomplete: { complete: false } };
const ATTEMPTS = { pass: ['pass'], ...failed, ...retried, ...relapsed, ...unrun };

export const facts: Format = {
  name: 'facts',
  source: { kind: 'facts' },
  extension: 'json',
  records: ['sha', 'build', 'environment', 'time', 'browser', 'artifact'],
  ...spellings({ failed, retried, relapsed, unrun, red }),
  write({ file, time, sha, build, environment, cases, red: flaw }) {
    const results = cases.flatMap(({ test, name, state, browser, artifact }) =>
      ATTEMPTS[state].map((outcome, attempt) => {
        return { test, variant: name, outcome, attempt, browser, artifacts: artifact && [artifact] };
      }),
    );
    const run = { id: file, time, sha, build, environment, results, ...(flaw && red[flaw]) };
    return JSON.stringify({ version: 1, system: 'ci', runs: [run] });
  },
};
