import { spawnNode } from '../support/cli';

const CASES = [
  ['engine/problems.ts', "import '../facts/origin';", ['boundaries', 'no-cycles']],
  ['facts/files/limits.ts', "import type { Run } from '../spine/document';", ['boundaries', 'no-cycles']],
  ['facts/qa/fields.ts', "require('../golden/types');", ['boundaries']],
  ['rules/qa/scope.ts', "import '../../engine/language/builder';", ['boundaries']],
  ['rules/qa/scope.ts', "import '../spine/history';", ['boundaries']],
  ['rules/runtime/assessment.ts', "import '../spine/history';", ['boundaries']],
  ['cli/formats/json.ts', "import '../../rules/spine/history';", ['boundaries']],
  ['rules/spine/history.ts', "type Stale = typeof import('./freshness');", ['no-cycles']],
  ['rules/qa/scope.ts', "import '../shared/language';", []],
];

test('ESLint refuses an import across a boundary, or in a circle', () => {
  const script = `const eslint = new (require('eslint').ESLint)();
    Promise.all(${JSON.stringify(CASES)}.map(([filePath, text]) => eslint.lintText(text, { filePath })))
      .then((results) => console.log(JSON.stringify(results.map(([{ messages }]) => messages.map((m) => m.ruleId)))));`;
  const found = JSON.parse(spawnNode(['-e', script]).stdout).map((ids) =>
    ids.flatMap((id) => (id.startsWith('layout/') ? id.slice('layout/'.length) : [])),
  );
  expect(found).toEqual(CASES.map(([, , rules]) => rules));
});
