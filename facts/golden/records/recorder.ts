import type { Relation, Value } from '../../../engine/language/syntax';
import { type DataFile, type Path, pointerTo } from '../../files/data-file';
import { type InputFile, inputFile } from '../../files/find-files';
import { readData } from '../../files/read-data';
import type { Origin } from '../../origin';
import type { RecordContext } from './context';
import { digestOf } from './disk';

export type State = (relation: Relation, values: readonly Value[], path?: Path) => void;

/** Adds facts with their origins, and remembers which files were read. */
export class Recorder {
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
  from(file: InputFile, object: string, system = 'golden'): State {
    return (relation, values, path = []) => {
      const origin: Origin = { system, object, file: file.name, pointer: pointerTo(path) };
      const number = this.context.origins.reserve(1, () => origin);
      this.context.facts.add(relation, values, number);
    };
  }
}
