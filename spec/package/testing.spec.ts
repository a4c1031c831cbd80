import { join } from 'node:path';
import { ROOT, scratch, spawnNode } from '../support/cli';
import { install } from '../support/installed';

const MODULE = `import { not, relation, rules, Text } from 'bgstm';
const a = relation('a', { x: Text });
const b = relation('b', { x: Text });
const c = relation('c', { x: Text });
export default rules('own', ({ X }) => [c(X).if(a(X), not(b(X)))]);
`;

const CASES = `version: 1
given: a("x").
cases:
  - { name: right, expect: ['c("x")'] }
  - { name: wrong, given: 'b("x").', expect: ['c("x")'] }
`;

const HELPER = `const { testCases } = require('bgstm/testing');`;

interface JestReport {
  readonly testResults: { assertionResults: { title: string; status: string; failureMessages: string[] }[] }[];
}

test('Jest runs the cases from the installed package, and fails with the text of bgstm test', () => {
  const installation = install();
  const compilerOptions = { isolatedModules: true, module: 'commonjs' };
  const transform = {
    'imported\\.ts$': [require.resolve('ts-jest'), { tsconfig: compilerOptions, diagnostics: false }],
  };
  const cwd = scratch({
    'package.json': { jest: { transform } },
    'bgstm.yaml': 'version: 1\nrules: [own.ts]',
    'own.ts': MODULE,
    'imported.ts': MODULE,
    'own.cases.yaml': CASES,
    'project.test.js': `${HELPER} testCases();`,
    'imports.test.js': `${HELPER} testCases({ paths: ['.'], rules: [require('./imported')] });`,
  });
  installation.addTo(cwd);

  const command = installation.bgstm(['test'], { cwd });
  const text = command.stdout
    .split('\n')
    .slice(1, -3)
    .map((line) => line.slice(2));
  expect(text).toContain('Why not:');

  const jest = spawnNode([join(ROOT, 'node_modules/jest/bin/jest.js'), '-i', '--json'], { cwd });
  const { testResults }: JestReport = JSON.parse(jest.stdout);
  const expected = [
    { title: 'own.cases.yaml: right', status: 'passed' },
    { title: 'own.cases.yaml: wrong', status: 'failed', failureMessages: [expect.stringContaining(text.join('\n'))] },
  ];
  expect(testResults).toMatchObject([{ assertionResults: expected }, { assertionResults: expected }]);
  expect([command.code, jest.code]).toEqual([1, 1]);
}, 120_000);
