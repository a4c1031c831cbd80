import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { link } from '../../engine/checks/link';
import { evaluate, type Model } from '../../engine/model';
import { parseProgram } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { factsFile, loadInputs } from '../../facts/datalog/load-inputs';
import { askedPaths, glob, namedPaths } from '../../facts/files/find-files';
import { readText } from '../../facts/files/read-text';
import { openProject } from '../../rules/runtime/assess/open-project';
import { standsAlone } from '../../rules/runtime/lint/lint-rules';
import { stockProgram } from '../../rules/runtime/load/load-rules';
import { attempt } from '../attempt';
import { counted } from '../text/layout';
import { changedAmong, keyOf, lookAt, type Input } from '../watch/inputs';
import type { CountJob } from './jobs';
import { packageOf, reasonOf, ruleFilesOf, settingOf, type Setting } from './setting';

/** The last model, which is kept for as long as all that was read for it stays as it was. */
let kept: { key: string; model: Model; whole: string; answers: Map<string, string> } | undefined;
const inputs = new Map<string, Input>();

const unqualified = (name: string) => name.split('.').at(-1);
const isFolder = (path: string) => attempt(() => statSync(path).isDirectory());

function note(kind: Input['kind'], path: string): void {
  if (!inputs.has(keyOf({ kind, path }))) inputs.set(keyOf({ kind, path }), lookAt({ kind, path }));
}

askedPaths.subscribe((path) => note('path', String(path)));
namedPaths.subscribe((path) => isFolder(String(path)) && note('clone', String(path)));

export function count(job: CountJob): string {
  const setting = settingOf(job.file, job.settings);
  const key = JSON.stringify([job.file, setting.packName, setting.project]);
  try {
    if (kept?.key !== key || changedAmong([...inputs.values()]).length > 0) {
      kept = undefined;
      inputs.clear();
      kept = { key, ...open(job, setting), answers: new Map() };
    }
  } catch (error) {
    return `Not counted. ${reasonOf(error)}`;
  }
  const { model, whole, answers } = kept;
  // A name may stand for another relation in another file, so the place of its declaration decides.
  const relation = [...model.program.relations.values()].find(
    ({ name, location }) =>
      unqualified(name) === unqualified(job.relation.name) && location?.file === job.relation.location?.file,
  );
  if (!relation) return 'Not counted until the file that declares it is saved.';
  try {
    return (
      answers.get(relation.name) ??
      `${counted(model.count({ relation, values: [] }), 'tuple')} in this ${whole}, as saved.`
    );
  } catch (error) {
    // A recursion that was given up has left its tables half filled.
    kept.model = evaluate(model.program, model.facts);
    answers.set(relation.name, `Not counted. ${reasonOf(error)}`);
    return `Not counted. ${reasonOf(error)}`;
  }
}

function open({ file, settings }: CountJob, setting: Setting): { model: Model; whole: string } {
  const { pack, packName, project } = setting;
  const text = readText({ path: file, name: file });
  const isListed = ruleFilesOf(setting, settings).includes(file);
  const holder = packageOf(file);
  if (project !== undefined && (isListed || holder || !standsAlone(file, stockProgram(pack)))) {
    if (isFolder(project)) glob(project, '**');
    const rules = isListed ? settings.rules : [...settings.rules, holder?.folder ?? file];
    return { model: openProject({ cwd: settings.cwd, project, pack: packName, rules }).model, whole: 'project' };
  }
  const read = (known = false) => parseProgram(text, { file, known: known ? stockProgram(pack).relations : undefined });
  if (!attempt(read) && attempt(() => read(true))) {
    refuse('This module is in no project.', 'Move it into one, or start the server with --project.');
  }
  const parsed = read();
  const program = link([parsed.module], undefined, { looseNegation: true });
  const piped = parsed.inputs.find(({ io }) => io === 'stdin');
  if (piped) refuse('The program reads standard input.', 'Use "bgstm run" with .printsize.', piped.location);
  const folder = dirname(file);
  const missing = parsed.inputs.map((each) => factsFile(each, folder, '.')).find(({ path }) => !existsSync(path));
  if (missing) refuse(`The facts file ${missing.name} does not exist.`, 'Put it beside the program.');
  return { model: evaluate(program, loadInputs(parsed.inputs, folder, '.').facts), whole: 'program' };
}
