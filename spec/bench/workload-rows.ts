import { digestsOf, requireSameAnswers, requireSizes, type Digests } from './answers';
import { clingoEngine, ourEngine, writeFacts, type Engine } from './engines';
import { highestPeak, measure, type Command } from './measure';
import { count, within, type Bench, type Row } from './row';
import { reorderings, type Workload } from './workloads';

interface Target {
  readonly factor: number;
  readonly maxBytes: number;
}

export function againstClingo(name: string, workload: Workload, { factor, maxBytes }: Target, bench: Bench): Row[] {
  writeFacts(workload, bench.folder);
  const engine = ourEngine(workload, bench.folder);
  const expected = digestsOf(engine.answers());
  const commands = [timed(engine, expected)];
  if (bench.clingo !== undefined) {
    const peer = clingoEngine(workload, bench.folder, bench.clingo);
    requireSameAnswers(expected, digestsOf(peer.answers()), 'clingo');
    commands.push(timed(peer, expected));
  }
  const [ours, theirs] = measure(commands, bench);
  const tuples = [...expected.values()].reduce((sum, { size }) => sum + size, 0);
  const work = `${name}, ${count(tuples)} answers`;
  return [{ work, ours, maxBytes, comparison: { kind: 'faster', factor, name: 'clingo', theirs } }];
}

export function againstWrittenOrder(name: string, workload: Workload, bench: Bench): Row {
  writeFacts(workload, bench.folder);
  const engine = ourEngine(workload, bench.folder);
  const expected = digestsOf(engine.answers());
  const others = reorderings(workload).map((other, index) => ourEngine(other, bench.folder, `order-${index}`));
  for (const other of others) requireSameAnswers(expected, digestsOf(other.answers()), 'another order');
  const [written, ...reordered] = measure(
    [engine, ...others].map((each) => timed(each, expected)),
    bench,
  );
  return {
    work: `${name}, ${others.length === 1 ? 'bodies reversed' : `worst of ${others.length} body orders`}`,
    ours: { seconds: Math.max(...reordered.map(({ seconds }) => seconds)), peakBytes: highestPeak(reordered) },
    comparison: within(1.5, 'as written', written),
  };
}

function timed({ sizes }: Engine, expected: Digests): Command {
  return { ...sizes, verify: (output) => requireSizes(output, expected) };
}
