import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import * as engine from '../../../engine';
import { LIMITS } from '../../../engine/parser/limits';
import { openProject } from '../../../rules/runtime/assess/open-project';
import * as spine from '../../../rules/spine';

const ROOT = path.join(__dirname, '../../..');
const page = readFileSync(path.join(ROOT, 'docs/rules/language.md'), 'utf8');
const blocks = (language: string) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map((match) => match[1]);
const section = (heading: string) => page.split(/^## /m).find((each) => each.startsWith(heading)) ?? '';

const { model } = openProject({ project: path.join(ROOT, 'facts/examples/checkout') });
const known = model.program.relations;
const moduleOf = (text: string) => engine.parseProgram(text, { file: 'manual.dl', known }).module;

function rowsOf(module: engine.RuleModule, query: string): readonly engine.Value[][] {
  const facts = model.facts.fork({});
  for (const attempt of [1, 2, 3]) facts.add(spine.result, ['R', 'broken', 'fail', '', '', attempt]);
  facts.add(spine.run, ['R', Date.UTC(2100, 0)]);
  const program = engine.link([module], model.program);
  return engine.evaluate(program, facts).ask(engine.parseQuery(query, program.relations)).rows;
}

test('the TypeScript example and its .dl twin derive the same', () => {
  const { outputText } = ts.transpileModule(blocks('ts')[0], { compilerOptions: { module: ts.ModuleKind.CommonJS } });
  const exported = {} as { default: engine.RuleModule };
  new Function('require', 'exports', outputText)((name: string) => (name === 'bgstm' ? engine : spine), exported);
  expect(rowsOf(exported.default, 'never_passed')).toEqual([['broken']]);
  expect(rowsOf(moduleOf(blocks('datalog')[0]), 'never_passed')).toEqual([['broken']]);
});

test('the witness example finds the latest run', () => {
  expect(rowsOf(moduleOf(blocks('datalog')[1]), 'latest(R)')).toEqual([['R']]);
});

test.each([...section('Queries').matchAll(/^\| `(.+?)` /gm)].map((match) => match[1]))(
  '%s has answers in the example',
  (query) => {
    expect(model.ask(engine.parseQuery(query, known)).rows).not.toEqual([]);
  },
);

const subsection = (heading: string) => page.split(/^### /m).find((each) => each.startsWith(heading)) ?? '';

test.each([...subsection('Functors').matchAll(/^\| `(.+?)` +\| `(.+?)`/gm)].map((match) => match.slice(1)))(
  '%s gives %s',
  (term, values) => {
    expect(model.ask(engine.parseQuery(`X = ${term}`, known)).rows.flat()).toEqual(JSON.parse(`[${values}]`));
  },
);

test.each([...subsection('Tests of text').matchAll(/^\| `(.+?)` /gm)].map((match) => match[1]))('%s holds', (query) => {
  expect(model.ask(engine.parseQuery(query, known)).rows).toEqual([[]]);
});

test('the stated limits are those in force', () => {
  const stated = [...section('Limits').matchAll(/\| ([\d,]+) +\|$/gm)].map((match) =>
    Number(match[1].replace(',', '')),
  );
  expect(stated).toEqual(Object.values(LIMITS));
});
