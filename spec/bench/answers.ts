import { createHash } from 'node:crypto';

/** Each relation's tuples, with commas between their values. */
export type Answers = ReadonlyMap<string, readonly string[]>;

export type Digests = ReadonlyMap<string, { readonly size: number; readonly hash: string }>;

export function digestsOf(answers: Answers): Digests {
  const hash = (tuples: readonly string[]) => createHash('sha256').update(tuples.toSorted().join('\n')).digest('hex');
  return new Map([...answers].map(([relation, tuples]) => [relation, { size: tuples.length, hash: hash(tuples) }]));
}

export function requireSameAnswers(ours: Digests, theirs: Digests, peer: string): void {
  for (const relation of new Set([...ours.keys(), ...theirs.keys()])) {
    const [own, other] = [ours.get(relation), theirs.get(relation)];
    if (own?.hash === other?.hash) continue;
    throw new Error(`${relation} differs: bgstm has ${own?.size ?? 'no'} tuples, and ${peer} ${other?.size ?? 'none'}`);
  }
}

/** Reads both our `path 12` and clingo's `size(path,12)`, so that a timed run can't skip its work. */
export function requireSizes(output: string, expected: Digests): void {
  const printed = new Map([...output.matchAll(/(\w+)[\t,](\d+)/g)].map(([, name, size]) => [name, Number(size)]));
  for (const [relation, { size }] of expected) {
    if (printed.get(relation) === size) continue;
    throw new Error(`a timed run gave ${relation} ${printed.get(relation) ?? 'no'} tuples, not ${size}`);
  }
}
