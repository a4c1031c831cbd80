import { about, changedSurface, journey, states, Topic, Worker } from '../../facts/qa/relations';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { current } from './baselines';

export const listed = relation('listed', { topic: Topic }, '{topic} is a listed journey or surface', {
  absent: 'no such journey or surface is listed',
});
export const required = relation('required', { topic: Topic }, '{topic} must pass', {
  absent: '{topic} is not required',
});
export const minor = relation('minor', { topic: Topic }, '{topic} is listed as off the critical path', {
  absent: '{topic} is not listed as off the critical path',
});
const unfinished = relation('unfinished', { worker: Worker, status: Text }, '{worker} gives its STATUS as "{status}"');
const openEnded = relation(
  'open_ended',
  { worker: Worker },
  'no list of journeys shows that what {worker} left out can be spared',
);

export default rules('scope', ({ T, W, S, _ }) => [
  listed(T).if(journey(T, _)),
  listed(T).if(changedSurface(T, _)),
  required(T).if(journey(T, 'P0')),
  required(T).if(changedSurface(T, 'HIGH')),
  // With no list, nobody has said that anything may go untested.
  required(T).if(about(_, T), not(listed(_))),
  minor(T).if(listed(T), not(required(T))),

  unfinished(W, S).if(states(W, 'STATUS', S), ne(S, 'COMPLETE'), current(W)),
  openEnded(W).if(unfinished(W, _), not(listed(_))),
]);

export const unfinishedResult = finding('unfinished-result', {
  subject: 'worker',
  severity: 'warning',
  claim: 'the result of {worker} is not COMPLETE, so its passes do not count',
  nextStep: 'let {worker} finish',
  evidence: [{ relation: unfinished }, { relation: openEnded, severity: 'blocking' }],
});
