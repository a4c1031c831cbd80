import { printFact } from '../language/printer';
import type { Value } from '../language/syntax';
import type { Model } from '../model';
import { deriveWithDatalogui } from './derive';
import { compareRows } from './join';
import { keyOf } from './table';

/** Derives every relation again on @datalogui/datalog. A difference is a fault of ours, so it is no InputError. */
export function crossCheck(model: Pick<Model, 'program' | 'facts' | 'rows'>): void {
  const derived = deriveWithDatalogui(model.program, model.facts);
  for (const relation of model.program.relations.values()) {
    const native = model.rows({ relation, values: [] });
    const second = derived.get(relation.name) ?? [];
    const [first] = [
      ...missingFrom(second, native).map((values) => ({ values, engine: 'native' })),
      ...missingFrom(native, second).map((values) => ({ values, engine: 'datalogui' })),
    ].sort((a, b) => compareRows(a.values, b.values));
    if (first) {
      const fact = printFact({ relation, values: first.values });
      throw new Error(`The engines disagree: only the ${first.engine} engine derives ${fact}.`);
    }
  }
}

function missingFrom(rows: readonly Value[][], others: readonly Value[][]): Value[][] {
  const keys = new Set(rows.map(keyOf));
  return others.filter((row) => !keys.has(keyOf(row)));
}
