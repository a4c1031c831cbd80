import type { Origin } from './origin';

type Resolve = (offset: number) => Origin;

/** Hands out the numbers that tuples carry. A million results share one entry, and an origin is made when asked for. */
export class OriginTable {
  private readonly starts: number[] = [];
  private readonly resolvers: Resolve[] = [];

  /** `next` is the number that the next entry starts at. */
  constructor(public next = 0) {}

  /** The first of `count` consecutive numbers. */
  reserve(count: number, resolve: Resolve): number {
    const start = this.next;
    this.starts.push(start);
    this.resolvers.push(resolve);
    this.next += count;
    return start;
  }

  originOf(origin: number): Origin {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.starts[middle] <= origin) low = middle;
      else high = middle - 1;
    }
    return this.resolvers[low](origin - this.starts[low]);
  }
}
