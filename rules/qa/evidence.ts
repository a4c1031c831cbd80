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

export default rules('evidence', ({ Item, Kind, Field, Worker, Drift, _ }) => [
  ...Object.entries(MINIMUM).flatMap(([kind, fields]) => fields.map((name) => needs(kind, name))),
  lacks(Item, Kind, Field).if(field(Item, 'kind', Kind), needs(Kind, Field), not(field(Item, Field, _))),
  passDespiteDrift(Item, Drift).if(call(Item, 'PASS'), field(Item, 'drift', Drift), ne(Drift, 'matches')),
  evidenced(Item).if(
    field(Item, 'kind', Kind),
    needs(Kind, _),
    not(lacks({ item: Item })),
    not(passDespiteDrift(Item, _)),
  ),
  ...[check, suspect].map((entry) =>
    freeText(Worker, Item).if(entry(Item, Worker), current(Worker), not(field(Item, 'kind', _))),
  ),
  passCounts(Item).if(evidenced(Item)),
  // The contract's own check is one line. Its call is taken, and its evidence is reported as unchecked.
  passCounts(Item).if(freeText(_, Item), not(freeTextPolicy('block')), not(passDespiteDrift(Item, _))),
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
