import { didYouMean, InputError, refuse, type Problem } from '../../../engine/problems';
import { isRecord } from '../../../facts/files/data-file';
import type { Assessment } from '../assessment';
import { assess } from './assess';
import type { ProjectOptions } from './open-project';

export type AssessOptions = Omit<ProjectOptions, 'onLoaded' | 'onPass' | 'techniques'>;

type Expected = readonly [words: string, fits: (value: unknown) => boolean];

const isText = (value: unknown) => typeof value === 'string';
const isFact = (value: unknown) => isText(value) || (isRecord(value) && 'relation' in value && 'values' in value);

const TEXT: Expected = ['text', isText];
const FACTS: Expected = ['a list of facts', (value) => Array.isArray(value) && value.every(isFact)];
const LIMIT: Expected = ['a whole number above 0', (value) => Number.isInteger(value) && Number(value) > 0];

const EXPECTED = new Map<string, Expected>(
  Object.entries({
    project: TEXT,
    cwd: TEXT,
    pack: TEXT,
    candidate: TEXT,
    since: TEXT,
    release: TEXT,
    base: TEXT,
    asOf: TEXT,
    records: ['text or false', (value) => isText(value) || value === false],
    rules: ['a list of paths', (value) => Array.isArray(value) && value.every(isText)],
    assume: FACTS,
    without: FACTS,
    engine: ['"native" or "datalogui"', (value) => value === 'native' || value === 'datalogui'],
    maxTuples: LIMIT,
    maxRounds: LIMIT,
  } satisfies Record<keyof AssessOptions, Expected>),
);

/**
 * Judges a project. Bad input throws an `InputError`. So does a wrong option, since to pass over it could be to judge
 * another release.
 *
 * @example
 * const { verdict, findings } = assess({ project: 'release/bgstm.yaml' });
 */
export function checkedAssess(options: AssessOptions = {}): Assessment {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    refuse('assess takes an object of options.', "Write assess({ project: 'PATH' }).");
  }
  const problems = Object.entries(options).flatMap(([name, value]) => problemOf(name, value) ?? []);
  if (problems.length > 0) throw new InputError(problems);
  return assess(options);
}

function problemOf(name: string, value: unknown): Problem | undefined {
  const expected = EXPECTED.get(name);
  if (!expected) {
    const names = [...EXPECTED.keys()];
    const remedy = didYouMean(name, names, `Its options are ${names.join(', ')}.`);
    return { message: `assess has no option ${name}.`, remedy };
  }
  const [words, fits] = expected;
  if (value === undefined || fits(value)) return undefined;
  return { message: `The option ${name} must be ${words}.`, remedy: 'Correct it, or leave it out.' };
}
