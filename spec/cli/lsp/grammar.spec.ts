import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import { FUNCTORS, TEXT_TESTS } from '../../../engine/language/functors';
import { AGGREGATES } from '../../../engine/parser/formula-parser';
import { DIRECTIVES } from '../../../engine/parser/tokenizer';
import { ROOT } from '../../support/scratch';

const read = (name) => JSON.parse(readFileSync(join(ROOT, 'cli', 'lsp', 'vscode', name), 'utf8'));
const [{ path, scopeName }] = read('package.json').contributes.grammars;

let grammar;
beforeAll(async () => {
  await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
  const onigLib = Promise.resolve({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  });
  grammar = await new Registry({ onigLib, loadGrammar: async () => read(path) }).loadGrammar(scopeName);
});

/** The innermost scope of the last token that is this word. */
function scopeOf(text, word) {
  let [state, scope] = [INITIAL, undefined];
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    scope =
      tokens.findLast(({ startIndex, endIndex }) => line.slice(startIndex, endIndex) === word)?.scopes.at(-1) ?? scope;
    state = ruleStack;
  }
  return scope?.replace(/\.datalog$/, '');
}

test.each([
  ['.decl a, größe(x: number)', 'größe', 'entity.name.function'],
  ['.decl a(\n  x: Test, // note\n  y: number)', 'y', 'variable.parameter'],
  ['.decl a(x: Test)', 'Test', 'entity.name.type'],
  ['.decl a(x: \n.output a', '.output', 'keyword.control.directive'],
  ['.type A <: symbol\nb(X).', 'X', 'variable.other'],
  ['.type A = B | C', 'C', 'entity.name.type'],
  ['/// {test} failed', '{test}', 'variable.parameter'],
  ['/* a(\nb */ c(1).', '1', 'constant.numeric'],
  ['a(X) :- !bgstm.stale(test: X).', 'bgstm.stale', 'entity.name.function'],
  ['a(X) :- policy.old(test: X).', 'policy.old', 'entity.name.function'],
  ['a(X) :- b(count: X).', 'count', 'variable.parameter'],
  ['a(X) :- X = count : { b(_) }.', 'count', 'support.function'],
  ['a(X) :- counter(X).', 'counter', 'entity.name.function'],
  ['a(X) :- b(X, _).', '_', 'variable.language'],
  ['a(X) :- b(X).', ':-', 'keyword.operator'],
  ['a(X band 1).', 'band', 'keyword.operator.word'],
  ['a("x // y").', 'x // y', 'string.quoted.double'],
  ['a("x\\"y").', '\\"', 'constant.character.escape'],
  ['a("open\nb(X).', 'X', 'variable.other'],
  ...['0xff', '0b101', '0.85', '7d', '1h30m', '7'].map((number) => [
    `a(X) :- X > ${number}.`,
    number,
    'constant.numeric',
  ]),
  ...AGGREGATES.map((name) => [`a(X) :- X = ${name} Y : b(Y).`, name, 'support.function']),
  // The spine has a relation named contains.
  ...[...TEXT_TESTS.values()].map((name) => [`a(X) :- ${name}("a", X).`, name, 'support.function']),
  ...Object.entries(FUNCTORS).map(([name, { form }]) =>
    form === 'call'
      ? [`a(${name}(X)).`, name, 'support.function']
      : [`a(X ${name} Y).`, name, /\w/.test(name) ? 'keyword.operator.word' : 'keyword.operator'],
  ),
  ...DIRECTIVES.map((directive) => [`${directive} a`, directive, 'keyword.control.directive']),
])('in %j, %s is %s', (text, word, scope) => expect(scopeOf(text, word)).toBe(scope));
