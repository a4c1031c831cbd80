import Module from 'node:module';
import { sep } from 'node:path';
import { register, TSError } from 'ts-node';
import { flattenDiagnosticMessageText, type Diagnostic } from 'typescript';
import * as ts from 'typescript';
import { InputError, type Location, type Problem } from '../../../engine/problems';
import { textOf } from './broken-files';

const MAKERS = ['rules', 'finding'];

/** Enough to see past the frames of Node's module loader. */
const STACK_DEPTH = 50;

interface Hooks {
  _resolveFilename(request: string, from: unknown, ...rest: unknown[]): string;
  readonly _extensions: Record<string, unknown>;
}

const loader = Module as unknown as Hooks;

/** The text of each file that was compiled. Source maps make our own frames look like TypeScript too. */
const usersFiles = new Map<string, string>();
/** Their JavaScript is compiled too, so that an ES module loads on any Node, and imports the running bgstm. */
const compiledFolders = new Set<string>();
let ourHooks: Hooks | undefined;

/** Runs a user's module and returns its exports. Types are not checked: the engine checks the rules. */
export function loadTypeScript(file: string, folder?: string): unknown[] {
  if (folder) compiledFolders.add(folder + sep);
  forgetEdited();
  const exported = run(file);
  const problems = unexported(file, textOf(file));
  if (problems.length > 0) throw new InputError(problems);
  return Object.values(Object(exported)).flat();
}

/** A program that judges twice gets the rules as they are now. Any file may import the edited one, so all go. */
function forgetEdited(): void {
  if ([...usersFiles].every(([file, text]) => textOf(file) === text)) return;
  for (const file of usersFiles.keys()) delete require.cache[file];
  usersFiles.clear();
}

/** Our hooks are in place only meanwhile, as a program that calls us may load TypeScript in a way of its own. */
function run(file: string): unknown {
  const [theirHooks, depth] = [currentHooks(), Error.stackTraceLimit];
  Error.stackTraceLimit = STACK_DEPTH;
  try {
    setHooks((ourHooks ??= makeHooks()));
    return require(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isSyntax = error instanceof TSError && error.diagnostics.length > 0;
    throw new InputError(isSyntax ? error.diagnostics.map((each) => syntaxProblem(each, file)) : [crash(error, file)]);
  } finally {
    setHooks(theirHooks);
    Error.stackTraceLimit = depth;
  }
}

function currentHooks(): Hooks {
  return { _resolveFilename: loader._resolveFilename, _extensions: { ...loader._extensions } };
}

function setHooks({ _resolveFilename, _extensions }: Hooks): void {
  loader._resolveFilename = _resolveFilename;
  for (const name of Object.keys(loader._extensions)) if (!(name in _extensions)) delete loader._extensions[name];
  Object.assign(loader._extensions, _extensions);
}

function makeHooks(): Hooks {
  // Else ts-node would compile what another compiler has made of the file.
  delete loader._extensions['.ts'];
  registerCompiler();
  resolveOurselves();
  return currentHooks();
}

/** Nothing of the user's own set-up applies: not their tsconfig, their TypeScript, nor their package's `type`. */
function registerCompiler(): void {
  const service = register({
    transpileOnly: true,
    skipProject: true,
    skipIgnore: true,
    compiler: require.resolve('typescript'),
    moduleTypes: { '/**/*.ts': 'cjs' },
    compilerOptions: { module: 'commonjs', moduleResolution: 'bundler', target: 'es2022', esModuleInterop: true },
  });
  const { compile } = service;
  service.compile = (code, file) => {
    usersFiles.set(file, textOf(file));
    return compile(code, file);
  };
  const plain = require.extensions['.js'];
  const isCompiled = (file: string) =>
    [...compiledFolders].some((folder) => file.startsWith(folder) && !file.includes('node_modules', folder.length));
  loader._extensions['.js'] = (
    module: NodeJS.Module & { _compile(code: string, file: string): void },
    file: string,
  ) => {
    if (!isCompiled(file)) return plain(module, file);
    usersFiles.set(file, textOf(file));
    const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022, esModuleInterop: true };
    const isCommon = !ts.isExternalModule(ts.createSourceFile(file, textOf(file), ts.ScriptTarget.Latest));
    const code = isCommon ? textOf(file) : ts.transpileModule(textOf(file), { compilerOptions }).outputText;
    return module._compile(code, file);
  };
}

