import { ProblemList } from '../files/problem-list';
import { asWord, fieldValue } from './fields';
import type { Field } from './parse-result';
import { findingId, workerOf } from './record-result';
import type { Recorder } from './recorder';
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

export function recordAnswer(out: Recorder, file: string, lines: readonly TypedLine[]): void {
  const fields = fieldsOf(file, lines);
  const at = (name: string) => ({ system: 'qa-verifier', object: file, file, line: fields.get(name)?.start.line ?? 1 });
  const valueOf = (name: string) => fieldValue(name, fields.get(name)?.value ?? '');
  const nameOf = (name: string) => asWord(valueOf(name) ?? '').replace(/^@|\.(?:md|txt)$/g, '');
  const [, qualifier, id] = /^(?:(.*)\/)?(.*)$/s.exec(valueOf('finding') ?? '?') ?? [];
  const reporter = nameOf('reporter') || asWord(qualifier ?? '?');
  const finding = findingId(
    reporter,
    qualifier === undefined || asWord(qualifier) === reporter ? id : `${qualifier}/${id}`,
  );
  const verifier = nameOf('verifier');
  out.add(answer, [file, finding, spellsReporter(verifier, reporter) ? reporter : verifier], at('finding'));
  for (const name of fields.keys()) {
    const value = valueOf(name);
    if (value === undefined) continue;
    if (name === 'baseline') out.add(answerBaseline, [file, out.revision(value, at(name))], at(name));
    else out.add(field, [file, name, value], at(name));
  }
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
