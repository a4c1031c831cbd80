import { addFootprint, checkFootprint } from './footprint';

/** A hash is `finish` of each cell `absorb`ed in turn. Both steps can be undone. */
export function absorb(hash: number, cell: number): number {
  const product = Math.imul(hash + cell, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Mixes every bit, as tables use both ends of a hash. */
export function finish(hash: number): number {
  const product = Math.imul(hash, 0x85ebca6b);
  return product ^ (product >>> 16);
}

export function hashCells(cells: Int32Array, start: number, count: number): number {
  let hash = 0;
  for (let at = start; at < start + count; at++) hash = absorb(hash, cells[at]);
  return finish(hash);
}

/**
 * A large hash table misses the cache on nearly every probe. So its work is done in batches: one tight loop reads the
 * slot of every hash, which lets the processor wait for them all at once, and the real probes then find them cached.
 */
export const BATCH = 64;

/** Holds the hashes of the batch in hand, and in its last cell a sum that keeps the reads from being optimised away. */
export const batchHashes = new Int32Array(BATCH + 1);

export function prefetch(slots: Int32Array, mask: number, count: number): void {
  let sum = 0;
  for (let at = 0; at < count; at++) sum ^= slots[batchHashes[at] & mask];
  batchHashes[BATCH] = sum;
}

export function enlarged(cells: Int32Array, length: number): Int32Array {
  addFootprint('table', (length - cells.length) * cells.BYTES_PER_ELEMENT);
  checkFootprint();
  const larger = new Int32Array(length);
  larger.set(cells);
  return larger;
}
