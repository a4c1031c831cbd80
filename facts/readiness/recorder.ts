import type { Relation, Value } from '../../engine/language/syntax';
import { FactSet } from '../../engine/storage/fact-set';
import type { Locate } from '../files/data-file';
import type { Origin } from '../origin';
import type { Entry } from './entry';

export interface Recorder {
  readonly facts: FactSet;
  readonly record: (relation: Relation, values: readonly Value[], entry: Entry, object?: string) => void;
  readonly originOf: (origin: number) => Origin;
}

export function recorder(locate: Locate): Recorder {
  const facts = new FactSet();
  const places: { path: Entry['path']; object: string }[] = [];
  return {
    facts,
    record: (relation, values, { path, id }, object = id) =>
      facts.add(relation, values, places.push({ path, object }) - 1),
    originOf: (origin) => {
      const { path, object } = places[origin];
      const { file, line, pointer } = locate(path);
      return { system: 'testforge', object, file, ...(line !== undefined && { line }), ...(pointer && { pointer }) };
    },
  };
}
