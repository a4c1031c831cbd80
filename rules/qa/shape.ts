import {
  baseline,
  call,
  check,
  field,
  Item,
  looseObjection,
  looseText,
  repeatedField,
  section,
  states,
  suspect,
  Worker,
  workerResult,
} from '../../facts/qa/relations';
import { finding, Integer, lt, ne, not, relation, rules, Text } from '../shared/language';
import { KINDS } from './evidence';

const SECTIONS = ['STATUS', 'BASELINE', 'VERIFIED', 'SUSPECTED_FINDINGS', 'UNTESTED_OR_BLOCKED', 'CONFIDENCE'];
const FINDING_FIELDS = ['id', 'severity', 'surface', 'expected', 'actual', 'evidence', 'confidence'];
const WORDS = {
  STATUS: ['COMPLETE', 'PARTIAL', 'BLOCKED'],
  CONFIDENCE: ['HIGH', 'MEDIUM', 'LOW'],
  severity: ['critical', 'high', 'medium', 'low'],
  confidence: ['high', 'medium', 'low'],
  kind: KINDS,
  drift: ['matches', 'drifted', 'stale'],
};

const PLACE = { worker: Worker, section: Text, line: Integer };
const contractSection = relation('contract_section', { section: Text }, 'the contract has the section {section}');
const findingField = relation('finding_field', { field: Text }, 'every finding needs {field}');
const allowedWord = relation('allowed_word', { name: Text, word: Text }, '{name} can be {word}');
const sectionMissing = relation(
  'section_missing',
  { worker: Worker, section: Text },
  'the result of {worker} lacks {section}',
);
const sectionExtra = relation(
  'section_extra',
  PLACE,
  '{section}, at line {line} of the result of {worker}, is not in the contract',
);
const sectionRepeated = relation('section_repeated', PLACE, '{worker} gives {section} again at line {line}');
const badValue = relation(
  'bad_value',
  { worker: Worker, section: Text, value: Text },
  '{worker} gives {section} as "{value}", which is not one of its words',
);
const noRevision = relation(
  'no_revision',
  { worker: Worker },
  'the BASELINE of {worker} is not of the form repository @ revision',
);
const fieldMissing = relation('field_missing', { item: Item, field: Text }, '{item} lacks {field}');
const badWord = relation(
  'bad_word',
  { item: Item, field: Text, value: Text },
  '{item} gives {field} as "{value}", which is not one of its words',
);
const misplaced = relation('misplaced', { item: Item }, '{item} has a severity, but is not under SUSPECTED_FINDINGS');
export const unclearCall = relation(
  'unclear_call',
  { item: Item },
  '{item} is not marked with exactly one of PASS and FAIL',
  { absent: '{item} is marked with one call' },
);

export default rules('shape', ({ Worker, Section, Line, LaterLine, Item, Field, Value, Call, OtherCall, _ }) => [
  ...SECTIONS.map((name) => contractSection(name)),
  ...FINDING_FIELDS.map((name) => findingField(name)),
  ...Object.entries(WORDS).flatMap(([name, words]) => words.map((word) => allowedWord(name, word))),

  sectionMissing(Worker, Section).if(workerResult(Worker), contractSection(Section), not(section(Worker, Section, _))),
  sectionExtra(Worker, Section, Line).if(section(Worker, Section, Line), not(contractSection(Section))),
  sectionRepeated(Worker, Section, LaterLine).if(
    section(Worker, Section, Line),
    section(Worker, Section, LaterLine),
    lt(Line, LaterLine),
  ),
  badValue(Worker, Section, Value).if(states(Worker, Section, Value), not(allowedWord(Section, Value))),
  noRevision(Worker).if(section(Worker, 'BASELINE', _), not(baseline(Worker, _))),

  fieldMissing(Item, Field).if(suspect(Item, _), findingField(Field), not(field(Item, Field, _))),
  badWord(Item, Field, Value).if(field(Item, Field, Value), allowedWord(Field, _), not(allowedWord(Field, Value))),
  misplaced(Item).if(field(Item, 'severity', _), not(suspect(Item, _))),
  unclearCall(Item).if(check(Item, _), not(call(Item, _))),
  unclearCall(Item).if(call(Item, Call), call(Item, OtherCall), ne(Call, OtherCall)),
]);

const OF_A_RESULT = { subject: 'worker', severity: 'blocking' } as const;

export const missingSection = finding('missing-section', {
  ...OF_A_RESULT,
  claim: 'the result of {worker} is incomplete',
  nextStep: 'add each section, with "none" under an empty list',
  evidence: [{ relation: sectionMissing, list: ['section'] }],
});
export const extraSection = finding('extra-section', {
  ...OF_A_RESULT,
  claim: 'the result of {worker} has a section that the contract does not',
  nextStep: 'move what matters into a check, a finding or an untested entry',
  evidence: [{ relation: sectionExtra }],
});
export const repeatedSection = finding('repeated-section', {
  ...OF_A_RESULT,
  claim: 'the result of {worker} repeats a section',
  nextStep: 'keep one result in a file, with each section once',
  evidence: [{ relation: sectionRepeated }],
});
export const malformedSection = finding('malformed-section', {
  ...OF_A_RESULT,
  claim: 'the result of {worker} has a value that cannot be read',
  nextStep: 'write it as the contract does',
  evidence: [{ relation: badValue }, { relation: noRevision }],
});
export const malformedEntry = finding('malformed-entry', {
  subject: 'item',
  severity: 'blocking',
  claim: '{item} does not have the shape of the contract',
  nextStep: 'correct {item}',
  evidence: [
    { relation: fieldMissing, list: ['field'] },
    { relation: badWord },
    { relation: repeatedField },
    { relation: misplaced },
    { relation: unclearCall, nextStep: 'end the line with a dash and one call, as in "login works — PASS"' },
  ],
});
export const uncheckedText = finding('unchecked-text', {
  subject: 'worker',
  severity: 'note',
  claim: 'the result of {worker} has text that was not checked',
  nextStep: 'read it, and move what matters into a field',
  evidence: [{ relation: looseText }, { relation: looseObjection, severity: 'blocking' }],
});
