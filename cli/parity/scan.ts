import { LIMITS } from '../../facts/files/limits';
import { andMore } from '../../facts/lists';
import { type Leak, scanStore } from '../../facts/parity/masking/scanner';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { counted } from '../text/layout';
import { safeText } from '../text/safe-text';
import { openParity, PARITY_FLAGS } from './open';

const KINDS: Record<Leak['kind'], string> = {
  card: 'a card number',
  iban: 'an IBAN',
  email: 'an email address',
  cvv: 'a card security code',
  secret: 'a credential, or a value that a rule names',
  undecodable: 'a value too deeply encoded or too large to check',
};

export default command({
  flags: PARITY_FLAGS,
  examples: [['bgstm parity scan', 'Exit 1 if the store holds anything that looks unmasked']],
  run(options, io) {
    const { project, store } = openParity(options, io);
    const { files, leaks } = scanStore(store.folder, project.adapters);
    const scanned = `${counted(files, 'file')} in ${store.folder.name}`;
    if (leaks.length === 0) {
      print(io.stdout, [safeText(`Scanned ${scanned}. Nothing looks unmasked.`)]);
      return EXIT.holds;
    }
    const shown = leaks.slice(0, LIMITS.problemsShown);
    const lines = [
      ...shown.map(({ file, place, kind }) => `${file}: ${KINDS[kind]}${place && ` at ${place}`}`),
      ...andMore(leaks.length - shown.length),
      `Scanned ${scanned}. Unmasked values seem to stand in ${counted(leaks.length, 'place')}.`,
      'Remove a fixture and its copies with "bgstm parity destroy FIXTURE", and delete any file that bgstm did not write.',
    ];
    print(io.stdout, lines.map(safeText));
    return EXIT.refuted;
  },
});
