import { fixtureSet, maskingHash } from '../../facts/parity/state';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { safeText } from '../text/safe-text';
import { worded } from './ledger-words';
import { openParity, PARITY_FLAGS } from './open';

export default command({
  positionals: { adapter: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: { by: { type: 'string', demandOption: true, describe: 'Who reviewed the rules' }, ...PARITY_FLAGS },
  examples: [['bgstm parity approve orders --by NAME', 'Allow recording under the masking rules as they stand']],
  run(options, io) {
    const { store, now, adapter: adapterNamed } = openParity(options, io);
    const adapter = adapterNamed(options.adapter);
    const masking = maskingHash(adapter);
    const by = worded('by', options.by);
    const { number } = store.append({ event: 'approval', adapter: adapter.id, masking, by }, now());
    const isOutdated = fixtureSet(store.log(), adapter).recordings.some((each) => each.masking !== masking);
    const lines = [
      `Entry ${number}: ${by} approved the masking of ${adapter.id} (${masking.slice(0, 12)}).`,
      '  the built-in kinds',
      ...adapter.mask.map((rule) => `  ${Object.entries(rule).flat().join(' ')}`),
      ...(isOutdated ? ['Its fixtures were masked by other rules. Replace them with a new recording.'] : []),
    ];
    print(io.stdout, lines.map(safeText));
    return EXIT.holds;
  },
});
