import { join } from 'node:path';
import { type LoadedProject, loadProject } from '../../../../../facts/spine/project/load-project';
import { type Files, scratch } from '../../../../support/scratch';

export const day = (number: number) => `2026-03-${String(number).padStart(2, '0')}T12:00:00Z`;

export const bug = (id: number, fields: object = {}) => ({
  id,
  status: 'NEW',
  resolution: '',
  severity: 'normal',
  ...fields,
});

export const fixed = (id: number, fields: object = {}) =>
  bug(id, { status: 'RESOLVED', resolution: 'FIXED', ...fields });

export const change = (on: number, removed: string, added: string, field_name = 'resolution') => ({
  when: day(on),
  changes: [{ field_name, removed, added }],
});

export const comment = (on: number, text: string) => ({ count: on, creation_time: day(on), text });

interface Project {
  readonly sources?: readonly object[];
  readonly [section: string]: unknown;
}

export function projectWith(files: Files, options: object = {}, { sources = [], ...rest }: Project = {}): string {
  const source = { kind: 'bugzilla', path: Object.keys(files), ...options };
  const project = { version: 1, release: { id: 'R', candidate: 'c' }, sources: [source, ...sources], ...rest };
  return scratch({ ...files, 'bgstm.json': project });
}

export function readFiles(files: Files, options?: object, project?: Project): LoadedProject {
  return loadProject(join(projectWith(files, options, project), 'bgstm.json'));
}

export function readBugs(bugs: readonly object[], options?: object, project?: Project): LoadedProject {
  return readFiles({ 'bugs.json': { bugs } }, options, project);
}

/** A relation of two columns, as an object. */
export const valuesOf = ({ facts }: LoadedProject, relation: string) => Object.fromEntries(facts.rows(relation));

export const remarks = ({ sources }: LoadedProject) => sources[0].unmapped.join('\n');
