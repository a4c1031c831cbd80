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
import { MB, type Bench, type Row } from './row';
import { againstClingo, againstWrittenOrder } from './workload-rows';
import { closure, evidence } from './workloads';

/** By the names that `--only` takes. A benchmark throws if an answer is wrong. */
export const BENCHMARKS = new Map<string, (bench: Bench) => Row[]>([
  ['closure', (bench) => againstClingo('closure', closure(bench.scale), { factor: 4, maxBytes: 120 * MB }, bench)],
  ['evidence', (bench) => againstClingo('evidence', evidence(bench.scale), { factor: 8, maxBytes: 200 * MB }, bench)],
  [
    'shuffled',
    (bench) => [
      againstWrittenOrder('closure', closure(bench.scale), bench),
      againstWrittenOrder('evidence', evidence(bench.scale), bench),
    ],
  ],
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
