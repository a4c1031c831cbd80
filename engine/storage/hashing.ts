/** Hashes `count` cells from `start`. Every bit of the result is mixed, as tables use both its ends. */
export function hashCells(cells: Int32Array, start: number, count: number): number {
  let hash = 0;
  for (let at = start; at < start + count; at++) hash = mix(hash, cells[at]);
  return hash;
}

export function mix(hash: number, cell: number): number {
  const product = Math.imul(hash ^ cell, 0x9e3779b1);
  const folded = Math.imul(product ^ (product >>> 15), 0x85ebca6b);
  return folded ^ (folded >>> 13);
}

export function enlarged(cells: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(cells);
  return larger;
}
