import { destroy, fixtureNamed } from '../../facts/parity/destroy';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { counted } from '../text/layout';
import { worded } from './ledger-words';
import { openParity, PARITY_FLAGS } from './open';

export default command({
  positionals: { fixture: { type: 'string', demandOption: true, describe: 'Its address, or at least 8 digits of it' } },
  flags: {
    reason: { type: 'string', demandOption: true, describe: 'Why; it stays in the log, so do not quote the content' },
    by: { type: 'string', demandOption: true, describe: 'Who orders it' },
    ...PARITY_FLAGS,
  },
  examples: [['bgstm parity destroy FIXTURE --reason TEXT --by NAME', 'Remove it with its transcripts and bundles']],
  epilogue: 'If it is interrupted, run it again.',
  run(options, io) {
    const [reason, by] = [worded('reason', options.reason), worded('by', options.by)];
    const { store, now } = openParity(options, io);
    const fixture = fixtureNamed(store.log(), options.fixture);
    const { entry, files } = destroy(store, { fixture, reason, by }, now());
    const removed = `Removed ${counted(files, 'file')}.`;
    print(io.stdout, [
      entry ? `Entry ${entry.number}: destroyed ${fixture}. ${removed}` : `${fixture} was destroyed before. ${removed}`,
      "Verdicts that cite it can't be reproduced. Copies outside the store, as in git's history, remain.",
    ]);
    return EXIT.holds;
  },
});
