/** How many tuples each relation has. */
export type Sizes = ReadonlyMap<string, number>;

export interface Digest {
  readonly size: number;
  readonly hash: number;
}

export type Digests = ReadonlyMap<string, Digest>;

const NEWLINE = 10;

/** The hash is a sum over the lines, so millions of tuples compare in any order without being sorted. */
export function digestOf(lines: Uint8Array): Digest {
  let [size, hash, line] = [0, 0, 1];
  for (let at = 0; at < lines.length; at++) {
    line = Math.imul(line ^ lines[at], 0x9e3779b1);
    line ^= line >>> 15;
    if (lines[at] !== NEWLINE) continue;
    size++;
    hash = (hash + line) | 0;
    line = 1;
  }
  return { size, hash };
}

export function requireSameAnswers(ours: Digests, theirs: Digests, peer: string): void {
  for (const relation of new Set([...ours.keys(), ...theirs.keys()])) {
    const [own, other] = [ours.get(relation), theirs.get(relation)];
    if (own?.hash === other?.hash && own?.size === other?.size) continue;
    throw new Error(`${relation} differs: bgstm has ${own?.size ?? 'no'} tuples, and ${peer} ${other?.size ?? 'none'}`);
  }
}

export const sizesOf = (digests: Digests): Sizes => new Map([...digests].map(([name, { size }]) => [name, size]));

/** Reads what `.printsize` prints. */
export function printedSizes(output: string): Sizes {
  return new Map([...output.matchAll(/^(\w+)\t(\d+)$/gm)].map(([, name, size]) => [name, Number(size)]));
}

/** So that a timed run can't skip its work. */
export function requireSizes(output: string, expected: Sizes, engine: string): void {
  const printed = printedSizes(output);
  for (const relation of new Set([...expected.keys(), ...printed.keys()])) {
    const [size, wanted] = [printed.get(relation), expected.get(relation)];
    if (size !== wanted) throw new Error(`${engine} gave ${relation} ${size ?? 'no'} tuples, not ${wanted ?? 'none'}`);
  }
}
