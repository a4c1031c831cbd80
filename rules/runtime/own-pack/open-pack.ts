import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { didYouMean, refuse } from '../../../engine/problems';
import { isRecord } from '../../../facts/files/data-file';
import { findRuleFiles } from '../../../facts/files/rule-packages';
import type { DefinedPack } from '../../shared/define-pack';
import { barePack, DEFAULT_VERDICTS, ownPackName } from '../../shared/own-pack';
import type { Pack } from '../../shared/pack';
import { isDefinedPack, isFindingRule, isModule, isRelation } from '../load/exported';
import { loadTypeScript } from '../load/load-typescript';
import { loadOwnFacts } from './load-own-facts';

const isWord = (value: unknown) => typeof value === 'string' && /^\w[\w.-]*$/.test(value);
const isListOf = (value: unknown, fits: (each: unknown) => boolean) => Array.isArray(value) && value.every(fits);
const isRule = (value: unknown) => typeof value === 'string' || isModule(value) || isFindingRule(value);

function areVerdicts(value: unknown): boolean {
  const words = Object.values({ ...DEFAULT_VERDICTS, ...Object(value) });
  return isRecord(value) && words.length === 3 && new Set(words).size === 3 && words.every(isWord);
}

/** A pack's file is loaded without a type check. */
const EXPECTED = new Map<string, readonly [words: string, fits: (value: unknown) => boolean]>([
  ['name', ['a word of letters, digits, dots and hyphens', isWord]],
  [
    'rules',
    ['a list of one or more modules, findings and paths', (it) => isListOf(it, isRule) && Object(it).length > 0],
  ],
  ['data', ['a list of sources, each with a path and relations', (it) => isListOf(it, isRecord)]],
  ['inputs', ['a list of what input(…) returns', (it) => isListOf(it, (each) => isRelation(each) && !!each.input)]],
  ['load', ['a function', (it) => typeof it === 'function']],
  ['verdicts', ['three different words, under holds, refuted and unknown', areVerdicts]],
]);

/** Runs the file that `--pack` names, or the pack.ts in that folder. */
export function openOwnPack(given: string, cwd: string): Pack {
  const file = packFile(given, cwd);
  const definition = definitionIn(file);
  const listed = definition.rules.flatMap((each) =>
    typeof each === 'string' ? findRuleFiles(dirname(file), each, { file }) : [],
  );
  const ruleFiles = [...new Set([file, ...listed])];
  return {
    ...barePack(ownPackName(definition.name), { ...DEFAULT_VERDICTS, ...definition.verdicts }),
    find(project = '.', from) {
      const path = resolve(from, project);
      return existsSync(path) ? path : refuse(`${project} does not exist.`, 'Give --project a file or a folder.');
    },
    load: (path, options) => loadOwnFacts({ definition, file, ruleFiles }, path, options),
    ruleFiles: () => ruleFiles,
  };
}

function packFile(given: string, cwd: string): string {
  const path = resolve(cwd, given);
  const file = [join(path, 'pack.ts'), path, `${path}.ts`].find((each) => existsSync(each) && statSync(each).isFile());
  if (file?.endsWith('.ts')) return realpathSync(file);
  return refuse(
    `There is no pack at ${given}.`,
    'Name a .ts file that exports definePack(…), or a folder with pack.ts.',
  );
}

function definitionIn(file: string): DefinedPack {
  const [definition, ...others] = new Set(loadTypeScript(file).filter(isDefinedPack));
  if (!definition || others.length > 0) {
    const message = `This file exports ${definition ? 'more than one pack' : 'no pack'}.`;
    refuse(message, 'Write export default definePack({ … }), once.', { file });
  }
  const given = new Map<string, unknown>([['name', undefined], ['rules', undefined], ...Object.entries(definition)]);
  given.delete('kind');
  for (const [key, value] of given) {
    const keys = [...EXPECTED.keys()];
    const [words, fits] =
      EXPECTED.get(key) ??
      refuse(`definePack has no key ${key}.`, didYouMean(key, keys, `Its keys are ${keys.join(', ')}.`), { file });
    const isLeftOut = value === undefined && !['name', 'rules'].includes(key);
    if (!isLeftOut && !fits(value)) refuse(`The pack's ${key} must be ${words}.`, 'Correct it.', { file });
  }
  if (!definition.load !== !definition.inputs?.length) {
    refuse('A pack has both load and inputs, or neither.', 'List under inputs the relations that load fills.', {
      file,
    });
  }
  return definition;
}
