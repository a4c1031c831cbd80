const { spawnSync } = require('node:child_process');
const { cpSync } = require('node:fs');

const { status } = spawnSync(process.execPath, [require.resolve('typescript/lib/tsc.js')], { stdio: 'inherit' });
process.exitCode = status ?? 1;

// tsc emits in spite of type errors, so what is made from its output must follow in any case.
cpSync(`${__dirname}/cli/formats/html/assets`, `${__dirname}/dist/cli/formats/html/assets`, { recursive: true });
require('./dist/cli/build/check-packs').checkPacks();
require('./dist/cli/build/write-validators').writeValidators();
