import { join } from 'node:path';
import { InputError } from '../../../engine/problems';
import type { LoadOptions } from '../../../facts/loaded-facts';
import type { Origin } from '../../../facts/origin';
import { type LoadedProject, loadProject } from '../../../facts/spine/project/load-project';
import { scratch } from '../../support/scratch';

export type Files = Record<string, string | Buffer>;

export const HEAD = 'version: 1\nrelease: { id: R, candidate: c }\n';

/** Loads a project whose file is the two lines of HEAD and then `yaml`. */
export function load(yaml: string, files: Files = {}, options?: LoadOptions): LoadedProject {
  return loadProject(join(scratch({ 'bgstm.yaml': HEAD + yaml, ...files }), 'bgstm.yaml'), options);
}

export function refusal(step: () => unknown): string {
  try {
    step();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The input was accepted.');
}

export function origins({ facts, originOf }: LoadedProject, relation: string): Origin[] {
  return Array.from(facts.entries(relation), ({ origin }) => originOf(origin));
}

export function tuples({ facts }: LoadedProject): string[] {
  return facts.relationNames().flatMap((name) =>
    facts
      .rows(name)
      .map((row) => `${name}${JSON.stringify(row)}`)
      .sort(),
  );
}
