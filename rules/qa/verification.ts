import { answer, answerBaseline, baseline, field, Item, sameRevision, suspect, Worker } from '../../facts/qa/relations';
import { finding, Integer, lt, not, relation, rules, Text } from '../shared/language';
import { current } from './baselines';
import { evidenced } from './evidence';

/** The first that applies is the state of a finding. */
const STATES = ['DISPUTED', 'CONFIRMED', 'REJECTED', 'INCONCLUSIVE', 'UNTESTED', 'AWAITING_VERIFIER', 'SUSPECTED'];
const CONCLUSIONS = [
  ['confirmed', 'product-defect', 'CONFIRMED'],
  ['rejected', 'environment-harness-artifact', 'REJECTED'],
  ['rejected', 'insufficient-evidence', 'REJECTED'],
  ['inconclusive', 'product-defect', 'INCONCLUSIVE'],
  ['inconclusive', 'environment-harness-artifact', 'INCONCLUSIVE'],
  ['inconclusive', 'insufficient-evidence', 'INCONCLUSIVE'],
];

const STATE = { item: Item, state: Text };
const conclusion = relation(
  'conclusion',
  { verdict: Text, classification: Text, state: Text },
  'an answer of {verdict} and {classification} makes a finding {state}',
);
const concludes = relation('concludes', { answer: Item, state: Text }, '{answer} concludes {state}');
const flawed = relation('flawed', { answer: Item, flaw: Text }, '{answer} {flaw}', { absent: '{answer} has no flaw' });
const strayAnswer = relation(
  'stray_answer',
  { answer: Item, item: Item },
  '{answer} is about {item}, which nobody reports',
);
export const verifiedAs = relation(
  'verified_as',
  { ...STATE, verifier: Worker },
  '{verifier} independently finds {item} {state}',
);
export const serious = relation('serious', { item: Item }, '{item} is High or Critical');
const stateRank = relation(
  'state_rank',
  { state: Text, rank: Integer },
  '{state} is number {rank} in the order of states',
);
const couldBe = relation('could_be', STATE, 'there is ground to call {item} {state}');
const stateOutranked = relation('state_outranked', STATE, 'an earlier state than {state} applies to {item}', {
  absent: 'no earlier state than {state} applies to {item}',
});
export const findingState = relation('finding_state', STATE, 'the finding {item} is {state}');

export default rules('verification', ({ A, I, V, C, S, W, R, Other, N, M, _ }) => [
  ...CONCLUSIONS.map(([verdict, classification, state]) => conclusion(verdict, classification, state)),
  concludes(A, S).if(field(A, 'verdict', V), field(A, 'classification', C), conclusion(V, C, S)),
  flawed(A, 'has no VERDICT and CLASSIFICATION that agree').if(answer(A, _, _), not(concludes(A, _))),
  ...['verifier', 'reproduction', 'observed'].map((name) =>
    flawed(A, `gives no ${name.toUpperCase()}`).if(answer(A, _, _), not(field(A, name, _))),
  ),
  flawed(A, 'comes from the reporter').if(answer(A, I, W), suspect(I, W)),
  flawed(A, 'is for another baseline').if(
    answer(A, I, _),
    answerBaseline(A, R),
    suspect(I, W),
    baseline(W, Other),
    not(sameRevision(R, Other)),
  ),
  strayAnswer(A, I).if(answer(A, I, _), not(suspect(I, _))),
  verifiedAs(I, S, W).if(answer(A, I, W), concludes(A, S), not(flawed(A, _))),

  ...['critical', 'high'].map((severity) => serious(I).if(field(I, 'severity', severity))),
  couldBe(I, 'DISPUTED').if(verifiedAs(I, 'CONFIRMED', _), verifiedAs(I, 'REJECTED', _)),
  couldBe(I, S).if(verifiedAs(I, S, _)),
  couldBe(I, 'UNTESTED').if(serious(I), not(evidenced(I))),
  couldBe(I, 'AWAITING_VERIFIER').if(serious(I), evidenced(I)),
  couldBe(I, 'SUSPECTED').if(suspect(I, _)),

  ...STATES.map((state, rank) => stateRank(state, rank + 1)),
  stateOutranked(I, S).if(couldBe(I, S), stateRank(S, N), couldBe(I, Other), stateRank(Other, M), lt(M, N)),
  findingState(I, S).if(suspect(I, W), current(W), couldBe(I, S), not(stateOutranked(I, S))),
  findingState(I, 'STALE').if(suspect(I, W), not(current(W))),
]);

export const unusableAnswer = finding('unusable-answer', {
  subject: 'answer',
  severity: 'warning',
  claim: '{answer} verifies nothing',
  nextStep: 'have someone other than the reporter answer in full, naming the FINDING, its REPORTER and the VERIFIER',
  evidence: [{ relation: flawed }, { relation: strayAnswer, severity: 'blocking' }],
});
