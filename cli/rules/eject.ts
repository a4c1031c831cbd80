import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuse } from '../../engine/problems';
import { refusals } from '../../rules/runtime/lint/read-modules';
import { ejectionsIn, moduleToEject } from '../../rules/runtime/load/ejections';
import type { Pack } from '../../rules/shared/pack';
import { shownFile } from '../text/problems';
import { ejectedText } from './ejected-text';

/** Copies a stock module beside the project, and returns what to tell. */
export function eject(pack: Pack, name: string, project: string, cwd: string): string[] {
  const module = moduleToEject(pack, name);
  const listed = `rules/ejected-${name}.dl`;
  const path = join(statSync(project).isDirectory() ? project : dirname(project), listed);
  const file = shownFile(path, cwd);
  // A project whose rules do not load, as when its copy is out of date, can still be given a new one.
  const ruleFiles = () => {
    let files: string[] = [];
    refusals('load', () => (files = pack.ruleFiles?.(project) ?? []));
    return files;
  };
  if (existsSync(path)) refuse(`${file} exists already.`, 'Edit it, or rename it to end in .old to get a new copy.');
  const earlier = ejectionsIn(pack, ruleFiles()).find((each) => each.module === module);
  if (earlier) refuse(`The module ${name} is replaced already.`, 'Edit that copy.', earlier.location);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, ejectedText(pack, module), { flag: 'wx' });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    refuse(`${file} can't be written (${code}).`, 'Make rules a folder that you can write to.');
  }
  const toLoad = pack.ruleFiles
    ? `To use it, add ${listed} to the list under "rules" in ${shownFile(project, cwd)}.`
    : `To use it, give --rules ${file}.`;
  return [
    `Copied the module ${name} to ${file}.`,
    ruleFiles().includes(path) ? 'The project loads it already.' : toLoad,
    'While it replaces ours, every report says so, and the verdict is READY_WITH_RESIDUAL_RISK at best.',
  ];
}
