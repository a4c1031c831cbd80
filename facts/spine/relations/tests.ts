import { input } from '../../../engine/language/builder';
import { Integer, Text } from '../../../engine/language/column-types';
import { Browser, Commit, Defect, File, Run, Test, Variant } from '../types';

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

// The rest are stated only where there is a last release.
/** The stem is the title less its parameters and numbers. */
export const testTitle = input(
  'test_title',
  { test: Test, suite: Text, title: Text, stem: Text },
  '{test} has the title {title}[, in the suite {suite}]',
);
const TITLE_LINE = { commit: Commit, test: Test, file: File, line: Integer };
/** Numbered as in the file before the commit. */
export const titleRemoved = input(
  'title_removed',
  TITLE_LINE,
  '{commit} removed line {line} of {file}, which names {test}',
  { absent: 'no commit since the last release removed a line that names {test}' },
);
export const titleAdded = input('title_added', TITLE_LINE, '{commit} added line {line} of {file}, which names {test}', {
  absent: 'no commit since the last release added a line that names {test}',
});
/** Of the lines that name it, the first that the range touches is one that it adds, and no other test's. */
export const testAdded = input('test_added', TITLE_LINE, '{commit} added {test}, at line {line} of {file}');
export const titleReplaced = input(
  'title_replaced',
  { test: Test, successor: Test, file: File, line: Integer },
  'line {line} of {file} names {successor} where it named {test}, and is otherwise the same',
);
export const namesDefect = input(
  'names_defect',
  { test: Test, defect: Defect },
  '{test} names {defect} in its title or an annotation',
);
