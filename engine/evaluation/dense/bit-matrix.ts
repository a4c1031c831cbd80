/** The most words that the matrices of one stratum may have between them. Each takes six bytes. */
export const MOST_WORDS = 2 ** 27;

export class NoRoom extends Error {}

/** What the matrices of one stratum share: their room, and a place to gather bits before they are added as words. */
export class Workspace {
  words = 0;
  /** All zero between operations. */
  sums = new Int32Array(0);
  /** The places in `sums` that are not zero. */
  touched = new Int32Array(0);
  count = 0;

  reserve(words: number): void {
    if ((this.words += words) > MOST_WORDS) throw new NoRoom();
    if (words > this.sums.length) [this.sums, this.touched] = [new Int32Array(words), new Int32Array(words)];
  }

  gather(place: number, bits: number): void {
    if (this.sums[place] === 0) this.touched[this.count++] = place;
    this.sums[place] |= bits;
  }

  drainInto(matrix: BitMatrix): void {
    const { sums, touched, count } = this;
    for (let at = 0; at < count; at++) {
      matrix.add(touched[at], sums[touched[at]]);
      sums[touched[at]] = 0;
    }
    this.count = 0;
  }
}

/**
 * A growing set of pairs of small numbers. The pair (row, column) is bit `column % 32` of the word at the place
 * `row * stride + (column >> 5)`. Each row lists its words that are not zero, so an empty part costs no time.
 */
export class BitMatrix {
  readonly stride: number;
  readonly words: Int32Array;
  /** From `row * stride`, the offsets in that row of its `counts[row]` words that are not zero. */
  readonly filled: Uint16Array;
  readonly counts: Int32Array;
  /** A bit for each row that is not empty. */
  readonly occupied: Int32Array;
  /** A place and its new bits for each addition. Those from `from` up to `to` are the recent ones. */
  log = new Int32Array(64);
  logged = 0;
  from = 0;
  to = 0;
  /** Whether it holds more than its recent bits. */
  hasStable = false;
  private mirror?: BitMatrix;

  constructor(
    readonly rows: number,
    readonly columns: number,
    private readonly space: Workspace,
    /** The matrix whose transpose this is. */
    private readonly original?: BitMatrix,
  ) {
    this.stride = (columns + 31) >> 5;
    if (this.stride > 2 ** 16) throw new NoRoom();
    space.reserve(rows * this.stride);
    this.words = new Int32Array(rows * this.stride);
    this.filled = new Uint16Array(rows * this.stride);
    this.counts = new Int32Array(rows);
    this.occupied = new Int32Array((rows + 31) >> 5);
  }

  add(place: number, bits: number): void {
    const known = this.words[place];
    const fresh = bits & ~known;
    if (fresh === 0) return;
    if (known === 0) {
      const row = (place / this.stride) | 0;
      this.filled[row * this.stride + this.counts[row]++] = place - row * this.stride;
      this.occupied[row >> 5] |= 1 << row;
    }
    this.words[place] = known | fresh;
    if (this.logged === this.log.length) {
      const longer = new Int32Array(this.logged * 2);
      longer.set(this.log);
      this.log = longer;
    }
    this.log[this.logged++] = place;
    this.log[this.logged++] = fresh;
  }

  /** Makes recent what was added since the last call. */
  publish(): void {
    this.hasStable ||= this.to > this.from;
    this.from = this.to;
    this.to = this.logged;
    if (!this.mirror) return;
    for (let at = this.from; at < this.to; at += 2) this.gatherMirrored(this.log[at], this.log[at + 1], this.mirror);
    this.mirror.forget();
    this.space.drainInto(this.mirror);
    this.mirror.publish();
  }

  /** Empties the log, and keeps the bits. */
  forget(): void {
    this.hasStable ||= this.to > this.from;
    this.from = this.to = this.logged = 0;
  }

  /** Made on first use, and kept up from then on. Only one that is made before the first round tells its recent bits. */
  transposed(): BitMatrix {
    const known = this.original ?? this.mirror;
    if (known) return known;
    const mirror = (this.mirror = new BitMatrix(this.columns, this.rows, this.space, this));
    for (let row = 0, start = 0; row < this.rows; row++, start += this.stride) {
      for (let at = start; at < start + this.counts[row]; at++) {
        this.gatherMirrored(start + this.filled[at], this.words[start + this.filled[at]], mirror);
      }
    }
    this.space.drainInto(mirror);
    return mirror;
  }

  private gatherMirrored(place: number, bits: number, { stride }: BitMatrix): void {
    const row = (place / this.stride) | 0;
    const first = (place - row * this.stride) << 5;
    for (let rest = bits; rest !== 0;) {
      const bit = highestBit(rest);
      rest ^= 1 << bit;
      this.space.gather((first + bit) * stride + (row >> 5), 1 << row);
    }
  }
}

export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
