import { resolve } from 'node:path';
import { readBundle } from '../../rules/seal/bundle-file';
import { readKey } from '../../rules/seal/envelope';
import { verify } from '../../rules/seal/verify';
import { command } from '../command';
import { EVALUATION_FLAGS, evaluationOptions } from '../evaluation-flags';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../formats';
import { VERIFICATION_FORMATS } from '../formats/verification';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: { bundle: { type: 'string', demandOption: true, describe: 'A file that "bgstm seal" wrote' } },
  flags: {
    key: { type: 'string', describe: 'Ed25519 public key, in PEM form, that must have signed it' },
    'cross-check': { type: 'boolean', describe: 'Derive everything on the datalogui back end too' },
    format: formatFlag(VERIFICATION_FORMATS),
    ...EVALUATION_FLAGS,
  },
  examples: [
    ['bgstm verify release.bundle.json', 'Derive the verdict again, and check every proof'],
    ['bgstm verify release.bundle.json --key key.pub', 'Check who signed it too'],
  ],
  epilogue: 'Exit codes: 0 verified, whatever the verdict, 1 changed or not signed by the key, 3 not a bundle.',
  run(options, io) {
    const file = (name: string) => ({ path: resolve(io.cwd, name), name });
    const key = options.key === undefined ? undefined : readKey(file(options.key), 'public');
    const settings = { key, crossCheck: options['cross-check'], ...evaluationOptions(options, io) };
    io.monitor?.enter('Loading');
    const bundle = readBundle(file(options.bundle));
    io.monitor?.enter('Evaluating and proving');
    const verification = verify(bundle, settings);
    print(io.stdout, VERIFICATION_FORMATS[options.format]()(verification, terminalOf(io.stdout, io.env)));
    return verification.verified ? EXIT.holds : EXIT.refuted;
  },
});
