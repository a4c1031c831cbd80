import { posix } from 'node:path';

// What can be told of a source file without its compiler. Where that is not enough, a line is taken for code.

const SLASH_COMMENTS = /^\.([cm]?[jt]sx?|vue|svelte|go|java|kt|scala|groovy|cs|rs|swift|dart|php|c|cc|cpp|cxx|m|mm)$/;
const HASH_COMMENTS = /^\.(py|rb|ex|pl|pm|r|jl)$/;

const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|testdata|__(tests|mocks|fixtures)__|src\/\w+Test)\//;
const TEST_NAME = /^(test_.*|.*[._-](test|test-d|spec)|tests?|conftest)\.\w+$|[a-z](Tests?|IT)\.\w+$/;
const TOOL_NAME = /^(\.|(setup|noxfile|conf)\.py$|(grunt|gulp)file\.)|\.(config|conf|stories)\.\w+$/i;
const BESIDE_PROGRAM = /^(_?examples?|docs?|bench(marks?)?)\/|\.d\.[cm]?ts$|\.json$|-info\.java$/;

const SOURCE_FOLDER = /^(.*?\/)??(src|lib|app|source|internal|pkg)\//;

/** The top-level statements that leave nothing to run, by the kind of file. */
const DECLARATIONS: readonly (readonly [RegExp, RegExp])[] = [
  [/^\.[cm]?[jt]sx?$/, /^(import\s|(export )?(default )?(interface|declare|type) [\w{*]|export [*{])/],
  [/^\.go$/, /^(package|import|type|const|var)\b/],
  [/^\.rs$/, /^(pub(\(\w+\))? )?(use |mod \w+;|struct |enum |type )|^#!?\[/],
  [/^\.(java|kt|scala)$/, /^(package|import) /],
];

export function kindOf(file: string): string {
  return posix.extname(file).toLowerCase();
}

export function isTest(file: string): boolean {
  return TEST_FOLDER.test(file) || TEST_NAME.test(posix.basename(file));
}

/** Whether coverage might be expected to list the file. A tool's settings and examples are not the program. */
export function isSource(file: string, measuredKinds: ReadonlySet<string>): boolean {
  const kind = kindOf(file);
  const isCode = SLASH_COMMENTS.test(kind) || HASH_COMMENTS.test(kind) || (measuredKinds.has(kind) && kind !== '');
  return isCode && !TOOL_NAME.test(posix.basename(file)) && !BESIDE_PROGRAM.test(file);
}

/** The source folder that a file lies in, at any depth, or else its own folder. */
export function placeOf(file: string): string {
  return SOURCE_FOLDER.exec(file)?.[0] ?? posix.dirname(file);
}

/** For each line, whether it is blank, a comment, brackets alone or part of a bare declaration. */
export function inertLines(file: string, text: string): boolean[] {
  const kind = kindOf(file);
  const hasSlashes = SLASH_COMMENTS.test(kind);
  const declaration = DECLARATIONS.find(([kinds]) => kinds.test(kind))?.[1];
  let inComment = false;
  let inTemplate = false;
  let inDeclaration = false;
  return text.split('\n').map((line) => {
    let code = line.trim();
    if (HASH_COMMENTS.test(kind) && code.startsWith('#')) return true;
    if (hasSlashes && !inTemplate) {
      code = `${inComment ? '/*' : ''}${code}`.replace(/^(\/\*.*?\*\/\s*)+/, '');
      inComment = code.startsWith('/*');
      if (inComment) return true;
      if (declaration && /^[^\s)\]}>|&/]/.test(line)) inDeclaration = declaration.test(code);
      if (kind === '.go' && /\bfunc ?\(.* \{/.test(code)) inDeclaration = false;
      if (/^[\s()[\]{};,]*\/\//.test(code)) return true;
    }
    if (hasSlashes && code.replace(/\\.|'`+'|"`+"|\s\/\/.*/g, '').split('`').length % 2 === 0) inTemplate = !inTemplate;
    return inDeclaration || /^[\s()[\]{};,]*$/.test(code);
  });
}