/**
 * `bgstm` always means the copy that is running, which may be a global one that the user's folder can't see.
 * `./a.js` may mean `./a.ts`, as it does to the compiler. ts-node's resolver for that makes Node 22 print a warning.
 */
function resolveOurselves(): void {
  const resolve = loader._resolveFilename;
  loader._resolveFilename = (request, from, ...rest) => {
    const find = (name: string) => resolve.call(loader, name, /^bgstm(\/|$)/.test(name) ? module : from, ...rest);
    try {
      return find(request);
    } catch (error) {
      try {
        return find(request.replace(/\.([cm]?)js$/, '.$1ts'));
      } catch {
        throw error;
      }
    }
  };
}

function syntaxProblem({ file: source, start = 0, messageText }: Diagnostic, file: string): Problem {
  const place = source?.getLineAndCharacterOfPosition(start);
  return {
    message: flattenDiagnosticMessageText(messageText, ' '),
    remedy: 'Correct the TypeScript here.',
    location: source && place ? { file: source.fileName, line: place.line + 1, column: place.character + 1 } : { file },
  };
}

function crash(error: unknown, file: string): Problem {
  const { message = String(error), stack = '', code } = Object(error) as Partial<NodeJS.ErrnoException>;
  const unresolved = code === 'MODULE_NOT_FOUND' || code === 'ERR_PACKAGE_PATH_NOT_EXPORTED';
  return {
    message: `The rule module failed as it loaded: ${String(message).split('\n')[0]}`,
    remedy: unresolved ? 'Correct the import, or install what it names.' : 'Correct the code that fails here.',
    location: usersFrame(stack) ?? { file },
  };
}

export function usersFrame(stack: string): Location | undefined {
  for (const [, file, line, column] of stack.matchAll(/^\s*at (?:[^(\n]* \()?(.+\.[cm]?[jt]s):(\d+):(\d+)\)?$/gm)) {
    if (usersFiles.has(file)) return { file, line: Number(line), column: Number(column) };
  }
  return undefined;
}

/** Each `rules(…)` and `finding(…)` at the top of a file that is neither exported nor used, and so does nothing. */
function unexported(file: string, text: string): Problem[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const names = identifiersOf(source);
  const isUnused = ({ name }: ts.VariableDeclaration) =>
    ts.isIdentifier(name) && names.indexOf(name.text) === names.lastIndexOf(name.text);
  const dropped = source.statements.flatMap((statement) => {
    if (ts.isExpressionStatement(statement)) return statement.expression;
    if (!ts.isVariableStatement(statement) || statement.modifiers?.length) return [];
    return statement.declarationList.declarations.filter(isUnused).flatMap(({ initializer }) => initializer ?? []);
  });
  return dropped.filter(ts.isCallExpression).flatMap(({ expression: maker }) => {
    if (!ts.isIdentifier(maker) || !MAKERS.includes(maker.text)) return [];
    const { line, character } = source.getLineAndCharacterOfPosition(maker.getStart(source));
    return {
      message: `This ${maker.text}(…) is not exported, so it has no effect.`,
      remedy: `Write export const NAME = ${maker.text}(…), or remove it.`,
      location: { file, line: line + 1, column: character + 1 },
    };
  });
}

/** Those that could be variables: the key of a property is none. */
function identifiersOf(source: ts.SourceFile): string[] {
  const nodes: ts.Node[] = [source];
  for (const node of nodes) {
    if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.name)) nodes.push(node.initializer);
    else ts.forEachChild(node, (child) => void nodes.push(child));
  }
  return nodes.filter(ts.isIdentifier).map(({ text }) => text);
}
