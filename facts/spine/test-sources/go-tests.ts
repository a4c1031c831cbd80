import { posix } from 'node:path';
import type { InputFile } from '../../files/find-files';
import { runGit } from '../../git/run-git';

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

const DECLARATION = /^(?:module\s+"?([^\s"]+)|func\s+((?:Test|Example|Fuzz|Benchmark)[\p{L}\p{N}_]*)\s*\()/u;

/** Go's reports name a package and a function but no file, so the files of the commit are searched for the function. */
export function goTestFinder(
  clone: InputFile,
  commit: string,
): (goPackage: string, title: string) => SourceLine | undefined {
  const modules = new Map<string, string>();
  const functions: (SourceLine & { name: string })[] = [];
  // An empty line matches too, since git fails if nothing does.
  const search = ['grep', '-znE', '--full-name', '--no-color', '--no-column', '^(module |func [TEFB]|$)', commit];
  const { output } = runGit(clone, [...search, '--', ':(top,glob)**/go.mod', ':(top,glob)**/*_test.go']);
  for (const found of output.toString().split('\n')) {
    const [path, line, text = ''] = found.split('\0');
    const [, module, name] = DECLARATION.exec(text) ?? [];
    const file = path.slice(commit.length + 1);
    if (module && file.endsWith('go.mod')) modules.set(posix.dirname(file), module);
    if (name) functions.push({ file, line: Number(line), name });
  }

  const places = new Map<string, SourceLine | undefined>();
  for (const { name, ...place } of functions) {
    const key = `${packageOf(posix.dirname(place.file), modules)} ${name}`;
    // Files for different platforms may each declare it.
    places.set(key, places.has(key) ? undefined : place);
  }
  return (goPackage, title) => places.get(`${goPackage} ${title.split('/')[0]}`);
}

function packageOf(folder: string, modules: ReadonlyMap<string, string>): string {
  if (modules.has(folder) || folder === '.') return modules.get(folder) ?? '';
  return `${packageOf(posix.dirname(folder), modules)}/${posix.basename(folder)}`;
}
