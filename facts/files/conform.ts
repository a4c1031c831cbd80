import type { ErrorObject } from 'ajv';
import { refuse } from '../../engine/problems';
import { type SchemaName, validatorFor } from '../../schemas/validators';
import { SECTIONS } from '../spine/sections';
import { type DataFile, valueAt } from './data-file';
import { mend } from './normalize';
import { parseTime, timeProblem } from './parse-time';
import { ProblemList } from './problem-list';
import { schemaProblem } from './schema-problem';

const WITH_ENTITIES: readonly SchemaName[] = ['facts', 'project', 'records'];
/** A mended key uncovers what is beneath it, and no schema has more levels than this. */
const MENDING_ROUNDS = 8;

/** The file's data, once it meets the schema. `T` is the type that the schema describes. */
export function conform<T>(file: DataFile, schema: SchemaName): T {
  let errors = errorsOf(file, schema);
  for (let round = 0; round < MENDING_ROUNDS && errors.filter((error) => mend(file, error)).length > 0; round++) {
    errors = errorsOf(file, schema);
  }

  const problems = new ProblemList();
  // The rest of a file in another version is not ours to judge.
  const version = errors.filter(({ instancePath }) => instancePath === '/version');
  for (const error of version.length > 0 ? version : errors) problems.add(() => schemaProblem(error, file.locate));
  if (errors.length > 0 && version.length === 0 && WITH_ENTITIES.includes(schema)) addTimeProblems(file, problems);
  problems.throwIfAny();
  return file.data as T;
}

function errorsOf(file: DataFile, schema: SchemaName): ErrorObject[] {
  const validate = validatorFor(schema);
  try {
    validate(file.data);
  } catch (error) {
    if ((error as Error).name !== 'RangeError') throw error;
    refuse('The file is nested too deeply.', 'Check that it is the right file.', file.locate([]));
  }
  const errors = validate.errors ?? [];
  validate.errors = null;
  // A failed `if` only repeats the errors of its branch.
  return errors.filter(({ keyword }) => keyword !== 'if');
}

/** Times are otherwise checked as entities are recorded, which a refused document never comes to. */
function addTimeProblems({ data, locate }: DataFile, problems: ProblemList): void {
  for (const [section, { times = [] }] of Object.entries(SECTIONS)) {
    const stated = valueAt(data, [section]);
    const entities = Array.isArray(stated) ? stated.map((_, index) => [section, index]) : [[section]];
    for (const path of entities.flatMap((entity) => times.map((field) => [...entity, field]))) {
      const text = valueAt(data, path);
      if (typeof text !== 'string' || text === '' || parseTime(text) !== undefined) continue;
      problems.add(() => timeProblem(text, locate(path)));
    }
  }
}
