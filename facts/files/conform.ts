import type { ErrorObject } from 'ajv';
import { refuse } from '../../engine/problems';
import { type SchemaName, validatorFor } from '../../schemas/validators';
import { isRecord, pathOf, valueAt, type DataFile, type Path } from './data-file';
import { ProblemList } from './problem-list';
import { schemaProblem } from './schema-problem';
import { foldName, meantWord } from './words';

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

/**
 * Reads what has one meaning only: a number typed where text belongs, a list left blank, a word or key in another
 * case. It starts from the schema's errors, so a file in canonical form pays nothing. Says whether it changed the data.
 */
function normalize(file: DataFile, error: ErrorObject): boolean {
  if (error.keyword === 'additionalProperties') return normalizeKey(error);
  const path = pathOf(error.instancePath);
  const owner = valueAt(file.data, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || !isRecord(owner)) return false;
  const meant = meantValue(file, path, error);
  if (meant !== undefined) owner[key] = meant;
  return meant !== undefined;
}

function normalizeKey({ data, params, parentSchema }: ErrorObject): boolean {
  const written: string = params.additionalProperty;
  const meant = Object.keys(parentSchema?.properties ?? {}).find((key) => foldName(key) === foldName(written));
  if (!isRecord(data) || meant === undefined || meant === '$schema') return false;
  if (Object.hasOwn(data, meant) || !Object.hasOwn(data, written)) return false;
  data[meant] = data[written];
  return delete data[written];
}

function meantValue(file: DataFile, path: Path, { keyword, params, data }: ErrorObject): unknown {
  if (keyword === 'enum' && typeof data === 'string') return meantWord(data, params.allowedValues);
  if (keyword === 'const' && data === String(params.allowedValue)) return params.allowedValue;
  if (keyword !== 'type') return undefined;
  if (data === null) return params.type === 'array' ? [] : undefined;
  if (typeof data !== 'string') {
    return typeof data !== 'object' && String(params.type).includes('string') ? file.typedAt(path) : undefined;
  }
  if (params.type === 'integer') return /^\s*\d+\s*$/.test(data) ? Number(data) : undefined;
  const truth = params.type === 'boolean' ? meantWord(data, ['true', 'yes', 'false', 'no']) : undefined;
  return truth && (truth === 'true' || truth === 'yes');
}
