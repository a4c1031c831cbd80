import type { Judgement } from '../../rules/parity/judge';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { safeText } from '../text/safe-text';
import { listed } from './listed';
import { openParity, PARITY_FLAGS } from './open';
import { distinctOf, isExcusable, proposalsOf } from './proposals';
import { EXIT_OF, runAndJudge } from './run-unit';

const LISTED = 10;

const some = (lines: readonly string[]) => listed([...new Set(lines)], LISTED).map(safeText);

function* linesOf(adapter: string, judgement: Judgement, flags: readonly string[]): Iterable<string> {
  const { verdict, compared, diverged, reasons, open } = judgement;
  yield `${adapter}: ${verdict}, legacy against itself. Fixtures compared: ${compared}; varying: ${diverged}.`;
  yield* some(reasons.map(({ reason, detail }) => `${reason}: ${detail}`));
  const distinct = distinctOf(open);
  const fixed = distinct.filter((difference) => !isExcusable(difference));
  if (fixed.length > 0) {
    yield 'No entry can excuse these. Make the lab repeatable, with a fuller reset or a fixed clock:';
    yield* some(fixed.map(({ request, part, tap }) => `${request}: the ${tap ? `tap ${tap}` : part} varies`));
  }
  const proposals = proposalsOf(
    adapter,
    distinct.filter(isExcusable),
    flags,
    'It varies when legacy is replayed against itself',
  );
  if (proposals.length === 0) return;
  yield 'Nothing was added to the ledger. Set AUTHOR and REVIEWER, run those that are noise, and check again:';
  yield* proposals.map((line) => `  ${line}`);
}

export default command({
  positionals: { adapter: { type: 'string', describe: 'An adapter of the project file; by default each of them' } },
  flags: PARITY_FLAGS,
  examples: [['bgstm parity self-check orders', 'Replay legacy against itself, and propose entries for what varies']],
  epilogue: 'Exits 1 if any adapter is DIVERGED, or else 2 if any is UNVERIFIABLE, or else 0.',
  async run(options, io) {
    const opened = openParity(options, io);
    const adapters = options.adapter === undefined ? opened.project.adapters : [opened.adapter(options.adapter)];
    const flags = options.project === undefined ? [] : ['--project', options.project];
    const codes: number[] = [];
    for (const adapter of adapters) {
      const { judgement, uri } = await runAndJudge(opened, adapter, undefined, io);
      print(io.stdout, [...linesOf(adapter.id, judgement, flags), `Evidence: ${uri}`]);
      codes.push(EXIT_OF[judgement.verdict]);
    }
    return codes.includes(EXIT.refuted) ? EXIT.refuted : Math.max(...codes);
  },
});
