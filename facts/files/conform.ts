import type { ErrorObject } from 'ajv';
import { refuse } from '../../engine/problems';
import { type SchemaName, validatorFor } from '../../schemas/validators';
import { type DataFile, isRecord, pathOf, valueAt } from './data-file';
import { ProblemList } from './problem-list';
import { schemaProblem } from './schema-problem';

/** The file's data, once it meets the schema. `T` is the type that the schema describes. */
export function conform<T>(file: DataFile, schema: SchemaName): T {
  let errors = errorsOf(file, schema);
  if (errors.filter((error) => mend(file, error)).length > 0) errors = errorsOf(file, schema);

  const problems = new ProblemList();
  // The rest of a file in another version is not ours to judge.
  const version = errors.filter(({ instancePath }) => instancePath === '/version');
  for (const error of version.length > 0 ? version : errors) problems.add(() => schemaProblem(error, file.locate));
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

/** Reads what has one meaning only: a number typed where text belongs, a list left blank, a word in another case. */
function mend(file: DataFile, { keyword, params, instancePath, data }: ErrorObject): boolean {
  const path = pathOf(instancePath);
  const owner = valueAt(file.data, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || !isRecord(owner)) return false;

  let meant: unknown;
  if (keyword === 'type' && data === null) {
    if (params.type === 'array') meant = [];
  } else if (keyword === 'type' && typeof data !== 'object' && String(params.type).includes('string')) {
    meant = file.typedAt(path);
  } else if (keyword === 'enum' && typeof data === 'string') {
    meant = params.allowedValues.find((word: unknown) => word === data.trim().toLowerCase());
  } else if (keyword === 'const' && data === String(params.allowedValue)) {
    meant = params.allowedValue;
  }
  if (meant !== undefined) owner[key] = meant;
  return meant !== undefined;
}
