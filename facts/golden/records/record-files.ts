import type { Relation, Value } from '../../../engine/language/syntax';
import { type DataFile, type Path, pointerTo } from '../../files/data-file';
import { type InputFile, inputFile } from '../../files/find-files';
import type { ProblemList } from '../../files/problem-list';
import { readData } from '../../files/read-data';
import type { LoadOptions } from '../../loaded-facts';
import type { Recorder } from '../../recorder';
import { digestOf } from './disk';

export interface RunInScope {
  /** As the facts about the run spell it. */
  readonly id: string;
  /** Absolute. */
  readonly folder: string;
}

export interface RecordContext {
  /** The absolute folder that origins are relative to. */
  readonly root: string;
  /** Absolute, and set only when a whole evidence folder is checked. That of a single run is found from its path. */
  readonly evidenceFolder?: string;
  readonly runs: readonly RunInScope[];
  readonly recorder: Recorder;
  readonly options: LoadOptions;
  /** The caller throws them. */
  readonly problems: ProblemList;
}

export type AddFact = (relation: Relation, values: readonly Value[], path?: Path) => void;

/** Reads the files that are kept about runs, and remembers which. */
export class RecordFiles {
  readonly filesRead = new Set<string>();

  constructor(readonly context: RecordContext) {}

  file(path: string): InputFile {
    return inputFile(this.context.root, path);
  }

  data(file: InputFile): DataFile {
    this.filesRead.add(file.name);
    return readData(file);
  }

  digest(file: InputFile): string {
    this.filesRead.add(file.name);
    return digestOf(file);
  }

  /** States facts on behalf of one object in one file. */
  from(file: InputFile, object: string, system = 'golden'): AddFact {
    return (relation, values, path = []) =>
      this.context.recorder.add(relation, values, { system, object, file: file.name, pointer: pointerTo(path) });
  }
}
