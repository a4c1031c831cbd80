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

export default rules('scope', ({ Topic, Worker, Status, _ }) => [
  listed(Topic).if(journey(Topic, _)),
  listed(Topic).if(changedSurface(Topic, _)),
  required(Topic).if(journey(Topic, 'P0')),
  required(Topic).if(changedSurface(Topic, 'HIGH')),
  // With no list, nobody has said that anything may go untested.
  required(Topic).if(about(_, Topic), not(listed(_))),
  minor(Topic).if(listed(Topic), not(required(Topic))),

  unfinished(Worker, Status).if(states(Worker, 'STATUS', Status), ne(Status, 'COMPLETE'), current(Worker)),
  openEnded(Worker).if(unfinished(Worker, _), not(listed(_))),
]);

export const unfinishedResult = finding('unfinished-result', {
  subject: 'worker',
  severity: 'warning',
  claim: 'the result of {worker} is not COMPLETE, so its passes do not count',
  nextStep: 'let {worker} finish',
  evidence: [{ relation: unfinished }, { relation: openEnded, severity: 'blocking' }],
});
