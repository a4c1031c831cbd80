import { resolve } from 'node:path';
import { bundleBytes } from '../../rules/runtime/seal/bundle-file';
import { readKey } from '../../rules/runtime/seal/envelope';
import { refuseAssumptions, seal } from '../../rules/runtime/seal/seal';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { ASSUMPTION_FLAGS, isAssuming, openProjectOf, PROJECT_FLAGS } from '../flags/project-flags';
import { print } from '../io';
import { checkTargets, inputsOf } from '../output/check-targets';
import { writeFile } from '../output/write-file';
import { departureLines } from '../text/overrides';
import { safeText } from '../text/safe-text';
import { terminalOf } from '../text/terminal';

export default command({
  flags: {
    output: { type: 'string', demandOption: true, describe: 'File to write the bundle to' },
    key: { type: 'string', describe: 'Ed25519 private key, in PEM form, to sign it with' },
    // Known only so that the refusal can say why.
    assume: { ...ASSUMPTION_FLAGS.assume, hidden: true },
    without: { ...ASSUMPTION_FLAGS.without, hidden: true },
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm seal --output release.bundle.json', 'Seal the facts, the rules and the assessment'],
    ['bgstm seal --output release.bundle.json --key key.pem', 'Sign the bundle too'],
  ],
  epilogue:
    'It exits 0 when the bundle is written, whatever the verdict, and 3 on bad input. Only "bgstm check" gates.',
  run(options, io) {
    if (isAssuming(options)) refuseAssumptions();
    const keyFile = options.key === undefined ? undefined : { path: resolve(io.cwd, options.key), name: options.key };
    const key = keyFile && readKey(keyFile, 'private');
    const evaluation = openProjectOf(options, io);
    checkTargets([options.output], [...inputsOf(evaluation.loaded), ...(keyFile ? [keyFile.path] : [])], io);
    const bundle = seal(evaluation);
    writeFile(resolve(io.cwd, options.output), bundleBytes(bundle, key));
    const { id, assessment } = bundle.predicate;
    print(io.stdout, [
      safeText(
        `Sealed ${assessment.release.id} as ${assessment.verdict} in ${options.output}, ${key ? 'signed' : 'unsigned'}.`,
      ),
      `Bundle sha256:${id}`,
      ...departureLines(assessment, terminalOf(io.stdout, io.env)),
    ]);
    return EXIT.holds;
  },
});
