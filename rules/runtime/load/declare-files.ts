import type { ColumnType } from '../../../engine/language/column-types';
import { withLoaded } from '../../../engine/language/names';
import type { Relation } from '../../../engine/language/syntax';
import type { Declarations } from '../../../engine/parser/declarations';
import { InputError, type Problem } from '../../../engine/problems';
import { isModule, isRelation } from './exported';
import { textOf } from './broken-files';

type Relations = ReadonlyMap<string, Relation>;

/** A rule file whose names are known, and whose Datalog rules are yet to be read. */
export interface DeclaredFile {
  readonly file: string;
  /** The relations that its text may use. */
  readonly known: Relations;
  readonly declarations?: Declarations;
  /** What a module of code exports. */
  readonly exported: readonly unknown[];
  /** Why a module of code did not load. */
  readonly problems: readonly Problem[];
}

/**
 * Gathers the names of all the files first, so that each may use those of any other. In a project, a built-in name
 * stays built-in in the files before the one that takes it, as it was when a file saw only earlier ones.
 */
export function declareFiles(
  files: readonly string[],
  builtIn: Relations,
  run: (file: string) => unknown[],
  scope: 'project' | 'package',
): DeclaredFile[] {
  const declared = new Map<string, DeclaredFile>();
  let known = builtIn;
  let types = new Map<string, ColumnType>();
  const declare = (file: string): DeclaredFile => {
    const empty = { file, known, exported: [], problems: [] };
    if (!file.endsWith('.dl')) return { ...empty, ...attempted(file, run) };
    if (scope === 'project' && files.length === 1) return empty;
    const { declareAhead } =
      require('../../../engine/parser/parse-program') as typeof import('../../../engine/parser/parse-program');
    return { ...empty, declarations: declareAhead(textOf(file), { file, known }, types) };
  };
  // A file that lacks a type waits, for as long as a pass over the others brings new names.
  for (let [waiting, isLast] = [files, false]; waiting.length > 0;) {
    const before = declared.size + types.size;
    for (const each of waiting) {
      const read = declare(each);
      types = new Map([...(read.declarations?.types ?? []), ...types]);
      if (!isLast && read.declarations?.problems.some(({ unknownName }) => unknownName !== undefined)) continue;
      declared.set(each, read);
      known = withLoaded(known, relationsIn(read));
    }
    [waiting, isLast] = [waiting.filter((each) => !declared.has(each)), declared.size + types.size === before];
  }
  return files.map((file) => {
    const read = declared.get(file)!;
    return { ...read, known: scope === 'package' ? known : new Map([...known, ...read.known]) };
  });
}

function attempted(file: string, run: (file: string) => unknown[]): Partial<DeclaredFile> {
  try {
    return { exported: run(file) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.problems };
  }
}

export function relationsIn({ declarations, exported }: DeclaredFile): Relation[] {
  const ofCode = exported.flatMap((value) => {
    if (isRelation(value)) return value;
    return isModule(value) ? [...value.relations, ...value.rules.map(({ head }) => head.relation)] : [];
  });
  return [...ofCode, ...(declarations?.relations.values() ?? [])].filter((each) => each !== undefined);
}
