import type { ErrorObject } from 'ajv';
import { refuse } from '../../engine/problems';
import { type SchemaName, validatorFor } from '../../schemas/validators';
import type { DataFile } from './data-file';
import { normalize } from './normalize';
import { ProblemList } from './problem-list';
import { schemaProblem } from './schema-problem';

/** A corrected key uncovers what is beneath it, and no schema has more levels than this. */
const NORMALIZING_ROUNDS = 8;

/**
 * The file's data, once it meets the schema. `T` is the type that the schema describes. If it does not, `lookFurther`
 * may add the problems that the caller would have come to next.
 */
export function conform<T>(
  file: DataFile,
  schema: SchemaName,
  lookFurther?: (file: DataFile, problems: ProblemList) => void,
): T {
  let errors = errorsOf(file, schema);
  for (
    let round = 0;
    round < NORMALIZING_ROUNDS && errors.filter((error) => normalize(file, error)).length > 0;
    round++
  ) {
    errors = errorsOf(file, schema);
  }

  const problems = new ProblemList();
  // The rest of a file in another version is not ours to judge.
  const version = errors.filter(({ instancePath }) => instancePath === '/version');
  for (const error of version.length > 0 ? version : errors) problems.add(() => schemaProblem(error, file.locate));
  if (errors.length > 0 && version.length === 0) lookFurther?.(file, problems);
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
