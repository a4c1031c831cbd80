import { call, check, field, freeTextPolicy, Item, suspect, Worker } from '../../facts/qa/relations';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { current } from './baselines';

/** The version that was tested is the result's baseline. */
const MINIMUM = {
  cli: ['command', 'exit', 'output', 'expected', 'actual'],
  api: ['request', 'endpoint', 'response', 'expected', 'actual'],
  browser: ['url', 'action', 'actual', 'console'],
  docs: ['claim', 'checked_against', 'drift'],
  security: ['precondition', 'action', 'actual', 'impact', 'verification'],
  reliability: ['condition', 'recovery', 'diagnostics', 'expected', 'actual'],
};
export const KINDS = Object.keys(MINIMUM);

export const needs = relation('needs', { kind: Text, field: Text }, '{kind} evidence needs {field}');
export const lacks = relation(
  'lacks',
  { item: Item, kind: Text, field: Text },
  '{item} is {kind} evidence without {field}',
  { absent: '{item} lacks no field of its kind' },
);
const passDespiteDrift = relation(
  'pass_despite_drift',
  { item: Item, drift: Text },
  '{item} is marked PASS, but its drift is {drift}',
  { absent: 'no drift speaks against {item}' },
);
export const evidenced = relation('evidenced', { item: Item }, '{item} has the minimum evidence of its kind', {
  absent: '{item} does not have the minimum evidence of any kind',
});
const freeText = relation('free_text', { worker: Worker, item: Item }, '{worker} backs {item} with free text only');
export const passCounts = relation('pass_counts', { item: Item }, 'a PASS of {item} can count', {
  absent: '{item} falls short of the evidence that a PASS needs',
});

export default rules('evidence', ({ I, K, F, W, D, _ }) => [
  ...Object.entries(MINIMUM).flatMap(([kind, fields]) => fields.map((name) => needs(kind, name))),
  lacks(I, K, F).if(field(I, 'kind', K), needs(K, F), not(field(I, F, _))),
  passDespiteDrift(I, D).if(call(I, 'PASS'), field(I, 'drift', D), ne(D, 'matches')),
  evidenced(I).if(field(I, 'kind', K), needs(K, _), not(lacks(I, _, _)), not(passDespiteDrift(I, _))),
  ...[check, suspect].map((entry) => freeText(W, I).if(entry(I, W), current(W), not(field(I, 'kind', _)))),
  passCounts(I).if(evidenced(I)),
  // The contract's own check is one line. Its call is taken, and its evidence is reported as unchecked.
  passCounts(I).if(freeText(_, I), not(freeTextPolicy('block')), not(passDespiteDrift(I, _))),
]);

export const insufficientEvidence = finding('insufficient-evidence', {
  subject: 'item',
  severity: 'warning',
  claim: '{item} falls short of the minimum evidence',
  nextStep: 'add a line "FIELD: value" under it for each missing field, or correct its call',
  evidence: [{ relation: lacks, list: ['field'] }, { relation: passDespiteDrift }],
});
export const uncheckedEvidence = finding('unchecked-evidence', {
  subject: 'worker',
  severity: 'warning',
  humanReview: true,
  claim: 'the result of {worker} has evidence that cannot be checked',
  nextStep: `under each entry add "kind:" with one of ${KINDS.join(', ')}, and a line for each field of that kind, which the next check lists`,
  evidence: [{ relation: freeText, list: ['item'] }],
});
