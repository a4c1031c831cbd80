import { didYouMean, refuse } from '../../engine/problems';
import type { Adapter, ParityProject, Unit } from '../../facts/parity/project';
import { findProject, readProject } from '../../facts/parity/read-project';
import { ParityStore } from '../../facts/parity/store';
import type { Io } from '../io';

export const PARITY_FLAGS = {
  project: {
    group: 'Parity:',
    type: 'string',
    describe: 'A parity.yaml or its folder; by default the nearest one above',
  },
} as const;

export interface Opened {
  readonly project: ParityProject;
  readonly store: ParityStore;
  /** ISO 8601. */
  now(): string;
  adapter(id: string): Adapter;
  unit(id: string): Unit;
}

export function openParity(options: { readonly project?: string }, io: Io): Opened {
  const project = readProject(findProject(options.project, io.cwd));
  function named<Each extends { id: string }>(noun: string, all: readonly Each[], id: string): Each {
    const ids = all.map((each) => each.id);
    const listed = ids.length > 0 ? `Choose one of ${ids.join(', ')}.` : `Add it under "${noun}s".`;
    return (
      all[ids.indexOf(id)] ??
      refuse(`There is no ${noun} ${JSON.stringify(id)}.`, didYouMean(id, ids, listed), { file: project.file })
    );
  }
  return {
    project,
    store: new ParityStore(project),
    now: () => new Date().toISOString(),
    adapter: (id) => named('adapter', project.adapters, id),
    unit: (id) => named('unit', project.units, id),
  };
}
