import { relation, rules } from '../../engine/language/builder';
import { Text } from '../../engine/language/column-types';
import { ne, not } from '../../engine/language/operators';
import { assertion, digestListing, hypothesis, operand, provenanceGap, run } from '../../facts/golden/relations';
import { Assertion, Field, Run } from '../../facts/golden/types';
import { finding } from '../findings/finding';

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
const owedProvenance = relation('owed_provenance', GAP, '{run} is a complete causal run, and its {key} is {gap}');
export const badProvenance = relation(
  'bad_provenance',
  GAP,
  'the complete causal run {run} is not historical, and its {key} is {gap}',
  { absent: 'the {key} of {run} is not in error' },
);
export const unstatedProvenance = relation(
  'unstated_provenance',
  { run: Run, key: Text },
  '{run} gives no {key}, and there is no list of retained digests to say whether it is historical',
);

export default rules('model-errors', ({ R, A, B, F, V, K, Gap, _ }) => [
  sharesField(R, A, B, F).if(assertion(R, A, 'discriminating', F, _), assertion(R, B, _, F, _), ne(A, B)),
  ...['equals', 'in'].map((operator) => enumerates(R, A).if(assertion(R, A, _, _, operator))),
  reachesBeyond(R, A, B).if(sharesField(R, A, B, _), operand(R, A, _, V), not(operand(R, B, _, V))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(reachesBeyond(R, A, B))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(enumerates(R, A))),
  absorbed(R, A, B, F).if(sharesField(R, A, B, F), not(enumerates(R, B))),

  owedProvenance(R, K, Gap).if(
    provenanceGap(R, K, Gap),
    run(R, 'COMPLETE'),
    hypothesis(R, _),
    not(digestListing(R, 'historical')),
  ),
  badProvenance(R, K, Gap).if(owedProvenance(R, K, Gap), ne(Gap, 'missing')),
  badProvenance(R, K, 'missing').if(owedProvenance(R, K, 'missing'), digestListing(R, 'not historical')),
  unstatedProvenance(R, K).if(owedProvenance(R, K, 'missing'), not(digestListing(R, _))),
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
