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
const modern = relation('modern', { run: Run }, '{run} is known not to be historical', {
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

export default rules('model-errors', ({ R, A, B, F, V, K, Gap, Commit, _ }) => [
  sharesField(R, A, B, F).if(assertion(R, A, 'discriminating', F, _), assertion(R, B, _, F, _), ne(A, B)),
  ...['equals', 'in'].map((operator) => enumerates(R, A).if(assertion(R, A, _, _, operator))),
  reachesBeyond(R, A, B).if(sharesField(R, A, B, _), operand(R, A, _, V), not(operand(R, B, _, V))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(reachesBeyond(R, A, B))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(enumerates(R, A))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(enumerates(R, B))),

  owesProvenance(R).if(run(R, 'COMPLETE'), hypothesis(R, _), not(digestListing(R, 'historical'))),
  modern(R).if(digestListing(R, 'not historical')),
  // A historical run predates these keys, and has none of them.
  modern(R).if(statesProvenance(R, K), ne(K, 'hypothesis_claim_level')),
  badProvenance(R, K, Gap).if(provenanceGap(R, K, Gap), owesProvenance(R), modern(R)),
  unstatedProvenance(R, K).if(owesProvenance(R), provenanceGap(R, K, _), not(modern(R))),
  unknownCommit(R, Commit).if(owesProvenance(R), commitLookup(R, Commit, 'not in the clone')),
  uncheckedCommit(R, Commit).if(owesProvenance(R), commitLookup(R, Commit, 'out of reach')),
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
