import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import * as ts from 'typescript';
import type { LintProblem } from '../../../engine/lint/lint-problem';

/** "Cannot find name", with the advice to install Node's types, which a project need not have. */
const NEEDS_NODE_TYPES = [2580, 2591];

/** Checks with our own compiler and settings, in which `bgstm` is the running copy, as it is when a module loads. */
export function typeErrors(files: readonly string[]): LintProblem[] {
  const built = join(dirname(require.resolve('bgstm/package.json')), 'dist', 'rules');
  const program = ts.createProgram(files, {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts', 'lib.webworker.d.ts'],
    types: [],
    paths: {
      bgstm: [join(built, 'index.d.ts')],
      'bgstm/testing': [join(built, 'runtime', 'test', 'index.d.ts')],
      'bgstm/*': [join(built, '*', 'index.d.ts')],
    },
  });
  return program
    .getSourceFiles()
    .filter((source) => !source.isDeclarationFile && !program.isSourceFileFromExternalLibrary(source))
    .flatMap((source) => {
      const syntax = program.getSyntacticDiagnostics(source);
      const diagnostics = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source);
      return diagnostics.filter((each) => !isAboutNode(each, source)).map((each) => problemOf(each, source));
    });
}

function isAboutNode({ code, start = 0, length = 0 }: ts.Diagnostic, source: ts.SourceFile): boolean {
  const quoted = /^['"](.*)['"]$/.exec(source.text.slice(start, start + length));
  return NEEDS_NODE_TYPES.includes(code) || (code === 2307 && isBuiltin(quoted?.[1] ?? ''));
}

function problemOf({ start = 0, messageText, code }: ts.Diagnostic, source: ts.SourceFile): LintProblem {
  const { line, character } = source.getLineAndCharacterOfPosition(start);
  return {
    check: 'typescript',
    message: ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '),
    remedy: `Correct the TypeScript here (TS${code}).`,
    location: { file: resolve(source.fileName), line: line + 1, column: character + 1 },
  };
}
