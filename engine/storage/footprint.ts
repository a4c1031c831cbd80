/**
 * A rough and generous count of the heap that the work so far could come to need. V8 aborts a process whose heap is
 * full, so the command line moves work that outgrows its room to a process that it can watch. There is no limit
 * unless it sets one.
 */
let room = Infinity;

/**
 * Bytes of heap for each byte, character, line of a patch, or value that is held as text. A YAML tree is the worst case
 * of a file, rows with their proofs that of a table, and short lines that of git's output. A test report counts for the
 * tables that it will fill too, so that its work moves before it is read, and is not done twice.
 */
const WEIGHTS = { file: 256, report: 1024, table: 32, git: 16, patchLine: 1024, character: 8, value: 256 };

let weights = WEIGHTS;

export function limitFootprint(bytes: number, lighter: Partial<typeof WEIGHTS> = {}): void {
  room = bytes;
  weights = { ...WEIGHTS, ...lighter };
}

/** It stays so, even if the error was caught on its way up. */
export const isOutgrown = (): boolean => room < 0;

export function addFootprint(kind: keyof typeof WEIGHTS, amount: number): void {
  room -= amount * weights[kind];
}

/** Comes before a step that can take much memory. */
export function checkFootprint(): void {
  if (isOutgrown()) throw new Error('The work has outgrown this process.');
}

/** Comes before reading what can be read only once, and has no known size, such as a pipe. */
export function leaveProcess(): void {
  if (room < Infinity) room = -1;
  checkFootprint();
}

/** Comes before anything that must not happen twice, such as a write. From then on the work stays where it is. */
export function stayInProcess(): void {
  checkFootprint();
  room = Infinity;
}
