import { input } from '../../engine/language/builder';
import { Instant, Integer, symbolType, Text } from '../../engine/language/column-types';

export const Worker = symbolType('Worker');
/** A check, a suspected finding, an untested entry or a verifier's answer. */
export const Item = symbolType('Item');
/** A journey, a changed surface, or the words of a check that names neither. */
export const Topic = symbolType('Topic');
export const Revision = symbolType('Revision');

export const release = input('release', { release: Text }, 'the release is {release}');
export const candidate = input('candidate', { revision: Revision }, 'the baseline under test is {revision}', {
  absent: 'no baseline is asked for',
});
export const asOf = input('as_of', { time: Instant }, 'the time of the assessment is {time}');
export const journey = input(
  'journey',
  { topic: Topic, priority: symbolType('Priority', ['P0', 'P1', 'P2']) },
  '{topic} is a {priority} journey',
);
export const changedSurface = input(
  'changed_surface',
  { topic: Topic, risk: symbolType('SurfaceRisk', ['LOW', 'MEDIUM', 'HIGH']) },
  '{topic} is a changed surface of {risk} risk',
);
export const waiver = input(
  'waiver',
  { rule: Text, subject: Text, by: Text, until: Instant, reason: Text },
  '{by} waives {rule}:{subject} until {until}: {reason}',
);
export const freeTextPolicy = input('free_text_policy', { policy: Text }, 'the policy for free text is {policy}', {
  absent: 'qa.yaml does not set free_text to {policy}',
});

export const workerResult = input('worker_result', { worker: Worker }, '{worker} returned a result');
export const section = input(
  'section',
  { worker: Worker, section: Text, line: Integer },
  'the result of {worker} has the section {section} at line {line}',
  { absent: 'the result of {worker} has no section {section}' },
);
export const states = input(
  'states',
  { worker: Worker, section: Text, value: Text },
  '{worker} gives {section} as "{value}"',
);
export const baseline = input('baseline', { worker: Worker, revision: Revision }, '{worker} tested {revision}', {
  absent: '{worker} names no commit or version',
});
export const sameRevision = input(
  'same_revision',
  { revision: Revision, other: Revision },
  '{revision} and {other} spell one revision',
  { absent: '{revision} is not {other}' },
);
export const looseText = input(
  'loose_text',
  { worker: Worker, line: Integer },
  'line {line} of the result of {worker} belongs to no field',
);
export const looseObjection = input(
  'loose_objection',
  { worker: Worker, line: Integer },
  'line {line} of the result of {worker} tells of a failure, a gap or a severity, and is part of no entry',
);

export const check = input('check', { item: Item, worker: Worker }, '{item} is a check by {worker}');
export const call = input(
  'call',
  { item: Item, call: symbolType('Call', ['PASS', 'FAIL', 'UNTESTED']) },
  '{item} is marked {call}',
);
export const gap = input(
  'gap',
  { item: Item, worker: Worker, reason: Text },
  '{worker} lists {item} as untested or blocked[: {reason}]',
);
export const suspect = input('suspect', { item: Item, worker: Worker }, '{worker} reports the finding {item}');
export const about = input('about', { item: Item, topic: Topic }, '{item} is about {topic}');
export const field = input('field', { item: Item, field: Text, value: Text }, '{item} gives {field} as "{value}"', {
  absent: '{item} gives no such {field}',
});
export const repeatedField = input(
  'repeated_field',
  { item: Item, field: Text },
  '{item} repeats a {field} given before',
);
export const answer = input(
  'answer',
  { answer: Item, item: Item, verifier: Worker },
  '{answer} is an answer on {item}[ by {verifier}]',
);
export const answerBaseline = input(
  'answer_baseline',
  { answer: Item, revision: Revision },
  '{answer} was made on {revision}',
);

export const declaredVerdict = input(
  'declared_verdict',
  { file: Text, declared: Text },
  '{file} declares "{declared}"',
);
export const signedJourney = input(
  'signed_journey',
  { topic: Topic, priority: Text, result: Text },
  'a sign-off gives {topic} ({priority}) as "{result}"',
);
export const signedFinding = input(
  'signed_finding',
  { item: Item, severity: Text, status: Text },
  'a sign-off gives the finding {item} ({severity}) as "{status}"',
);
