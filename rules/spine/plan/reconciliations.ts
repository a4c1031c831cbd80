import type { Fact } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { listSome } from '../../../facts/lists';
import { overrules, reconciledVariant, reconciliation } from '../../../facts/spine/relations';
import type { Action, Proposal } from '../../shared/planner';
import { lookupIn, rowsByFirst, rowsOf } from '../../shared/text-rows';
import { contestedFailure, contestedPass } from '../contradiction';
import { upheldFailure } from '../failures';
import { distinct } from './collections';
import { mustWithdraw } from './needs';

/** Always kept: a newer pass can supersede a contradiction, but only a person settles one. */
export function proposeReconciliations(model: Model): Proposal[] {
  const passes = rowsByFirst(model, contestedPass);
  const opposed = lookupIn(model, mustWithdraw);
  const upheld = new Set(rowsOf(model, upheldFailure).map(([, test]) => test));
  return [...rowsByFirst(model, contestedFailure)].map(([test, failures]) => {
    const runsIn = (rows: readonly string[][] = []) => distinct(rows.map(([, , , run]) => run));
    const withdrawn = opposed(test);
    // To assume a pass where a person has upheld a failure of the same test could undo that decision.
    const effect = !upheld.has(test) && {
      assume: failures.flatMap(([, browser, variant, run]) => overruling(test, browser, variant, run)),
      without: withdrawn.map((id) => ({ relation: reconciliation, values: [id] })),
    };
    const action = describe(test, runsIn(failures), runsIn(passes.get(test)), withdrawn.length > 0);
    const assumes = 'each reconciliation lets the pass stand (if a failure stands, the release is not ready)';
    return {
      parts: [{ findings: [`contradiction:${test}`], required: true, ...effect }],
      describe: () => ({ ...action, ...(effect && { assumes }) }),
    };
  });
}

/** As `bgstm reconcile` records it: one for each case. */
function overruling(test: string, browser: string, variant: string, run: string): Fact[] {
  const id = JSON.stringify(['planned', test, browser, variant]);
  return [
    { relation: reconciliation, values: [id, test, browser, 'pass', 'a person', 0, 'assumed by the plan'] },
    { relation: reconciledVariant, values: [id, variant] },
    { relation: overrules, values: [id, run] },
  ];
}

function describe(test: string, failed: string[], passed: string[], isDeadlocked: boolean): Action {
  const name = /^-|^contradiction:/.test(test) ? `contradiction:${test}` : test;
  return {
    kind: 'reconcile',
    summary: `Have a person reconcile ${test}, which failed in ${listSome(failed)} and passed in ${listSome(passed)}.`,
    details: [
      'Another pass does not settle it. OUTCOME is the result that stands: pass or fail.',
      ...(isDeadlocked ? ['Two reconciliations oppose each other: first withdraw the one that is wrong.'] : []),
    ],
    commands: [['bgstm', 'reconcile', name, '--outcome', 'OUTCOME', '--by', 'NAME', '--reason', 'TEXT']],
    test,
    failed_in: failed,
    passed_in: passed,
  };
}
