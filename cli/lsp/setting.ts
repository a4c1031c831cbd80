import { dirname, join } from 'node:path';
import { InputError } from '../../engine/problems';
import { isManifest, readPackage, type RulePackage } from '../../facts/files/rule-packages';
import { PACK_NAMES } from '../../rules/packs';
import { withNamedRuleFiles } from '../../rules/runtime/load/named-rule-files';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import type { Pack } from '../../rules/shared/pack';
import { attempt } from '../attempt';
import type { Settings } from './jobs';

export interface Setting {
  readonly pack: Pack;
  /** The pack as `--pack` would name it. */
  readonly packName?: string;
  /** Absent outside any project. */
  readonly project?: string;
}

/** The project that the command line names, or else the nearest of any pack at or above a file. */
export function settingOf(file: string, { cwd, project, pack }: Settings): Setting {
  const packs = (pack === undefined ? PACK_NAMES : [pack]).map((packName) => ({
    packName,
    pack: findPack(packName, cwd),
  }));
  if (project !== undefined) return { ...packs[0], project: packs[0].pack.find(project, cwd) };
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    const isTop = folder === dirname(folder);
    for (const each of packs) {
      const findFrom = (start: string) => attempt(() => each.pack.find(undefined, start));
      const found = findFrom(folder);
      // Some packs look upward by themselves, past another pack's project.
      if (found !== undefined && (isTop || found !== findFrom(dirname(folder)))) return { ...each, project: found };
    }
    if (isTop) return packs[0];
  }
}

export function ruleFilesOf({ pack, project }: Setting, { rules, cwd }: Settings): string[] {
  return withNamedRuleFiles(project === undefined ? [] : (pack.ruleFiles?.(project) ?? []), rules, cwd);
}

/** The package of rules that lists a file, if any. */
export function packageOf(file: string): RulePackage | undefined {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const found = attempt(() => readPackage(join(folder, 'package.json')));
    if (found?.files.includes(file)) return found;
  }
  return undefined;
}

/** Whether loading an entry of the rule files runs anyone's code. */
export function isCode(file: string): boolean {
  return isManifest(file) ? (attempt(() => readPackage(file).files) ?? []).some(isCode) : !file.endsWith('.dl');
}

/** The first problem of bad input, with its place and remedy. */
export function reasonOf(error: unknown): string {
  if (error instanceof InputError) return new InputError(error.problems.slice(0, 1)).message;
  return `This is a fault in bgstm. Please report it: ${String(error)}`;
}
