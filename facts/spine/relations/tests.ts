import { input } from '../../../engine/language/builder';
import { Integer, Text } from '../../../engine/language/column-types';
import { Browser, File, Run, Test, Variant } from '../types';

/** As the report has them, and empty or 0 where it has none. Only a project with `since` or `matching` has these. */
export const reportedTest = input(
  'reported_test',
  { run: Run, test: Test, suite: Text, title: Text, path: Text, line: Integer },
  '{run} gives {test} the title {title}[ in {suite}][ and the path {path}]',
);
/** The line is 0 where no report gives it. */
export const testFile = input('test_file', { test: Test, file: File, line: Integer }, '{test} is written in {file}');
export const failureMessage = input(
  'failure_message',
  { run: Run, test: Test, browser: Browser, variant: Variant, message: Text },
  '{test} failed in {run} with: {message}',
);
