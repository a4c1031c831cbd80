import { findTestIds, testIdPattern } from '../test-reports/test-ids';
import type { Bug } from './bug';
import type { BugNames } from './bug-names';
import { append } from './commit-graph';
import type { BugzillaSource } from './options';

/** For each bug, the tests that its field names and those that are annotated with it. */
export function verificationTests(source: BugzillaSource, names: BugNames): (bug: Bug) => string[] {
  const pattern = testIdPattern(source.options.test_ids, source.locate(['test_ids']));
  const annotated = new Map<string, string[]>();
  for (const { entity } of source.declared('mentions')) {
    for (const number of names.annotated(entity.issue)) append(annotated, number, entity.test);
  }
  return ({ number, fields }) => {
    const items = (fields.tests ?? '').split(/[,;\n]/).map((item) => item.trim());
    const ids = findTestIds(pattern, items);
    const named = ids.length > 0 || source.options.test_ids ? ids : items.filter((item) => item !== '');
    return [...new Set([...named, ...(annotated.get(number) ?? [])])].sort();
  };
}
