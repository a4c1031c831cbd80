import type { ErrorObject } from 'ajv';
import { type DataFile, isRecord, type Path, pathOf, valueAt } from './data-file';
import { foldName, meantWord } from './words';

/**
 * Reads what has one meaning only: a number typed where text belongs, a list left blank, a word or key in another
 * case. It starts from the schema's errors, so a file in canonical form pays nothing. Says whether it changed the data.
 */
export function normalize(file: DataFile, error: ErrorObject): boolean {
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
