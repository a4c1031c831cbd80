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

export default rules(
  'verification',
  ({ Answer, Item, Verdict, Classification, State, Worker, Revision, Other, Rank, OtherRank, _ }) => [
    ...CONCLUSIONS.map(([verdict, classification, state]) => conclusion(verdict, classification, state)),
    concludes(Answer, State).if(
      field(Answer, 'verdict', Verdict),
      field(Answer, 'classification', Classification),
      conclusion(Verdict, Classification, State),
    ),
    flawed(Answer, 'has no VERDICT and CLASSIFICATION that agree').if(
      answer({ answer: Answer }),
      not(concludes(Answer, _)),
    ),
    ...['verifier', 'reproduction', 'observed'].map((name) =>
      flawed(Answer, `gives no ${name.toUpperCase()}`).if(answer({ answer: Answer }), not(field(Answer, name, _))),
    ),
    flawed(Answer, 'comes from the reporter').if(answer(Answer, Item, Worker), suspect(Item, Worker)),
    flawed(Answer, 'is for another baseline').if(
      answer(Answer, Item, _),
      answerBaseline(Answer, Revision),
      suspect(Item, Worker),
      baseline(Worker, Other),
      not(sameRevision(Revision, Other)),
    ),
    strayAnswer(Answer, Item).if(answer(Answer, Item, _), not(suspect(Item, _))),
    verifiedAs(Item, State, Worker).if(answer(Answer, Item, Worker), concludes(Answer, State), not(flawed(Answer, _))),

    ...['critical', 'high'].map((severity) => serious(Item).if(field(Item, 'severity', severity))),
    couldBe(Item, 'DISPUTED').if(verifiedAs(Item, 'CONFIRMED', _), verifiedAs(Item, 'REJECTED', _)),
    couldBe(Item, State).if(verifiedAs(Item, State, _)),
    couldBe(Item, 'UNTESTED').if(serious(Item), not(evidenced(Item))),
    couldBe(Item, 'AWAITING_VERIFIER').if(serious(Item), evidenced(Item)),
    couldBe(Item, 'SUSPECTED').if(suspect(Item, _)),

    ...STATES.map((state, rank) => stateRank(state, rank + 1)),
    stateOutranked(Item, State).if(
      couldBe(Item, State),
      stateRank(State, Rank),
      couldBe(Item, Other),
      stateRank(Other, OtherRank),
      lt(OtherRank, Rank),
    ),
    findingState(Item, State).if(
      suspect(Item, Worker),
      current(Worker),
      couldBe(Item, State),
      not(stateOutranked(Item, State)),
    ),
    findingState(Item, 'STALE').if(suspect(Item, Worker), not(current(Worker))),
  ],
);

export const unusableAnswer = finding('unusable-answer', {
  subject: 'answer',
  severity: 'warning',
  claim: '{answer} verifies nothing',
  nextStep: 'have someone other than the reporter answer in full, naming the FINDING, its REPORTER and the VERIFIER',
  evidence: [{ relation: flawed }, { relation: strayAnswer, severity: 'blocking' }],
});
