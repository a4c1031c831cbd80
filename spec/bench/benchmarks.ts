import { rangeRows } from './range-rows';
import { captureRows } from './capture-rows';
import { csvRows } from './csv-rows';
import { dataRows } from './data-rows';
import { matrixRows } from './matrix-rows';
import { parityRows, parityTenfoldRows } from './parity-rows';
import {
  exampleRows,
  explainRows,
  failingRows,
  growthRows,
  longHistoryRows,
  releaseRows,
  tenfoldRows,
} from './release-rows';
import { JUNIT, PLAYWRIGHT, reportRows } from './report-rows';
import { MB, type Benchmark } from './row';
import { cliffRows, generalRows, largerRows, shuffledRows, sparseRows } from './workload-rows';

/** By the names that `--only` takes. */
export const BENCHMARKS = new Map<string, Benchmark>([
  ['general', generalRows],
  ['cliffs', cliffRows],
  ['shuffled', shuffledRows],
  ['sparse', sparseRows],
  ['larger', largerRows],
  ['release', (bench) => releaseRows('candidate', bench)],
  ['history', (bench) => releaseRows('history', bench)],
  ['tenfold', tenfoldRows],
  ['failing', failingRows],
  ['playwright', (bench) => reportRows(PLAYWRIGHT, 1500 * MB, bench)],
  ['junit', (bench) => reportRows(JUNIT, 600 * MB, bench)],
  ['example', exampleRows],
  ['explain', explainRows],
  ['commits', longHistoryRows],
  ['range', rangeRows],
  ['growth', growthRows],
  ['matrix', matrixRows],
  ['capture', captureRows],
  ['csv', csvRows],
  ['data', dataRows],
  ['parity', parityRows],
  ['parity-tenfold', parityTenfoldRows],
]);
