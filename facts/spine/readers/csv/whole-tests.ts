import { groupBy } from '../../../lists';
import { agrees, type ResultRow } from './result-rows';

/** In a sheet with a row for each step, a step's pass counts only if every other step of its test passed too. */
export function wholeTests(rows: readonly ResultRow[]): readonly ResultRow[] {
  if (!rows[0]?.row.hasColumn('step')) return rows;
  const tests = groupBy(rows, ({ result }) => JSON.stringify([result.test, result.browser, result.variant]));
  return [...tests.values()].flatMap((steps) => {
    const others = steps.filter(({ result }) => result.outcome !== 'pass');
    const passes = steps.filter(({ result }) => result.outcome === 'pass');
    const sittings = groupBy(passes, (pass) => JSON.stringify(untimed(pass)));
    return [...others, ...[...sittings.values()].flatMap((passed) => unlessUnfinished(passed, others))];
  });
}

function unlessUnfinished(passes: readonly ResultRow[], others: readonly ResultRow[]): readonly ResultRow[] {
  const passed = new Set(passes.map(stepOf));
  const isUnfinished = others.some((other) => !passed.has(stepOf(other)) && agrees(untimed(other), passes[0].setting));
  if (!isUnfinished) return passes;
  return passes.map((pass) => ({
    ...pass,
    result: { ...pass.result, outcome: 'skip', cause: 'not every step passed' },
  }));
}

function stepOf({ row }: ResultRow): string | undefined {
  return row.text('step');
}

/** The steps of one test may be taken at different times. */
function untimed({ setting }: ResultRow): ResultRow['setting'] {
  return { ...setting, time: undefined };
}
