import {
  assertion,
  commitLookup,
  digestListing,
  hypothesis,
  operand,
  provenanceGap,
  run,
  statesProvenance,
} from '../../facts/golden/relations';
import { Assertion, Field, Run } from '../../facts/golden/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';

const PAIR = { run: Run, assertion: Assertion, other: Assertion };
const GAP = { run: Run, key: Text, gap: Text };

const sharesField = relation(
  'shares_field',
  { ...PAIR, field: Field },
  'the discriminating assertion {assertion} of {run} shares {field} with {other}',
);
const enumerates = relation(
  'enumerates',
  { run: Run, assertion: Assertion },
  '{assertion} of {run} lists the values that it accepts',
  {
    absent: '{assertion} of {run} does not list the values that it accepts',
  },
);
const reachesBeyond = relation('reaches_beyond', PAIR, '{assertion} of {run} names a value that {other} does not', {
  absent: '{other} names every value that {assertion} of {run} does',
});
export const absorbed = relation(
  'absorbed',
  { ...PAIR, field: Field },
  'the discriminating assertion {assertion} of {run} is absorbed by {other}, which also tests {field}',
);
const owesProvenance = relation(
  'owes_provenance',
  { run: Run },
  '{run} is a complete causal run, not listed as historical',
);
const notHistorical = relation('not_historical', { run: Run }, '{run} is known not to be historical', {
  absent: 'nothing tells whether {run} is historical',
});
const badProvenance = relation(
  'bad_provenance',
  GAP,
  'the complete causal run {run} is not historical, and its {key} is {gap}',
  { absent: 'the {key} of {run} is not in error' },
);
const unstatedProvenance = relation(
  'unstated_provenance',
  { run: Run, key: Text },
  '{run} gives no {key}, and there is no list of retained digests to say whether it is historical',
);

const COMMIT = { run: Run, commit: Text };
export const unknownCommit = relation(
  'unknown_commit',
  COMMIT,
  'the source_commit of {run}, {commit}, names no commit in this clone',
);
export const uncheckedCommit = relation(
  'unchecked_commit',
  COMMIT,
  '{run} is not in a clone of its own repository, where {commit} could be looked up',
);

export default rules('model-errors', ({ Run, Assertion, OtherAssertion, Field, Value, Key, Gap, Commit, _ }) => [
  sharesField(Run, Assertion, OtherAssertion, Field).if(
    assertion(Run, Assertion, 'discriminating', Field, _),
    assertion(Run, OtherAssertion, _, Field, _),
    ne(Assertion, OtherAssertion),
  ),
  ...['equals', 'in'].map((operator) =>
    enumerates(Run, Assertion).if(assertion({ run: Run, assertion: Assertion, operator })),
  ),
  reachesBeyond(Run, Assertion, OtherAssertion).if(
    sharesField(Run, Assertion, OtherAssertion, _),
    operand(Run, Assertion, _, Value),
    not(operand(Run, OtherAssertion, _, Value)),
  ),
  absorbed(Run, Assertion, OtherAssertion, Field).if(
    sharesField(Run, Assertion, OtherAssertion, Field),
    not(reachesBeyond(Run, Assertion, OtherAssertion)),
  ),
  absorbed(Run, Assertion, OtherAssertion, Field).if(
    sharesField(Run, Assertion, OtherAssertion, Field),
    not(enumerates(Run, Assertion)),
  ),
  absorbed(Run, Assertion, OtherAssertion, Field).if(
    sharesField(Run, Assertion, OtherAssertion, Field),
    not(enumerates(Run, OtherAssertion)),
  ),

  owesProvenance(Run).if(run(Run, 'COMPLETE'), hypothesis(Run, _), not(digestListing(Run, 'historical'))),
  notHistorical(Run).if(digestListing(Run, 'not historical')),
  // A historical run predates these keys, and has none of them.
  notHistorical(Run).if(statesProvenance(Run, Key), ne(Key, 'hypothesis_claim_level')),
  badProvenance(Run, Key, Gap).if(provenanceGap(Run, Key, Gap), owesProvenance(Run), notHistorical(Run)),
  unstatedProvenance(Run, Key).if(owesProvenance(Run), provenanceGap(Run, Key, _), not(notHistorical(Run))),
  unknownCommit(Run, Commit).if(owesProvenance(Run), commitLookup(Run, Commit, 'not in the clone')),
  uncheckedCommit(Run, Commit).if(owesProvenance(Run), commitLookup(Run, Commit, 'out of reach')),
]);

/** Files with such an error are refused as they load, so only an assumption leads to this finding. */
export const modelError = finding('model-error', {
  subject: 'run',
  severity: 'blocking',
  waivable: false,
  claim: '{run} breaks the evidence model',
  evidence: [
    { relation: absorbed, nextStep: 'give {assertion} a field of its own, which tells the explanations apart' },
    { relation: badProvenance, nextStep: 'record the real {key} in the manifest' },
  ],
});

export const missingProvenance = finding('missing-provenance', {
  subject: 'run',
  severity: 'warning',
  claim: '{run} does not say what it was run from',
  nextStep: 'state its provenance in the manifest, or check it inside its evidence folder',
  evidence: [{ relation: unstatedProvenance, list: ['key'] }],
});

export const unresolvedSourceCommit = finding('unresolved-source-commit', {
  subject: 'run',
  severity: 'warning',
  claim: 'the source commit of {run} is not resolved',
  evidence: [
    { relation: unknownCommit, severity: 'blocking', nextStep: 'fetch {commit}, which a shallow clone may lack' },
    { relation: uncheckedCommit, nextStep: 'check the run in a clone of the repository that it was made from' },
  ],
});
