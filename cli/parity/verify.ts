import { command } from '../command';
import { print } from '../io';
import { safeJson } from '../text/safe-text';
import { contractOf } from './evidence';
import { openParity, PARITY_FLAGS } from './open';
import { EXIT_OF, runAndJudge } from './run-unit';

export default command({
  positionals: { unit: { type: 'string', demandOption: true, describe: 'A unit of the project file' } },
  flags: PARITY_FLAGS,
  examples: [
    ['bgstm parity verify get-order > verdict.json', 'Replay the unit against both sides, and keep its verdict'],
  ],
  epilogue: 'Exits 0 for PARITY, 1 for DIVERGED and 2 for UNVERIFIABLE. Above 2 there is no verdict.',
  async run(options, io) {
    const opened = openParity(options, io);
    const unit = opened.unit(options.unit);
    const { evidence, uri } = await runAndJudge(opened, opened.adapter(unit.adapter), unit, io);
    print(io.stdout, [safeJson(contractOf(evidence, uri, opened.now()))]);
    return EXIT_OF[evidence.verdict];
  },
});
