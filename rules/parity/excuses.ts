import {
  difference,
  Difference,
  Entry,
  entryKind,
  entryRequests,
  entryReview,
  inHeader,
  selects,
} from '../../facts/parity/relations';
import { Integer, ne, not, relation, rules, Text } from '../shared/language';
import { ledgerChecked, stands } from './ledger';

/** Date, and the hop-by-hop and framing headers. No other header is ignored without an entry. */
export const IGNORED_HEADERS = [
  'connection',
  'content-length',
  'date',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
];

const CLAIM = { difference: Difference, entry: Entry };

export const ignoredHeader = relation('ignored_header', { header: Text }, 'the header {header} is always ignored');
export const claims = relation('claims', CLAIM, 'entry {entry} would excuse {difference}', {
  absent: 'no entry would excuse {difference}',
});
const withholds = relation('withholds', CLAIM, 'entry {entry} selects {difference}, but does not name its kind');
export const conflict = relation(
  'conflict',
  { ...CLAIM, other: Entry },
  'entry {entry} would excuse {difference}, and entry {other} would not',
  { absent: 'no two entries disagree about {difference}' },
);
export const excusedBy = relation(
  'excused_by',
  { ...CLAIM, reason: Text, reviewer: Text },
  'entry {entry}, reviewed by {reviewer}, excuses {difference}: {reason}',
);
export const excused = relation('excused', { difference: Difference }, 'the difference at {difference} is excused', {
  absent: 'nothing excuses {difference}',
});
export const unexcused = relation(
  'unexcused',
  { difference: Difference, run: Integer },
  'in run {run}, the difference at {difference} has no excuse',
  { absent: 'no difference of run {run} is without an excuse' },
);

export default rules('excuses', ({ Difference, Run, Part, Kind, Entry, Other, Header, Reason, Reviewer, _ }) => [
  ...IGNORED_HEADERS.map((header) => ignoredHeader(header)),

  claims(Difference, Entry).if(
    difference(Difference, Run, Part, _, Kind),
    ne(Part, 'status'),
    selects(Entry, Difference),
    entryKind(Entry, Kind),
    stands(Run, Entry),
  ),
  withholds(Difference, Entry).if(
    difference(Difference, Run, _, _, Kind),
    selects(Entry, Difference),
    not(entryKind(Entry, Kind)),
    stands(Run, Entry),
  ),
  // An entry for some requests may add a kind to one for all requests. Any other disagreement is a conflict.
  conflict(Difference, Entry, Other).if(
    claims(Difference, Entry),
    withholds(Difference, Other),
    not(entryRequests(Entry, _)),
  ),
  conflict(Difference, Entry, Other).if(
    claims(Difference, Entry),
    withholds(Difference, Other),
    entryRequests(Other, _),
  ),

  excusedBy(Difference, Entry, Reason, Reviewer).if(
    claims(Difference, Entry),
    entryReview(Entry, Reason, _, Reviewer),
    difference({ difference: Difference, run: Run }),
    ledgerChecked(Run),
    not(conflict(Difference, _, _)),
  ),
  excused(Difference).if(excusedBy(Difference, _, _, _)),
  excused(Difference).if(inHeader(Difference, Header), ignoredHeader(Header)),
  unexcused(Difference, Run).if(difference({ difference: Difference, run: Run }), not(excused(Difference))),
]);
