const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');
const layout = require('./eslint.layout');

module.exports = typescript.config(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    // Libraries are loaded with require at first use, to keep start-up short.
    rules: { '@typescript-eslint/no-require-imports': 'off', eqeqeq: 'error' },
  },
  {
    files: ['{engine,schemas,facts,rules,cli}/**/*.ts'],
    ignores: ['facts/examples/**'],
    plugins: { layout },
    rules: { 'layout/boundaries': 'error', 'layout/no-cycles': 'error' },
  },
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
