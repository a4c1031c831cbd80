import { evidenceFrom, matrixCell, obligationTest } from '../../facts/spine/relations';
import { Commit, Obligation, Outcome, Run, Test } from '../../facts/spine/types';
import { not, relation, rules, symbolType, Text } from '../shared/language';
import { inHistory, onCandidate, ranOn } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { inCell, wrongEnvironment } from './environments';
import { stale } from './freshness';
import { follows } from './history';
import { sought, unmatchedPattern } from './matching';
import { observed } from './observations';
import { changedSince, looksBack, offered } from './unchanged';

/** `stale`, `build` or `environment`. It has no fixed vocabulary, so that a project can add reasons of its own. */
const Reason = symbolType('Reason');

export const unqualified = relation(
  'unqualified',
  { run: Run, test: Test, obligation: Obligation, reason: Reason },
  '{test} in {run} does not count for {obligation} (reason: {reason})',
  { absent: '{test} in {run} is not set aside from {obligation} for {reason}' },
);
export const qualifying = relation(
  'qualifying',
  { obligation: Obligation, ...CASE, outcome: Outcome, run: Run, commit: Commit },
  `the {outcome} of ${THE_CASE} in {run} qualifies for {obligation}`,
  { absent: `the {outcome} of ${THE_CASE} in {run} does not qualify for {obligation}` },
);
export const superseded = relation(
  'superseded',
  { obligation: Obligation, ...CASE, commit: Commit },
  `a descendant of {commit} has a result of ${THE_CASE} that qualifies for {obligation}`,
  { absent: `no result of ${THE_CASE} on a descendant of {commit} supersedes it` },
);
const supersededInCell = relation(
  'superseded_in_cell',
  { obligation: Obligation, cell: Text, ...CASE, commit: Commit },
  `a descendant of {commit} has a result of ${THE_CASE} that qualifies for {obligation} in the cell {cell}`,
  { absent: `no result of ${THE_CASE} in the cell {cell} on a descendant of {commit} supersedes it` },
);
export const current = relation(
  'current',
  { obligation: Obligation, ...CASE, outcome: Outcome, run: Run },
  `the {outcome} of ${THE_CASE} in {run} is current evidence for {obligation}`,
  { absent: `no[ {outcome}] result of ${THE_CASE} qualifies for {obligation}` },
);
export const outlived = relation(
  'outlived',
  { obligation: Obligation, ...CASE, run: Run },
  `${THE_CASE} failed in {run}, and later commits have results of {test} only under other titles`,
);
export const RENAMED =
  'if that case of {test} was renamed or removed, no new run can answer its failure, so record that with "bgstm waive"';

export default rules(
  'qualification',
  ({ Run, Test, Obligation, Browser, Variant, Outcome, Commit, Earlier, Cell, Pattern, _ }) => [
    unqualified(Run, Test, Obligation, 'stale').if(stale(Run, Test, Obligation, _)),
    unqualified(Run, Test, Obligation, 'environment').if(
      observed({ run: Run, test: Test }),
      obligationTest(Obligation, Test),
      wrongEnvironment(Run, Obligation),
    ),
    unqualified(Run, Test, Obligation, 'build').if(
      observed({ run: Run, test: Test }),
      obligationTest(Obligation, Test),
      not(looksBack(Obligation)),
      not(onCandidate(Run)),
    ),
    unqualified(Run, Test, Obligation, 'build').if(
      observed({ run: Run, test: Test }),
      obligationTest(Obligation, Test),
      evidenceFrom(Obligation, 'history'),
      not(inHistory(Run)),
    ),
    unqualified(Run, Test, Obligation, 'build').if(
      observed({ run: Run, test: Test }),
      obligationTest(Obligation, Test),
      evidenceFrom(Obligation, 'unchanged'),
      not(offered(Run, Obligation)),
      not(changedSince({ run: Run, obligation: Obligation })),
    ),
    unqualified(Run, Test, Obligation, 'stale').if(
      observed({ run: Run, test: Test }),
      obligationTest(Obligation, Test),
      changedSince({ run: Run, obligation: Obligation }),
    ),
    // A pattern that finds stale results only lists no test, and they are stale all the same.
    unqualified(Run, Test, Obligation, 'stale').if(
      unmatchedPattern(Obligation, Pattern),
      sought(Obligation, Pattern, Test),
      observed({ run: Run, test: Test }),
      changedSince({ run: Run, obligation: Obligation }),
    ),

    qualifying(Obligation, Test, Browser, Variant, Outcome, Run, Commit).if(
      observed(Run, Test, Browser, Variant, Outcome),
      obligationTest(Obligation, Test),
      ranOn(Run, Commit),
      not(unqualified(Run, Test, Obligation, _)),
    ),

    // Handed down from commit to commit, as comparing runs with runs would be quadratic.
    // Other obligations have evidence on the candidate's files only, where a later result is a repeat like any other.
    superseded(Obligation, Test, Browser, Variant, Earlier).if(
      evidenceFrom(Obligation, 'history'),
      qualifying({ obligation: Obligation, test: Test, browser: Browser, variant: Variant, commit: Commit }),
      follows(Commit, Earlier),
    ),
    superseded(Obligation, Test, Browser, Variant, Earlier).if(
      superseded(Obligation, Test, Browser, Variant, Commit),
      follows(Commit, Earlier),
    ),
    current(Obligation, Test, Browser, Variant, Outcome, Run).if(
      qualifying(Obligation, Test, Browser, Variant, Outcome, Run, Commit),
      not(superseded(Obligation, Test, Browser, Variant, Commit)),
    ),

    // In a matrix, what a result in another cell would supersede stays current.
    supersededInCell(Obligation, Cell, Test, Browser, Variant, Earlier).if(
      evidenceFrom(Obligation, 'history'),
      inCell(Run, Obligation, Cell),
      qualifying(Obligation, Test, Browser, Variant, _, Run, Commit),
      follows(Commit, Earlier),
    ),
    supersededInCell(Obligation, Cell, Test, Browser, Variant, Earlier).if(
      supersededInCell(Obligation, Cell, Test, Browser, Variant, Commit),
      follows(Commit, Earlier),
    ),
    current(Obligation, Test, Browser, Variant, Outcome, Run).if(
      inCell(Run, Obligation, Cell),
      qualifying(Obligation, Test, Browser, Variant, Outcome, Run, Commit),
      not(supersededInCell(Obligation, Cell, Test, Browser, Variant, Commit)),
    ),

    // A renamed case looks just like one that was left out of later runs, so its failure stands until a person decides.
    outlived(Obligation, Test, Browser, Variant, Run).if(
      current(Obligation, Test, Browser, Variant, 'fail', Run),
      ranOn(Run, Commit),
      superseded(Obligation, Test, Browser, _, Commit),
      not(matrixCell({ obligation: Obligation })),
    ),
    outlived(Obligation, Test, Browser, Variant, Run).if(
      current(Obligation, Test, Browser, Variant, 'fail', Run),
      ranOn(Run, Commit),
      inCell(Run, Obligation, Cell),
      supersededInCell(Obligation, Cell, Test, Browser, _, Commit),
    ),
  ],
);
