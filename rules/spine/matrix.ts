import {
  environmentProperty,
  matrixCell,
  obligationPattern,
  obligationTest,
  result,
} from '../../facts/spine/relations';
import { Obligation, Outcome, Property, Run, Test } from '../../facts/spine/types';
import { not, relation, rules, Text } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { inCell, setting, wrongEnvironment } from './environments';
import { matched } from './matching';
import { observed } from './observations';
import { current } from './qualification';
import { offered } from './unchanged';

const CELL = { obligation: Obligation, cell: Text };
/** As evidence a cell is called `environment`, so that a waiver of one missing cell does not cover the next. */
const MISSING = { obligation: Obligation, environment: Text };
const OUTSIDE = { obligation: Obligation, run: Run, property: Property };

export const asksForTests = relation('asks_for_tests', { obligation: Obligation }, '{obligation} asks for tests', {
  absent: '{obligation} names no test and no pattern',
});
export const cellResult = relation(
  'cell_result',
  { ...CELL, ...CASE, outcome: Outcome },
  `a {outcome} of ${THE_CASE} is current evidence for {obligation} in the cell {cell}`,
  { absent: 'no result[ of {test}] qualifies for {obligation} in the cell {cell}' },
);
const cellInUse = relation('cell_in_use', CELL, 'some result qualifies for {obligation} in the cell {cell}', {
  absent: 'no result qualifies for {obligation} in the cell {cell}',
});
export const emptyCell = relation('empty_cell', MISSING, '{obligation} has no result in the cell {environment}');
const excused = relation(
  'skipped_in_cell',
  { ...CELL, test: Test },
  'a pattern of {obligation} lists {test}, which is skipped in the cell {cell}',
  { absent: 'no skip excuses {test} from the cell {cell} of {obligation}' },
);
export const missingInCell = relation(
  'missing_in_cell',
  { ...MISSING, test: Test },
  '{obligation} has no result of {test} in the cell {environment}',
);
const outside = relation('outside_matrix', { obligation: Obligation, run: Run }, '{run} is in no cell of {obligation}');
export const outsideByValue = relation(
  'outside_by_value',
  { ...OUTSIDE, value: Text },
  '{run} is in no cell, as it has {property}={value}',
);
export const outsideUnrecorded = relation(
  'outside_unrecorded',
  OUTSIDE,
  '{run} is in no cell, as it does not record {property}',
);

/** What a matrix lacks. The module `environments` puts runs in cells. */
export default rules(
  'matrix',
  ({ Obligation, Cell, Test, Browser, Variant, Outcome, Run, Environment, Property, Value, _ }) => [
    asksForTests(Obligation).if(obligationPattern(Obligation, _)),
    asksForTests(Obligation).if(obligationTest(Obligation, _)),

    cellResult(Obligation, Cell, Test, Browser, Variant, Outcome).if(
      inCell(Run, Obligation, Cell),
      current(Obligation, Test, Browser, Variant, Outcome, Run),
    ),
    // A cell that is missing whole is told once, and not test by test.
    cellInUse(Obligation, Cell).if(cellResult({ obligation: Obligation, cell: Cell })),
    emptyCell(Obligation, Cell).if(
      matrixCell(Obligation, Cell, _, _),
      asksForTests(Obligation),
      not(cellInUse(Obligation, Cell)),
    ),

    // A test that is named is wanted everywhere. One that a pattern found may be meant for some platforms only.
    excused(Obligation, Cell, Test).if(
      inCell(Run, Obligation, Cell),
      offered(Run, Obligation),
      not(wrongEnvironment(Run, Obligation)),
      result({ run: Run, test: Test, outcome: 'skip' }),
      matched(Obligation, _, Test),
    ),
    missingInCell(Obligation, Cell, Test).if(
      cellInUse(Obligation, Cell),
      cellResult({ obligation: Obligation, test: Test }),
      not(cellResult({ obligation: Obligation, cell: Cell, test: Test })),
      not(excused(Obligation, Cell, Test)),
    ),

    // The rest only say why: the run that was meant for an empty cell may have a property misspelt or left out.
    outside(Obligation, Run).if(
      emptyCell(Obligation, _),
      offered(Run, Obligation),
      observed({ run: Run }),
      not(inCell(Run, Obligation, _)),
    ),
    outsideByValue(Obligation, Run, Property, Value).if(
      outside(Obligation, Run),
      matrixCell(Obligation, _, Property, _),
      setting(Run, Environment),
      environmentProperty(Environment, Property, Value),
      not(matrixCell(Obligation, _, Property, Value)),
    ),
    outsideUnrecorded(Obligation, Run, Property).if(
      outside(Obligation, Run),
      matrixCell(Obligation, _, Property, _),
      setting(Run, Environment),
      not(environmentProperty(Environment, Property, _)),
    ),
  ],
);
