import { link } from '../../../engine/checks/link';
import type { Program, Value } from '../../../engine/language/syntax';
import { parseProgram } from '../../../engine/parser/parse-program';
import { FactSet } from '../../../engine/storage/fact-set';

export type Data = Record<string, Value[][]>;

/** Links Datalog text. Each relation that `data` names is an input, filled with those rows. */
export function fromText(text: string, data: Data): { program: Program; facts: FactSet } {
  const inputs = Object.keys(data).map((name) => `.input ${name}`);
  const program = link([parseProgram([text, ...inputs].join('\n'), { file: 'case.dl' }).module]);
  const facts = new FactSet();
  for (const [name, rows] of Object.entries(data)) for (const row of rows) facts.add(program.relations.get(name)!, row);
  return { program, facts };
}
