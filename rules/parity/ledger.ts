import {
  compared,
  entry,
  Entry,
  entryNamesField,
  entryPeople,
  partDestroyed,
  reversal,
  run,
  runFailed,
  runOf,
  selectsAll,
  selectsRoot,
  selfCheck,
} from '../../facts/parity/relations';
import { gt, Integer, lt, max, not, relation, rules, Text } from '../shared/language';

const RUN_AND_ENTRY = { run: Integer, entry: Entry };

const revertedBefore = relation('reverted_before', RUN_AND_ENTRY, 'entry {entry} was reverted before run {run}', {
  absent: 'entry {entry} was not reverted before run {run}',
});
export const inLedger = relation('in_ledger', RUN_AND_ENTRY, 'entry {entry} was in the ledger at run {run}');
export const unreviewed = relation('unreviewed', { entry: Entry }, 'nobody but its author reviewed entry {entry}', {
  absent: 'someone other than its author reviewed entry {entry}',
});
export const coversBody = relation(
  'covers_body',
  { ...RUN_AND_ENTRY, request: Text },
  'entry {entry} covers the whole answer to {request}',
  { absent: 'entry {entry} covers no whole body in run {run}' },
);
export const stands = relation('stands', RUN_AND_ENTRY, 'entry {entry} stands in run {run}');

export const comparedSome = relation('compared_some', { run: Integer }, 'run {run} compared a fixture', {
  absent: 'run {run} compared no fixture',
});
const checkOf = relation(
  'check_of',
  { run: Integer, check: Integer },
  'the self-check {check} ran to its end under the same ledger as run {run}',
);
export const lastCheck = relation(
  'last_check',
  { run: Integer, check: Integer },
  '{check} is the last self-check under the ledger of run {run}',
);
export const ledgerChecked = relation('ledger_checked', { run: Integer }, 'the ledger of run {run} is self-checked', {
  absent: 'no self-check under its ledger ended before run {run}',
});

export default rules('ledger', ({ Run, Check, Last, Entry, Adapter, Ledger, Logged, Person, Request, Count, _ }) => [
  revertedBefore(Run, Entry).if(
    run(Run, Adapter, _),
    entry(Entry, Adapter, _, _),
    reversal(Entry, Logged, _, _),
    lt(Logged, Run),
  ),
  inLedger(Run, Entry).if(
    run(Run, Adapter, _),
    entry(Entry, Adapter, Logged, _),
    lt(Logged, Run),
    not(revertedBefore(Run, Entry)),
  ),

  unreviewed(Entry).if(entryPeople(Entry, Person, Person)),
  unreviewed(Entry).if(entryPeople(Entry, _, '')),
  coversBody(Run, Entry, Request).if(selectsRoot(Run, Entry, Request)),
  // A body may be one field, such as a new id, and an entry may name that.
  coversBody(Run, Entry, Request).if(selectsAll(Run, Entry, Request, Count), gt(Count, 1)),
  coversBody(Run, Entry, Request).if(selectsAll(Run, Entry, Request, _), not(entryNamesField(Entry))),
  stands(Run, Entry).if(inLedger(Run, Entry), not(unreviewed(Entry)), not(coversBody(Run, Entry, _))),

  comparedSome(Run).if(compared(Run, Count), gt(Count, 0)),
  checkOf(Run, Check).if(
    runOf(Run, _),
    run(Run, Adapter, Ledger),
    run(Check, Adapter, Ledger),
    selfCheck(Check),
    comparedSome(Check),
    not(runFailed(Check, _, _)),
    not(partDestroyed(Check, _)),
  ),
  lastCheck(Run, Last).if(checkOf(Run, _), max(Last, Check, checkOf(Run, Check))),
  ledgerChecked(Run).if(checkOf(Run, Check), lt(Check, Run)),
  // A self-check is the trial of its own ledger.
  ledgerChecked(Run).if(selfCheck(Run)),
]);
