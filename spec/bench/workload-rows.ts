import { printedSizes, requireSameAnswers, requireSizes, sizesOf, type Sizes } from './answers';
import { answersOf, compiled, counting, current, interpreted, released, writeFacts, type Engine } from './engines';
import { highestPeak, measure, outputOf, type Command, type Measurement } from './measure';
import { attempt, count, MB, within, type Bench, type Failure, type Row } from './row';
import { CLIFFS, GENERAL, reorderings, WORKLOADS, type Generator, type Workload } from './workloads';

/** About what Node itself takes. */
const MEMORY_ALLOWANCE = 70 * MB;
/** A quadratic plan would take many minutes on a larger form. */
const OUR_LIMIT_SECONDS = 60;
/** `run` refuses a file with nothing in it. */
const EMPTY: Workload = { relations: { unused: 'a:number' }, facts: {}, rules: [], answers: [] };

export function generalRows(bench: Bench): (Row | Failure)[] {
  const rows = eachOf(GENERAL, '', bench, (work, generate, own) => againstSouffle(work, generate(bench.scale), own));
  return [...rows, ...geometricMean(rows)];
}

export function cliffRows(bench: Bench): (Row | Failure)[] {
  return eachOf(CLIFFS, '', bench, (work, generate, own) => againstEmpty(work, generate(bench.scale), own));
}

export function shuffledRows(bench: Bench): (Row | Failure)[] {
  return eachOf(WORKLOADS, '', bench, (work, generate, own) => againstWrittenOrder(work, generate(bench.scale), own));
}

export function sparseRows(bench: Bench): (Row | Failure)[] {
  return eachOf(WORKLOADS, ', sparse', bench, (work, generate, own) => {
    const workload = generate(bench.scale, true);
    const sizes = checkedSizes(workload, own);
    const commands = [timed(current, 'bgstm', workload, sizes, own)];
    if (own.released) commands.push(timed(released(own.released), '0.1.0', workload, sizes, own));
    const [ours, theirs] = measure(commands, own);
    return { work: labelled(work, sizes), ours, comparison: within(1, '0.1.0', theirs) };
  });
}

export function largerRows(bench: Bench): (Row | Failure)[] {
  return eachOf(WORKLOADS, ', ten times larger', bench, (work, generate, own) => {
    const souffle = Object.values(GENERAL).includes(generate) ? own.souffle : undefined;
    return onceAgainstReleased(work, generate(10 * bench.scale), { ...own, souffle, repeats: 1 });
  });
}

/** One workload's failure leaves the rows of the others standing. */
function eachOf(
  generators: typeof WORKLOADS,
  form: string,
  bench: Bench,
  rowOf: (work: string, generate: Generator, bench: Bench) => Row,
): (Row | Failure)[] {
  return Object.entries(generators)
    .filter(([name]) => bench.workloads?.includes(name) ?? true)
    .flatMap(([name, generate]) => attempt(name + form, (own) => [rowOf(name + form, generate, own)], bench));
}

function againstSouffle(work: string, workload: Workload, bench: Bench): Row {
  const sizes = checkedSizes(workload, bench);
  const commands = [timed(current, 'bgstm', workload, sizes, bench)];
  let peakWithProofs;
  if (bench.souffle) {
    commands.push(timed(compiled(bench.souffle), 'compiled Soufflé', workload, sizes, bench));
    const proving = timed(interpreted(bench.souffle, '-t', 'explain'), 'Soufflé with proofs', workload, sizes, bench);
    peakWithProofs = highestPeak(measure([proving], { ...bench, repeats: 1 }));
  }
  const [ours, theirs] = measure(commands, bench);
  // Without GNU time neither peak is known, and any bound leaves the row unjudged.
  const maxBytes = bench.souffle ? (peakWithProofs ?? 0) + MEMORY_ALLOWANCE : undefined;
  return { work: labelled(work, sizes), ours, maxBytes, comparison: within(2, 'compiled Soufflé', theirs) };
}

