import { ProblemList } from '../files/problem-list';
import { asWord, fieldValue } from './fields';
import type { Field } from './parse-result';
import { findingId, workerOf } from './record-result';
import type { RevisionRecorder } from './revisions';
import { answer, answerBaseline, field } from './relations';
import type { TypedLine } from './typed-lines';

export const ANSWER_KEYS = [
  'finding',
  'reporter',
  'verifier',
  'verdict',
  'reproduction',
  'observed',
  'classification',
  'note',
];

export function recordAnswer(recorder: RevisionRecorder, file: string, lines: readonly TypedLine[]): void {
  const fields = fieldsOf(file, lines);
  const at = (name: string) => ({ system: 'qa-verifier', object: file, file, line: fields.get(name)?.start.line ?? 1 });
  const valueOf = (name: string) => fieldValue(name, fields.get(name)?.value ?? '');
  const nameOf = (name: string) => asWord(valueOf(name) ?? '').replace(/^@|\.(?:md|txt)$/g, '');
  const [finding, reporter] = findingNamed(valueOf('finding'), nameOf('reporter'));
  const verifier = nameOf('verifier');
  recorder.add(answer, [file, finding, spellsReporter(verifier, reporter) ? reporter : verifier], at('finding'));
  for (const name of fields.keys()) {
    const value = valueOf(name);
    if (value === undefined) continue;
    if (name === 'baseline') recorder.add(answerBaseline, [file, recorder.revision(value, at(name))], at(name));
    else recorder.add(field, [file, name, value], at(name));
  }
}

/** The finding's id and its reporter. Reports write both in one, as in cli/F-1, and so may an answer. */
function findingNamed(typed: string | undefined, statedReporter: string): [string, string] {
  if (typed === undefined) return ['an unnamed finding', statedReporter];
  const [, before = '', after = typed] = /^([^/]*)\/(.*)$/s.exec(typed) ?? [];
  const reporter = statedReporter || asWord(before);
  if (reporter === '') return [`${typed} of an unnamed reporter`, ''];
  return [findingId(reporter, asWord(before) === reporter ? after : typed), reporter];
}

/** By its file, with a remark, or as "self". */
function spellsReporter(name: string, reporter: string): boolean {
  const bare = name.replace(/-?\(.*\)$/, '');
  return workerOf(bare) === reporter || /^(?:self|myself|me|same|(?:the-)?reporter)$/.test(bare);
}

function fieldsOf(file: string, lines: readonly TypedLine[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  const problems = new ProblemList();
  let open: Field | undefined;
  for (const start of lines.filter(({ mark }) => mark !== 'fence')) {
    if (ANSWER_KEYS.includes(start.key) || start.key === 'baseline') {
      const message = `${start.key.toUpperCase()} is given twice.`;
      if (fields.has(start.key))
        problems.add(() => ({ message, remedy: 'Keep one answer in a file.', location: { file, line: start.line } }));
      open = { start, value: start.value };
      fields.set(start.key, open);
    } else if (open && (open.value === '' || start.indent > open.start.indent)) open.value += ` ${start.text}`;
  }
  problems.throwIfAny();
  return fields;
}
