const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

const MAY_IMPORT = {
  engine: [],
  schemas: [],
  facts: ['engine', 'schemas'],
  rules: ['engine', 'facts'],
  cli: ['engine', 'schemas', 'facts', 'rules'],
};

function boundary([folder, allowed]) {
  const barred = [...Object.keys(MAY_IMPORT), 'spec'].filter((other) => other !== folder && !allowed.includes(other));
  const path = `^(\\.\\.\\x2f)+(${barred.join('|')})(\\x2f|$)`;
  const message = `${folder}/ may import ${allowed.join(', ') || 'nothing of ours'}.`;
  return {
    files: [`${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: path, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `CallExpression[callee.name="require"] > Literal[value=/${path}/]`, message },
        { selector: `ImportExpression > Literal[value=/${path}/]`, message },
      ],
    },
  };
}

module.exports = typescript.config(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    // Libraries are loaded with require at first use, to keep start-up short.
    rules: { '@typescript-eslint/no-require-imports': 'off', eqeqeq: 'error' },
  },
  Object.entries(MAY_IMPORT).map(boundary),
  {
    files: ['{engine,schemas,facts,rules}/**/*.ts'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['exit', 'exitCode', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: 'Only cli/ prints or exits.',
        })),
        { object: 'Date', property: 'now', message: 'A verdict never reads the wall clock.' },
      ],
    },
  },
);
