import { resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { readBundle } from '../../rules/runtime/seal/bundle-file';
import { readKey } from '../../rules/runtime/seal/envelope';
import { verify } from '../../rules/runtime/seal/verify';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { EVALUATION_FLAGS, evaluationOptions } from '../flags/evaluation-flags';
import { formatFlag } from '../flags/format-flag';
import { VERIFICATION_FORMATS } from '../formats/verification';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: { bundle: { type: 'string', demandOption: true, describe: 'A file that "bgstm seal" wrote' } },
  flags: {
    key: { type: 'string', describe: 'Ed25519 public key, in PEM form, that must have signed it' },
    'cross-check': { type: 'boolean', describe: 'Derive everything on the datalogui back end too' },
    'require-stock': { type: 'boolean', describe: "Fail unless the rules are this release's stock ones and no more" },
    'allow-own-rules': { type: 'boolean', describe: "With --require-stock, accept the project's own rules too" },
    format: formatFlag(Object.keys(VERIFICATION_FORMATS)),
    ...EVALUATION_FLAGS,
  },
  examples: [
    ['bgstm verify release.bundle.json', 'Derive the verdict again, and check every proof'],
    ['bgstm verify release.bundle.json --key key.pub', 'Check who signed it too'],
    [
      'bgstm verify release.bundle.json --require-stock',
      "Accept no rule of an earlier release or of the project's own",
    ],
  ],
  epilogue:
    'Exit codes: 0 verified, whatever the verdict, 1 changed, or not signed or stock as required, 3 not a bundle.',
  run(options, io) {
    const { 'cross-check': crossCheck, 'require-stock': requireStock, 'allow-own-rules': allowOwnRules } = options;
    if (allowOwnRules && !requireStock) refuse('--allow-own-rules needs --require-stock.', 'Give both, or neither.');
    const file = (name: string) => ({ path: resolve(io.cwd, name), name });
    const key = options.key === undefined ? undefined : readKey(file(options.key), 'public');
    const settings = { key, crossCheck, requireStock, allowOwnRules, ...evaluationOptions(options, io) };
    io.monitor?.enter('Loading');
    const bundle = readBundle(file(options.bundle));
    io.monitor?.enter('Evaluating and proving');
    const verification = verify(bundle, settings);
    print(io.stdout, VERIFICATION_FORMATS[options.format]()(verification, terminalOf(io.stdout, io.env)));
    return verification.verified ? EXIT.holds : EXIT.refuted;
  },
});
