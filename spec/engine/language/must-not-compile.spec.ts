import path from 'node:path';
import ts from 'typescript';

const PRELUDE = `
import { _, relation, rules } from '../../../engine/language/builder';
import { Text } from '../../../engine/language/column-types';
import { count, eq, not } from '../../../engine/language/operators';
const edge = relation('edge', { from: Text, to: Text }, '{from} leads to {to}');
const node = relation('node', { id: Text }, '{id} is a node');`;

const SOUND = `node(X).if(edge(X, _), not(edge({ to: X })), count(N, node(_)), eq(N, 1)), node('a')`;
const MISTAKES = [
  ['too few arguments', 'node(X).if(edge(X))'],
  ['too many arguments', 'node(X).if(edge(X, _, _))'],
  ['no arguments', 'node(X).if(edge())'],
  ['a misspelt relation', 'node(X).if(egde(X, _))'],
  ['a misspelt column', 'node(X).if(edge({ form: X }))'],
  ['a callback in a body', 'node(X).if(edge(X, _), () => true)'],
  ['a JavaScript comparison in a body', 'node(X).if(edge(X, N), X !== N)'],
  ['JavaScript arithmetic on a variable', 'node(X + 1).if(node(X))'],
  ['a relation that is not applied', 'node(X).if(edge)'],
  ['a negated head', 'not(node(X)).if(edge(X, _))'],
  ['a negated negation', 'node(X).if(node(X), not(not(edge(X, _))))'],
  ['an atom as an argument', 'edge(X, node(X))'],
  ['a Boolean as a value', 'node(true)'],
  ['a constant as the result of an aggregate', 'node(X).if(node(X), count(1, node(_)))'],
];

/** Compiles one module a line, once for all cases, and returns the rules on the lines that the compiler rejects. */
function rejectedAmong(cases: readonly string[]): Set<string> {
  const file = path.join(__dirname, 'authored.ts');
  const lines = [PRELUDE.replaceAll('\n', ' '), ...cases.map((each) => `rules('m', ({ X, N }) => [${each}]);`)];
  const source = ts.createSourceFile(file, lines.join('\n'), ts.ScriptTarget.ES2023);
  const options = { strict: true, noEmit: true, types: [], lib: ['lib.es2023.d.ts'], module: ts.ModuleKind.Node16 };
  const host = ts.createCompilerHost(options);
  const getSourceFile: typeof host.getSourceFile = (name, version) =>
    path.resolve(name) === file ? source : host.getSourceFile(name, version);
  const diagnostics = ts.createProgram([file], options, { ...host, getSourceFile }).getSemanticDiagnostics(source);
  return new Set(
    diagnostics.map(({ start = 0 }) => cases[source.getLineAndCharacterOfPosition(start).line - 1] ?? PRELUDE),
  );
}

const rejected = rejectedAmong([SOUND, ...MISTAKES.map(([, rule]) => rule)]);

test('sound rules compile', () => expect([PRELUDE, SOUND].filter((each) => rejected.has(each))).toEqual([]));

test.each(MISTAKES)('%s does not compile', (_name, rule) => expect(rejected).toContain(rule));
