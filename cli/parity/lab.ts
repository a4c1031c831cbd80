import type { Boot } from '../../facts/parity/events';
import type { Adapter } from '../../facts/parity/project';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { safeText } from '../text/safe-text';
import { failureLines, tryBoot } from './boot-report';
import { openParity, PARITY_FLAGS } from './open';

export default command({
  positionals: { adapter: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: {
    side: { type: 'string', choices: ['legacy', 'candidate'], default: 'legacy', describe: 'Which side to boot' },
    ...PARITY_FLAGS,
  },
  examples: [['bgstm parity lab orders', 'Boot the legacy side, smoke-test it and stop it']],
  epilogue: 'Exits 0, or 2 if the lab did not boot.',
  async run(options, io) {
    const opened = openParity(options, io);
    const adapter = opened.adapter(options.adapter);
    opened.store.log();
    const { entry, lab } = await tryBoot(opened, adapter, options.side, io.env);
    await lab?.stop();
    const { number, at } = opened.store.append(entry, opened.now());
    print(io.stdout, [`Entry ${number}, ${at}`, ...bootLines(entry, adapter)].map(safeText));
    return entry.failure ? EXIT.unknown : EXIT.holds;
  },
});

function bootLines({ side, pins, milliseconds, failure }: Boot, adapter: Adapter): string[] {
  const { start, smoke } = adapter[side];
  const digests = Object.entries(pins).map(([name, digest]) => `  ${digest}  ${name}`);
  if (failure) return [...failureLines(failure), ...digests, 'The fixtures stay as they are.'];
  const state = start ? `booted in ${milliseconds} ms` : 'was already running';
  const tested = smoke ? `and answered its smoke test with ${smoke.status}` : 'but has no smoke test';
  return [`The ${side} side of ${adapter.id} ${state}, ${tested}.`, ...digests];
}
