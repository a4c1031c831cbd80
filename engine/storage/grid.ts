/** A grid may have this many places for each row. Under so many rows, a hash table stays in the cache anyway. */
const PLACES_PER_ROW = 4;
const FEWEST_ROWS = 1000;

/** The codes of a table's rows, `width` cells apart. */
interface Cells {
  readonly cells: Int32Array;
  readonly width: number;
  readonly size: number;
}

/** One column's share of a place: by code from `least` up, its rank times the size of the earlier axes, plus 1. */
interface Axis {
  readonly column: number;
  readonly least: number;
  readonly offsets: Int32Array;
}

/**
 * Gives each combination of some columns' values a place of its own, where the rows fill a good part of them, as the
 * results of runs and tests do. Unlike hashes, the places of like keys lie together, so lookups seldom miss the cache.
 * It knows only the values that the table had when it was made.
 */
export class Grid {
  /** For its owner to fill: a row + 1 at each place. */
  readonly rows: Int32Array;

  private constructor(
    private readonly axes: readonly Axis[],
    places: number,
  ) {
    this.rows = new Int32Array(places);
  }

  static over(table: Cells, columns: readonly number[]): Grid | undefined {
    if (table.size < FEWEST_ROWS) return undefined;
    const most = table.size * PLACES_PER_ROW;
    const axes: Axis[] = [];
    let places = 1;
    for (const column of columns.toReversed()) {
      const { least, span } = rangeOf(table, column);
      if (span > most) return undefined;
      axes.unshift({ column, least, offsets: new Int32Array(span) });
      places *= rank(table, axes[0], places, most);
      if (places > most) return undefined;
    }
    return new Grid(axes, places);
  }

  /** The row at the place of `key`, or -1. */
  rowAt(key: Int32Array): number {
    const { axes } = this;
    let place = 0;
    for (let at = 0; at < axes.length; at++) {
      const { least, offsets } = axes[at];
      const code = key[at] - least;
      if (code < 0 || code >= offsets.length || offsets[code] === 0) return -1;
      place += offsets[code] - 1;
    }
    return this.rows[place] - 1;
  }

  placeOf({ cells, width }: Cells, row: number): number {
    const { axes } = this;
    let place = 0;
    for (let at = 0; at < axes.length; at++) {
      const { column, least, offsets } = axes[at];
      place += offsets[cells[row * width + column] - least] - 1;
    }
    return place;
  }
}

/** Fills the offsets of an axis, and returns how many values it has. It stops once there would be too many places. */
function rank({ cells, width, size }: Cells, { column, least, offsets }: Axis, stride: number, most: number): number {
  let count = 0;
  for (let at = column; at < size * width && count * stride <= most; at += width) {
    if (offsets[cells[at] - least] === 0) offsets[cells[at] - least] = count++ * stride + 1;
  }
  return count;
}

/** For a table that is not empty. */
export function rangeOf({ cells, width, size }: Cells, column: number): { least: number; span: number } {
  let least = cells[column];
  let most = least;
  for (let at = column; at < size * width; at += width) {
    least = Math.min(least, cells[at]);
    most = Math.max(most, cells[at]);
  }
  return { least, span: most - least + 1 };
}
