import {
  difference,
  entry,
  Entry,
  example,
  legacyDelivery,
  notCaptured,
  reversal,
  Unit,
} from '../../facts/parity/relations';
import { finding, Integer, ne, not, relation, rules, sum, Text } from '../shared/language';
import type { Question } from '../shared/pack';
import { claims, excusedBy } from './excuses';
import { comparedSome, coversBody, stands, unreviewed } from './ledger';
import { currentRun } from './units';

export const excuse = relation(
  'excuse',
  { obligation: Unit, place: Text, entry: Entry, reviewer: Text, reason: Text },
  'for {obligation}, entry {entry} excuses {place}, as reviewed by {reviewer}: {reason}',
);
// lint-allow never-used: the evidence bundle of a run reports it.
export const entryUses = relation(
  'entry_uses',
  { run: Integer, entry: Entry, times: Integer },
  'the number of differences that entry {entry} excuses in run {run} is {times}',
);
const idleEntry = relation(
  'idle_entry',
  { entry: Entry, target: Text },
  'entry {entry} for {target} matches no difference in the latest runs',
);
const selfReviewedEntry = relation(
  'self_reviewed_entry',
  { entry: Entry },
  'nobody but its author reviewed entry {entry}',
);
const sweepingEntry = relation(
  'sweeping_entry',
  { entry: Entry, obligation: Unit, request: Text },
  'it covers the whole answer to {request}',
);
const legacyMisdelivers = relation(
  'legacy_misdelivers',
  { obligation: Unit, tap: Text, request: Text, times: Integer },
  'after {request}, the legacy side delivered a row of {tap} {times} times',
);

export default rules('notes', (variables) => {
  const { Unit, Run, Difference, Each, Entry, Place, Target, Reason, Reviewer, Request, Tap, Times, Total, _ } =
    variables;
  return [
    excuse(Unit, Place, Entry, Reviewer, Reason).if(
      currentRun(Unit, Run),
      difference(Difference, Run, _, Place, _),
      excusedBy(Difference, Entry, Reason, Reviewer),
    ),
    entryUses(Run, Entry, Total).if(
      stands(Run, Entry),
      sum(
        Total,
        Times,
        excusedBy(Each, Entry, _, _),
        difference({ difference: Each, run: Run }),
        example({ difference: Each, times: Times }),
      ),
    ),
    idleEntry(Entry, Target).if(
      currentRun(_, Run),
      comparedSome(Run),
      stands(Run, Entry),
      entry(Entry, _, _, Target),
      not(claims(_, Entry)),
      not(coversBody(_, Entry, _)),
    ),
    selfReviewedEntry(Entry).if(unreviewed(Entry), not(reversal({ entry: Entry }))),
    sweepingEntry(Entry, Unit, Request).if(
      currentRun(Unit, Run),
      coversBody(Run, Entry, Request),
      not(reversal({ entry: Entry })),
    ),
    legacyMisdelivers(Unit, Tap, Request, Times).if(
      currentRun(Unit, Run),
      legacyDelivery(Run, Tap, Request, Times),
      ne(Times, 1),
    ),
  ];
});

export const refusedEntry = finding('refused-entry', {
  subject: 'entry',
  severity: 'warning',
  claim: 'entry {entry} of the ledger is refused',
  nextStep: 'revert entry {entry}',
  evidence: [
    { relation: selfReviewedEntry, nextStep: 'add it again with another reviewer' },
    { relation: sweepingEntry, nextStep: 'add an entry for each field that varies' },
  ],
});
export const legacyDeliveryFault = finding('legacy-delivery', {
  subject: 'obligation',
  severity: 'warning',
  claim: 'for {obligation}, the legacy side does not deliver each outbox row exactly once',
  nextStep: 'check the tap, and tell those who read the topic: the candidate must deliver each row once',
  evidence: [{ relation: legacyMisdelivers }],
});
export const unusedEntry = finding('unused-entry', {
  subject: 'entry',
  severity: 'note',
  claim: 'entry {entry} of the ledger excuses nothing',
  nextStep: 'revert it, unless a unit that is yet to be verified needs it',
  evidence: [{ relation: idleEntry }],
});
export const uncapturedTraffic = finding('uncaptured-traffic', {
  subject: 'adapter',
  severity: 'note',
  claim: 'no verdict speaks for some traffic of {adapter}',
  nextStep: 'verify that traffic in another way',
  evidence: [{ relation: notCaptured, list: ['traffic'] }],
});

export const QUESTIONS: readonly Question[] = [
  { words: 'What does the ledger excuse?', relation: excuse, none: 'Nothing' },
  { words: 'What traffic is not captured?', relation: notCaptured, none: 'The project lists none' },
];
