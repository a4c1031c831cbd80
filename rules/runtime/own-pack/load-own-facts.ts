import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Relation, Value } from '../../../engine/language/syntax';
import { InputError, type Location, refuse } from '../../../engine/problems';
import { converter } from '../../../facts/data/column-values';
import type { DataOptions, DataSource } from '../../../facts/data/data-source';
import { conform } from '../../../facts/files/conform';
import { isRecord, type Path, pointerTo } from '../../../facts/files/data-file';
import { findFiles, inputFile } from '../../../facts/files/find-files';
import { checkTimezone, requireAsOf } from '../../../facts/files/parse-time';
import { readText } from '../../../facts/files/read-text';
import type { LoadedFacts, LoadOptions } from '../../../facts/loaded-facts';
import { Recorder } from '../../../facts/recorder';
import type { DefinedPack, PackLoader } from '../../shared/define-pack';
import { assessedRelease, assessmentTime, ownPackName } from '../../shared/own-pack';
import { usersFrame } from '../load/load-typescript';

interface OwnPack {
  readonly definition: DefinedPack;
  readonly file: string;
  readonly ruleFiles: readonly string[];
}

/** Runs the pack's loader, and finds its data files, which are read once the rules say what their columns hold. */
export function loadOwnFacts(pack: OwnPack, path: string, { asOf, release }: LoadOptions): LoadedFacts {
  const { definition, file, ruleFiles } = pack;
  const root = statSync(path).isDirectory() ? path : dirname(path);
  const ownPack = { label: ownPackName(definition.name), folder: dirname(file) };
  const recorder = new Recorder();
  const given = (object: string) => ({ system: 'bgstm', object, file: 'command line' });
  const ofPack = { system: 'bgstm', object: 'name', file: `${ownPack.label}/${basename(file)}` };
  recorder.add(assessedRelease, [release || definition.name], release ? given('--release') : ofPack);
  if (asOf !== undefined) recorder.add(assessmentTime, [requireAsOf(asOf)], given('--as-of'));
  const read = runLoader(pack, root, inputFile(root, path).name, recorder);
  const dataSources = (definition.data ?? []).map((source, at) => dataSource(source, at, file, root));
  const files = [...read, ...dataSources.flatMap((source) => source.files.map(({ name }) => name))];
  const filled = definition.inputs?.map(({ name }) => name);
  return { ...recorder.loaded(root, files), ruleFiles, dataSources, filled, ownPack };
}

function dataSource(source: object, at: number, file: string, root: string): DataSource {
  const locate = (path: Path) => ({ file, pointer: pointerTo(['data', at, ...path]) });
  const written = { data: { kind: 'data', ...source }, locate, typedAt: () => undefined };
  const options = conform<DataOptions & { path: string | string[] }>(written, 'source-data');
  checkTimezone(options.timezone, locate(['timezone']));
  const files = [options.path].flat().flatMap((pattern) => findFiles(root, pattern, locate(['path'])));
  return { options, files, locate };
}

/** Returns the files that it read. */
function runLoader({ definition, file }: OwnPack, root: string, project: string, recorder: Recorder): string[] {
  const { name: system, inputs = [], load } = definition;
  if (!load) return [];
  const read: string[] = [];
  const tuples = new Map(inputs.map((relation) => [relation, tupleReader(relation)]));
  let added = 0;
  const loader: PackLoader = {
    project,
    files: (pattern) => findFiles(root, pattern, { file }).map(({ name }) => name),
    read(name) {
      const input = inputFile(root, name);
      read.push(input.name);
      return readText(input);
    },
    add(relation, values, { file: named, line } = {}) {
      const remedy = 'List it under inputs, and pass add the relation itself.';
      const tupleOf =
        tuples.get(relation) ?? refuse(`${relation?.name ?? relation} is not an input of the pack.`, remedy, { file });
      if (line !== undefined && !(Number.isInteger(line) && line > 0)) {
        refuse(`The loader gives ${line} as a line.`, 'Count lines from 1.', { file });
      }
      const place = { file: named === undefined ? (read.at(-1) ?? project) : inputFile(root, named).name, line };
      recorder.add(relation, tupleOf(values, place), { system, object: relation.name, ...place });
      added += 1;
    },
  };
  const result = blamingLoader(file, () => load(loader));
  if (result instanceof Promise) {
    result.catch(() => undefined);
    refuse('The loader is asynchronous, so its facts would come too late.', 'Take out async and await.', { file });
  }
  if (added + read.length === 0) {
    refuse('The loader read no file and stated no fact.', 'Read the evidence with read, and state it with add.', {
      file,
    });
  }
  return read;
}

function blamingLoader(file: string, load: () => unknown): unknown {
  try {
    return load();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { message = String(error), stack = '' } = Object(error) as Partial<Error>;
    const remedy = 'Correct the code that fails here, or the file that it reads.';
    return refuse(`The loader failed: ${message.split('\n')[0]}`, remedy, usersFrame(stack) ?? { file });
  }
}

/** Values are read as those of a data source are, so "7" is a number and ISO text is an instant. */
function tupleReader({ name, columns }: Relation): (values: unknown, place: Location) => Value[] {
  const converters = columns.map((column) => converter(name, column, 'milliseconds', {}));
  const remedy = `Give add a value for each of ${columns.map((column) => column.name).join(', ')}.`;
  return (values, place) => {
    if (!isRecord(values) || (Array.isArray(values) && values.length > columns.length)) {
      refuse(`The loader's values do not fit ${name}.`, remedy, place);
    }
    return columns.map((column, at) => {
      const found = values[Array.isArray(values) ? at : column.name];
      if (found === undefined || found === null) refuse(`${name} needs its ${column.name}.`, remedy, place);
      const value = converters[at](found instanceof Date ? found.toISOString() : found);
      return typeof value === 'object'
        ? refuse(value.message, "Correct the value, or the column's type.", place)
        : value;
    });
  };
}
