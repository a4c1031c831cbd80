/**
 * A rough and generous count of the heap that the work so far could come to need. V8 aborts a process whose heap is
 * full, so the command line moves work that outgrows its room to a process that it can watch. There is no limit
 * unless it sets one.
 */
let room = Infinity;

/** Bytes of heap for each byte. A YAML tree is the worst case of a file, and rows with their proofs that of a table. */
const WEIGHTS = { file: 256, table: 32 };

export function limitFootprint(bytes: number): void {
  room = bytes;
}

/** It stays so, even if the error was caught on its way up. */
export const isOutgrown = (): boolean => room < 0;

export function addFootprint(kind: keyof typeof WEIGHTS, bytes: number): void {
  room -= bytes * WEIGHTS[kind];
}

/** Comes before a step that can take much memory. */
export function checkFootprint(): void {
  if (isOutgrown()) throw new Error('The work has outgrown this process.');
}

/** Comes before anything that must not happen twice, such as a write. From then on the work stays where it is. */
export function stayInProcess(): void {
  checkFootprint();
  room = Infinity;
}
