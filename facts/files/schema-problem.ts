import type { ErrorObject } from 'ajv';
import { didYouMean, type Problem } from '../../engine/problems';
import { type Locate, pathOf } from './data-file';

type Wording = readonly [message: string, remedy: string];

const TYPE_NAMES = new Map([
  ['string', 'text'],
  ['array', 'a list'],
  ['object', 'a set of keys and values'],
  ['integer', 'a whole number'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
]);

/**
 * An Ajv error in plain words. Where a schema uses `not` or `pattern`, its description is the remedy. So is that of an
 * `enum`, for a wrong word that it quotes.
 */
export function schemaProblem(error: ErrorObject, locate: Locate): Problem {
  const path = pathOf(error.instancePath);
  const [message, remedy] = word(error, subjectOf(path));
  const key: string | undefined = error.params.additionalProperty;
  return { message, remedy, location: locate(key === undefined ? path : [...path, key]) };
}

function subjectOf(path: readonly string[]): string {
  if (path.length === 0) return 'The file';
  return path.map((key, index) => (/^\d+$/.test(key) ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

function word({ keyword, params, data, parentSchema, message }: ErrorObject, subject: string): Wording {
  switch (keyword) {
    case 'additionalProperties': {
      const known = Object.keys(parentSchema?.properties ?? {}).filter((key) => key !== '$schema');
      const remedy = didYouMean(params.additionalProperty, known, `The keys here are ${known.join(', ')}.`);
      return [`${subject} has the unknown key ${show(params.additionalProperty)}.`, remedy];
    }
    case 'required': {
      const key = params.missingProperty;
      return [`${subject} has no "${key}".`, key === 'version' ? 'Add "version: 1".' : 'Add it.'];
    }
    case 'type':
      return wordType(subject, data, String(params.type).split(','));
    case 'enum':
      return wordChoice(subject, data, params.allowedValues, parentSchema?.description);
    case 'const':
      if (subject === 'version' && Number(data) > params.allowedValue) {
        return [`The file has version ${data}, and this bgstm reads version ${params.allowedValue}.`, 'Upgrade bgstm.'];
      }
      return [`${subject} is ${show(data)}.`, `Write ${show(params.allowedValue)}.`];
    case 'minLength':
    case 'minItems':
      return [`${subject} is empty.`, 'Give it a value.'];
    case 'not':
    case 'pattern':
      return [`${subject} can't stand as written.`, parentSchema?.description ?? 'Correct it.'];
    default:
      return [`${subject} ${message}.`, 'Correct it.'];
  }
}

function wordType(subject: string, data: unknown, types: readonly string[]): Wording {
  const wanted = types.map((type) => TYPE_NAMES.get(type) ?? type).join(' or ');
  if (data === null) return [`${subject} has no value.`, `Give it ${wanted}, or remove it.`];
  const message = `${subject} must be ${wanted}, but is ${show(data)}.`;
  if (types.includes('string') && typeof data === 'number') return [message, 'Put it in quotes.'];
  return [message, types.includes('array') ? 'Put it in square brackets.' : 'Correct it.'];
}

function wordChoice(subject: string, data: unknown, words: readonly string[], description = ''): Wording {
  const text = typeof data === 'string' ? data : '';
  const isForeseen = description.includes(show(text.trim().toLowerCase()));
  return [
    `${subject} is ${show(data)}, which is not one of ${words.join(', ')}.`,
    isForeseen ? description : didYouMean(text, words, 'Choose one.'),
  ];
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'a set of keys and values';
}
