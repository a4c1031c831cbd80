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
const couldHaveState = relation('could_have_state', STATE, 'there is ground to call {item} {state}');
const stateOutranked = relation('state_outranked', STATE, 'an earlier state than {state} applies to {item}', {
  absent: 'no earlier state than {state} applies to {item}',
});
export const findingState = relation('finding_state', STATE, 'the finding {item} is {state}');

export default rules(
  'verification',
  ({
    Answer,
    Item,
    Verdict,
    Classification,
    State,
    Reporter,
    Verifier,
    AnswerRevision,
    ReportRevision,
    EarlierState,
    Rank,
    EarlierRank,
    _,
  }) => [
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
    flawed(Answer, 'comes from the reporter').if(answer(Answer, Item, Reporter), suspect(Item, Reporter)),
    flawed(Answer, 'is for another baseline').if(
      answer(Answer, Item, _),
      answerBaseline(Answer, AnswerRevision),
      suspect(Item, Reporter),
      baseline(Reporter, ReportRevision),
      not(sameRevision(AnswerRevision, ReportRevision)),
    ),
    strayAnswer(Answer, Item).if(answer(Answer, Item, _), not(suspect(Item, _))),
    verifiedAs(Item, State, Verifier).if(
      answer(Answer, Item, Verifier),
      concludes(Answer, State),
      not(flawed(Answer, _)),
    ),

    ...['critical', 'high'].map((severity) => serious(Item).if(field(Item, 'severity', severity))),
    couldHaveState(Item, 'DISPUTED').if(verifiedAs(Item, 'CONFIRMED', _), verifiedAs(Item, 'REJECTED', _)),
    couldHaveState(Item, State).if(verifiedAs(Item, State, _)),
    couldHaveState(Item, 'UNTESTED').if(serious(Item), not(evidenced(Item))),
    couldHaveState(Item, 'AWAITING_VERIFIER').if(serious(Item), evidenced(Item)),
    couldHaveState(Item, 'SUSPECTED').if(suspect(Item, _)),

    ...STATES.map((state, rank) => stateRank(state, rank + 1)),
    stateOutranked(Item, State).if(
      couldHaveState(Item, State),
      stateRank(State, Rank),
      couldHaveState(Item, EarlierState),
      stateRank(EarlierState, EarlierRank),
      lt(EarlierRank, Rank),
    ),
    findingState(Item, State).if(
      suspect(Item, Reporter),
      current(Reporter),
      couldHaveState(Item, State),
      not(stateOutranked(Item, State)),
    ),
    findingState(Item, 'STALE').if(suspect(Item, Reporter), not(current(Reporter))),
  ],
);

export const unusableAnswer = finding('unusable-answer', {
  subject: 'answer',
  severity: 'warning',
  claim: '{answer} verifies nothing',
  nextStep: 'have someone other than the reporter answer in full, naming the FINDING, its REPORTER and the VERIFIER',
  evidence: [{ relation: flawed }, { relation: strayAnswer, severity: 'blocking' }],
});
