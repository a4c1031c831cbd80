const { spawnSync } = require('node:child_process');

const { status } = spawnSync(process.execPath, [require.resolve('typescript/lib/tsc.js')], { stdio: 'inherit' });
process.exitCode = status ?? 1;

// tsc emits in spite of type errors, so what is made from its output must follow in any case.
require('./dist/cli/startup/write-validators').writeValidators();
require('./dist/cli/startup/write-cache').writeCache();
