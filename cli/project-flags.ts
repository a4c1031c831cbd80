import type { InferredOptionTypes } from 'yargs';
import { openProject } from '../rules/open-project';
import type { Io } from './io';

const group = 'Project:';

/** The flags of every command that reads a project. */
export const PROJECT_FLAGS = {
  project: { group, type: 'string', describe: 'Project file or its folder; by default the nearest one above' },
  candidate: { group, type: 'string', describe: "Commit or git ref to judge in place of the project's" },
  'as-of': { group, type: 'string', describe: 'Time of the assessment, in ISO 8601, at which waivers are judged' },
  engine: { group, choices: ['native', 'datalogui'], default: 'native', describe: 'Back end that derives the facts' },
} as const;

export type ProjectOptions = InferredOptionTypes<typeof PROJECT_FLAGS>;

export function openProjectOf(options: ProjectOptions, { cwd }: Io): ReturnType<typeof openProject> {
  const { project, candidate, 'as-of': asOf, engine } = options;
  return openProject({ cwd, project, candidate, asOf, engine });
}

/** The arguments that make a suggested command see the same facts as this one. */
export function projectArguments(options: ProjectOptions): string[] {
  return (['project', 'candidate', 'as-of'] as const).flatMap((name) => {
    const value = options[name];
    return value === undefined ? [] : [`--${name}`, value];
  });
}
