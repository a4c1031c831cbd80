import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { InferredOptionTypes } from 'yargs';
import type { InputFile } from '../../facts/files/find-files';
import { readText } from '../../facts/files/read-text';
import type { LoadOptions } from '../../facts/loaded-facts';
import { PACK_NAMES } from '../../rules/packs';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { openProject } from '../../rules/runtime/assess/open-project';
import { isBundle } from '../../rules/runtime/seal/is-bundle';
import { attempt } from '../attempt';
import { EXIT } from '../exit-codes';
import { type Io, type Phase } from '../io';
import { withSourceLines } from '../text/source-line';
import { argumentsOf, EVALUATION_FLAGS, evaluationOptions } from './evaluation-flags';

const group = 'Project:';

/** The flags of every command that needs a project's rules. */
export const RULE_FLAGS = {
  project: {
    group,
    type: 'string',
    describe: 'Project file, its folder or a bundle; by default the nearest project above',
  },
  pack: {
    group,
    type: 'string',
    describe: `Evidence model to judge by (${PACK_NAMES.join(', ')}, or a ./path); spine by default`,
  },
  rules: {
    group,
    type: 'string',
    array: true,
    describe: 'A .ts or .dl rule module, or a package, to load too; repeatable',
  },
} as const;

/** The flags of every command that needs its facts too. */
export const PROJECT_FLAGS = {
  ...RULE_FLAGS,
  candidate: { group, type: 'string', describe: "Commit or git ref to judge in place of the project's" },
  since: { group, type: 'string', describe: 'Git ref of the last release, or the branch that a pull request joins' },
  release: { group, type: 'string', describe: "Id of the release, in place of the project's" },
  base: { group, type: 'string', describe: 'Git ref since which evidence must only have been added to' },
  'as-of': {
    group,
    type: 'string',
    describe: 'Time of the assessment, in ISO 8601 or now, at which waivers are judged',
  },
  records: { group, type: 'string', describe: 'Records file; by default bgstm.records.yaml beside the project file' },
  engine: { group, choices: ['native', 'datalogui'], default: 'native', describe: 'Back end that derives the facts' },
  ...EVALUATION_FLAGS,
} as const;

const repeatable = { group: 'What if:', type: 'string', array: true } as const;

/** For commands that only read. Their exit code goes through `exitCodeOf`. */
export const ASSUMPTION_FLAGS = {
  assume: { ...repeatable, describe: 'Suppose that this fact holds; repeatable' },
  without: { ...repeatable, describe: 'Leave out the source facts that match, where _ matches anything; repeatable' },
  'exit-zero': { type: 'boolean', describe: 'Exit 0 whatever the verdict or assumptions; errors still exit 3 or 4' },
} as const;

type AssumptionOptions = Partial<InferredOptionTypes<typeof ASSUMPTION_FLAGS>>;

export type ProjectOptions = InferredOptionTypes<typeof PROJECT_FLAGS> & AssumptionOptions;

export function isAssuming({ assume = [], without = [] }: AssumptionOptions): boolean {
  return assume.length + without.length > 0;
}

/** What rests on an assumption must not pass a gate. */
export function exitCodeOf(options: AssumptionOptions, code: number = EXIT.holds): number {
  if (options['exit-zero']) return EXIT.holds;
  return code === EXIT.holds && isAssuming(options) ? EXIT.unknown : code;
}

export function openProjectOf(
  options: Omit<ProjectOptions, 'records'> & Pick<LoadOptions, 'records'>,
  io: Io,
  next: Phase = 'Evaluating and proving',
): ReturnType<typeof openProject> {
  const {
    project,
    pack,
    candidate,
    since,
    release,
    base,
    'as-of': asOf,
    records,
    rules,
    engine,
    assume,
    without,
  } = options;
  const { cwd, monitor } = io;
  const evaluation = { ...evaluationOptions(options, io), onLoaded: () => monitor?.enter(next) };
  monitor?.enter('Loading');
  const input = { cwd, project, pack, candidate, since, release, base, asOf, records, rules };
  const bundle = project === undefined ? undefined : bundleAt(project, cwd);
  if (bundle) {
    const { openBundle } =
      require('../../rules/runtime/seal/open-bundle') as typeof import('../../rules/runtime/seal/open-bundle');
    return openBundle(bundle, { ...input, engine, assume, without, ...evaluation });
  }
  // If no project was found, looking again throws the same error.
  const root = () => rootOf(findPack(pack, cwd).find(project, cwd));
  return withSourceLines(root, () => openProject({ ...input, engine, assume, without, ...evaluation }));
}

/** What can't be read is left to the pack's reader to refuse. */
function bundleAt(name: string, cwd: string): InputFile | undefined {
  const file = { path: resolve(cwd, name), name };
  return attempt(() => statSync(file.path).isFile() && isBundle(readText(file))) ? file : undefined;
}

/** The folder that a pack's readers name files relative to. Its input is a file or a folder. */
function rootOf(input: string): string {
  return statSync(input, { throwIfNoEntry: false })?.isDirectory() ? input : dirname(input);
}

/** The flags that change what is read or derived. */
export const INPUT_FLAG_NAMES = [
  'project',
  'pack',
  'candidate',
  'since',
  'release',
  'base',
  'as-of',
  'records',
  'rules',
  'max-rounds',
  'max-tuples',
] as const;

/** The arguments that make a suggested command see the same facts as this one, within the same limits. */
export function projectArguments(options: ProjectOptions): string[] {
  return argumentsOf(options, [...INPUT_FLAG_NAMES, 'without', 'assume']);
}