/** The ratio of the means is the mean of the ratios. There is none unless every general workload was measured. */
export function geometricMean(results: readonly (Row | Failure)[]): Row[] {
  const rows = results.filter((row) => 'ours' in row);
  if (rows.length < Object.keys(GENERAL).length) return [];
  const mean = (all: readonly Measurement[]) => ({
    seconds: all.reduce((product, { seconds }) => product * seconds, 1) ** (1 / all.length),
    peakBytes: highestPeak(all),
  });
  const theirs = rows.flatMap(({ comparison }) => comparison?.theirs ?? []);
  const comparison = within(0.8, 'compiled Soufflé', theirs.length === rows.length ? mean(theirs) : undefined);
  return [{ work: `geometric mean of the ${rows.length}`, ours: mean(rows.map(({ ours }) => ours)), comparison }];
}

function againstEmpty(work: string, workload: Workload, bench: Bench): Row {
  const sizes = checkedSizes(workload, bench);
  const commands = [timed(current, 'bgstm', workload, sizes, bench), counting(current, EMPTY, bench.folder)];
  const [ours, empty] = measure(commands, bench);
  return { work: labelled(work, sizes), ours, comparison: within(5, 'an empty program', empty) };
}

function againstWrittenOrder(work: string, workload: Workload, bench: Bench): Row {
  writeFacts(workload, bench.folder);
  const expected = answersOf(current, workload, bench.folder);
  const others = reorderings(workload);
  for (const other of others) requireSameAnswers(expected, answersOf(current, other, bench.folder), 'another order');
  const commands = [workload, ...others].map((each) => timed(current, 'bgstm', each, sizesOf(expected), bench));
  const [written, ...reordered] = measure(commands, bench);
  return {
    work: `${work}, ${others.length === 1 ? 'bodies reversed' : `worst of ${others.length} body orders`}`,
    ours: { seconds: Math.max(...reordered.map(({ seconds }) => seconds)), peakBytes: highestPeak(reordered) },
    comparison: within(1.5, 'as written', written),
  };
}

/** The answers are too many to write, so only their counts are compared. 0.1.0 is stopped once it has clearly lost. */
function onceAgainstReleased(work: string, workload: Workload, bench: Bench): Row {
  writeFacts(workload, bench.folder);
  let sizes: Sizes = new Map();
  const verify = (output: string) => void (sizes = printedSizes(output));
  const command = { ...counting(current, workload, bench.folder), verify, limitSeconds: OUR_LIMIT_SECONDS };
  const [ours] = measure([command], bench);
  if (ours.stopped) throw new Error(`bgstm took over ${OUR_LIMIT_SECONDS} s`);
  if (bench.souffle) outputOf(timed(compiled(bench.souffle), 'compiled Soufflé', workload, sizes, bench), bench.folder);
  const limitSeconds = Math.max(5, Math.ceil(1.5 * ours.seconds));
  const [theirs] = bench.released
    ? measure([{ ...timed(released(bench.released), '0.1.0', workload, sizes, bench), limitSeconds }], bench)
    : [];
  return { work: labelled(work, sizes), ours, comparison: within(1, '0.1.0', theirs) };
}

/** Writes the facts, and gives the sizes of our answers once Soufflé's interpreter has given the same tuples. */
function checkedSizes(workload: Workload, { folder, souffle }: Bench): Sizes {
  writeFacts(workload, folder);
  const ours = answersOf(current, workload, folder);
  if (souffle) requireSameAnswers(ours, answersOf(interpreted(souffle), workload, folder), 'Soufflé');
  return sizesOf(ours);
}

function timed(engine: Engine, name: string, workload: Workload, sizes: Sizes, { folder }: Bench): Command {
  return { ...counting(engine, workload, folder), verify: (output) => requireSizes(output, sizes, name) };
}

function labelled(work: string, sizes: Sizes): string {
  return `${work}, ${count([...sizes.values()].reduce((sum, size) => sum + size, 0))} answers`;
}
