import { InputError } from '../../engine/problems';
import { judgeGate } from '../../rules/parity/judge';
import { attempt } from '../attempt';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { suggestedCommand } from '../text/phrases';
import { safeText } from '../text/safe-text';
import { openParity, PARITY_FLAGS } from './open';

export default command({
  positionals: { unit: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: PARITY_FLAGS,
  examples: [['bgstm parity gate get-order', 'Stop a promotion unless the unit is at parity']],
  epilogue:
    'Exit codes: 0 open, 1 DIVERGED, 2 UNVERIFIABLE, never verified or changed since, 3 a damaged store or bad input.',
  run(options, io) {
    const { project, store, now, unit: unitNamed } = openParity(options, io);
    const unit = unitNamed(options.unit);
    // The log can't be destroyed, so it quotes no traffic. A store that is missing is not begun with a refusal.
    const logRefusal = (reason: string) =>
      attempt(() => store.log().length > 0 && store.append({ event: 'refusal', unit: unit.id, reason }, now()));
    const closed = `The gate is closed for ${unit.id}`;

    let gate;
    try {
      gate = judgeGate(project, store, unit);
    } catch (error) {
      if (error instanceof InputError) print(io.stdout, [safeText(`${closed}: its evidence can't be read.`)]);
      logRefusal('UNVERIFIABLE: unreadable_evidence');
      throw error;
    }
    if (gate.open) {
      const basis = "today's candidate files, fixtures, masking and ledger";
      print(io.stdout, [safeText(`The gate is open for ${unit.id}: run ${gate.current} is PARITY for ${basis}.`)]);
      return EXIT.holds;
    }

    const isLogged = logRefusal(`${gate.status}: ${gate.causes.join(', ')}`);
    const isDiverged = gate.status === 'DIVERGED';
    const verify = suggestedCommand([
      'parity',
      'verify',
      unit.id,
      ...(options.project === undefined ? [] : ['--project', options.project]),
    ]);
    const lines = [
      `${closed}: ${gate.status}.`,
      ...gate.reasons.map((reason) => `  ${reason}`),
      ...(store.log().length === 0 ? [`  The store ${store.folder.name} is missing or empty.`] : []),
      isDiverged ? `Change the candidate or the ledger, then run: ${verify}` : `Next: ${verify}`,
      ...(isLogged === undefined ? ["The refusal could not be logged, as the store can't be written."] : []),
    ];
    print(io.stdout, lines.map(safeText));
    return isDiverged ? EXIT.refuted : EXIT.unknown;
  },
});
