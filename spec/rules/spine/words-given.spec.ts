import { parseQuery } from '../../../engine';
import { checkWordsGiven } from '../../../engine/lint/values-never-given';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { EXAMPLE } from '../../support/scratch';

function check(query: string, assume: string[] = []): void {
  const { model } = openProject({ project: EXAMPLE, assume });
  checkWordsGiven(parseQuery(query, model.program.relations), model);
}

test.each([
  ['verdict("REDY")', 'READY'],
  ['obligation(O), !obligation_status(O, "suported")', 'supported'],
  ['reported("orphan-tests")', 'orphan-test'],
])('the query %s is refused, with the word that was meant', (query, word) => {
  expect(() => check(query)).toThrow(`Did you mean "${word}"?`);
});

test.each([
  ['a word that a rule could give', 'verdict("READY")', []],
  ['an id that a source could give', 'stale("RUN-999")', []],
  ['a word that is assumed', 'unqualified(_, _, _, "laptop")', ['unqualified("R", "T", "O", "laptop")']],
])('a query may ask for %s', (_name, query, assume) => {
  expect(() => check(query, assume)).not.toThrow();
});
