import Module from 'node:module';
import { register, TSError } from 'ts-node';
import { flattenDiagnosticMessageText, type Diagnostic } from 'typescript';
import { InputError, type Location, type Problem } from '../../engine/problems';

/** Enough to see past the frames of Node's module loader. */
const STACK_DEPTH = 50;

/** Source maps make our frames and ts-node's look like TypeScript too, so the user's files are known by name. */
const usersFiles = new Set<string>();
let registered = false;

/** Runs a user's module and returns its exports. Types are not checked: the engine checks the rules. */
export function loadTypeScript(file: string): unknown[] {
  if (!registered) {
    registerCompiler();
    resolveOurselves();
    registered = true;
  }
  const depth = Error.stackTraceLimit;
  Error.stackTraceLimit = STACK_DEPTH;
  try {
    return Object.values(require(file));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isSyntax = error instanceof TSError && error.diagnostics.length > 0;
    throw new InputError(isSyntax ? error.diagnostics.map((each) => syntaxProblem(each, file)) : [crash(error, file)]);
  } finally {
    Error.stackTraceLimit = depth;
  }
}

/** Nothing of the user's own set-up applies: not their tsconfig, their TypeScript, nor their package's `type`. */
function registerCompiler(): void {
  const service = register({
    transpileOnly: true,
    skipProject: true,
    skipIgnore: true,
    compiler: require.resolve('typescript'),
    experimentalResolver: true,
    moduleTypes: { '/**/*.ts': 'cjs' },
    compilerOptions: { module: 'commonjs', moduleResolution: 'bundler', target: 'es2022', esModuleInterop: true },
  });
  const { compile } = service;
  service.compile = (code, file) => {
    usersFiles.add(file);
    return compile(code, file);
  };
}

/** `bgstm` always means the copy that is running, which may be a global one that the user's folder can't see. */
function resolveOurselves(): void {
  const loader = Module as unknown as { _resolveFilename(request: string, from: unknown, ...rest: unknown[]): string };
  const resolve = loader._resolveFilename;
  loader._resolveFilename = (request, from, ...rest) =>
    resolve.call(loader, request, /^bgstm(\/|$)/.test(request) ? module : from, ...rest);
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

function usersFrame(stack: string): Location | undefined {
  for (const [, file, line, column] of stack.matchAll(/^\s*at (?:[^(\n]* \()?(.+\.ts):(\d+):(\d+)\)?$/gm)) {
    if (usersFiles.has(file)) return { file, line: Number(line), column: Number(column) };
  }
  return undefined;
}
