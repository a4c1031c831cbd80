import { result } from '../../facts/spine/relations';
import { Obligation, Run } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { inCell, wrongEnvironment } from './environments';
import { matched } from './matching';
import { cellResult } from './matrix';
import { current } from './qualification';
import { speaksFor } from './unchanged';

const skippedBeside = relation(
  'skipped_beside',
  { ...CASE, obligation: Obligation, run: Run },
  `{run} skipped ${THE_CASE}, so {obligation} rests on its other cases`,
);

/** One case is enough to support a test, so a skipped one beside it would otherwise go unseen. A pattern asks only for what runs. */
export default rules('skipped-cases', ({ Test, Browser, Variant, Obligation, Run, Cell, _ }) => [
  skippedBeside(Test, Browser, Variant, Obligation, Run).if(
    result(Run, Test, 'skip', Browser, Variant, _),
    speaksFor(Run),
    current({ obligation: Obligation, test: Test }),
    not(wrongEnvironment(Run, Obligation)),
    not(current(Obligation, Test, Browser, Variant, _, _)),
    not(matched(Obligation, _, Test)),
  ),
  skippedBeside(Test, Browser, Variant, Obligation, Run).if(
    result(Run, Test, 'skip', Browser, Variant, _),
    speaksFor(Run),
    inCell(Run, Obligation, Cell),
    cellResult({ obligation: Obligation, cell: Cell, test: Test }),
    not(wrongEnvironment(Run, Obligation)),
    not(cellResult(Obligation, Cell, Test, Browser, Variant, _)),
    not(matched(Obligation, _, Test)),
  ),
]);

export const skippedCase = finding('skipped-case', {
  subject: 'test',
  severity: 'warning',
  claim: 'a case of {test} was skipped',
  nextStep: 'run the skipped cases of {test} on the candidate, or waive the finding with a reason',
  evidence: [{ relation: skippedBeside, list: ['run', 'obligation'] }],
});
