import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { inputFile, type InputFile } from '../files/find-files';
import { inMebibytes, LIMITS } from '../files/limits';
import { ProblemList } from '../files/problem-list';
import { readText } from '../files/read-text';
import type { LoadedFacts, LoadOptions } from '../loaded-facts';
import { parseResult, SECTIONS } from './parse-result';
import { ANSWER_KEYS, recordAnswer } from './record-answer';
import { ResultRecorder, workerOf } from './record-result';
import { recordScope } from './record-scope';
import { recordSignOff, withoutComments } from './record-sign-off';
import { RevisionRecorder } from './revisions';
import type { Topics } from './topics';
import { typedLines } from './typed-lines';

const MOST_SECTIONS = 100;
const SCOPE_NAMES = ['qa.yaml', 'qa.yml', 'qa.json'];
/** Anything else is read, so that a result under an odd name is never passed over. */
const NOT_RESULTS =
  /(?:^|\/)readme(?:\.\w+)?$|\.(?:png|jpe?g|gif|webp|svg|pdf|mp4|webm|zip|gz|har|log|json|sarif|xml|html|dl|ts|cases\.ya?ml)$/i;

export function findResults(given: string | undefined, cwd: string): string {
  const remedy = 'Name a worker result, or a folder of them, with --project.';
  if (given === undefined && scopeFiles(cwd).length === 0) refuse('There is no qa.yaml in this folder.', remedy);
  const path = resolve(cwd, given ?? '.');
  if (!existsSync(path)) refuse(`${JSON.stringify(given)} does not exist.`, remedy);
  return SCOPE_NAMES.includes(basename(path)) ? dirname(path) : path;
}

export function loadResults(path: string, options: LoadOptions): LoadedFacts {
  const isFolder = statSync(path).isDirectory();
  const root = isFolder ? path : dirname(path);
  const scopes = isFolder ? scopeFiles(root) : [];
  if (scopes.length > 1) refuse(`The folder holds ${scopes.map(({ name }) => name).join(' and ')}.`, 'Keep one.');
  const files = isFolder ? resultFiles(root) : [inputFile(root, path)];
  if (files.length + scopes.length === 0)
    refuse('The folder holds no worker result.', 'Save each result as a .md or .txt file.');

  const recorder = new RevisionRecorder();
  const topics = recordScope(recorder, scopes[0], options);
  const workers = new Map<string, string>();
  const problems = new ProblemList();
  for (const file of files) problems.attempt(() => recordFile(recorder, file, topics, workers));
  problems.throwIfAny();
  const names = [...scopes, ...files].map(({ name }) => name);
  return recorder.loaded(root, names);
}

function scopeFiles(root: string): InputFile[] {
  return SCOPE_NAMES.map((name) => inputFile(root, name)).filter(({ path }) => existsSync(path));
}

function resultFiles(root: string): InputFile[] {
  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const names = globSync('**/*', { cwd: root }).filter(
    (name) => !SCOPE_NAMES.includes(name) && !NOT_RESULTS.test(name),
  );
  return names.sort().map((name) => inputFile(root, name));
}

function recordFile(recorder: RevisionRecorder, file: InputFile, topics: Topics, workers: Map<string, string>): void {
  const location = { file: file.name };
  if (statSync(file.path).size > LIMITS.handWrittenBytes) {
    refuse(
      `The file is larger than ${inMebibytes(LIMITS.handWrittenBytes)}.`,
      'Cite logs; do not paste them.',
      location,
    );
  }
  const text = readText(file);
  const lines = typedLines(text, file.name);
  const keys = new Set(lines.map(({ key }) => key));
  const [sections, answerKeys] = [SECTIONS, ANSWER_KEYS].map((names) => names.filter((name) => keys.has(name)).length);
  if (answerKeys >= 3 && answerKeys > sections) return recordAnswer(recorder, file.name, lines);
  if (sections < 2 && keys.has('verdict'))
    return recordSignOff(recorder, file.name, typedLines(withoutComments(text), file.name));
  if (sections < 2) {
    refuse(
      "This is neither a worker result, a verifier's answer nor a sign-off.",
      `Give results with the sections ${SECTIONS.join(', ').toUpperCase()}, and move other files away.`,
      location,
    );
  }
  const twin = workers.get(workerOf(file.name));
  if (twin) refuse(`This file and ${twin} name the same worker.`, 'Rename one of them.', location);
  workers.set(workerOf(file.name), file.name);
  const result = parseResult(lines);
  if (result.sections.length > MOST_SECTIONS)
    refuse(`The file has more than ${MOST_SECTIONS} sections.`, 'Keep one result in a file.', location);
  new ResultRecorder(recorder, file.name, topics).record(result);
}
