// The entry of the process that makes one run. A fresh process is what reloads the user's rules.
import { statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { askedPaths, glob, namedPaths } from '../../facts/files/find-files';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { comparableOf } from '../../rules/runtime/compare/compare';
import { attempt } from '../attempt';
import { checkReport, type CheckOptions } from '../check/check-report';
import { textReport } from '../formats/text-report';
import { asTold } from '../report-error';
import { errorLines } from '../text/problems';
import { terminalOf } from '../text/terminal';
import { keyOf, lookAt, type Input } from './inputs';
import type { Message, Outcome, Request } from './watch';

const OUR_CODE = join(__dirname, '..', '..') + sep;
const LIBRARY = /[\\/]node_modules([\\/]|$)/;

const told = new Set<string>();
const isFolder = (path: string) => attempt(() => statSync(path).isDirectory());
const send = (message: Message, then?: () => void) => process.send?.(message, undefined, undefined, then);

process.once('message', (request: Request) => {
  askedPaths.subscribe((path) => tell('path', String(path)));
  namedPaths.subscribe((path) => isFolder(String(path)) && tell('clone', String(path)));
  tellProject(request.options);
  const outcome = outcomeOf(request);
  // A rule's TypeScript is read as text before it runs. Its other imports show only here.
  for (const file of Object.keys(require.cache)) tell('path', file);
  // A rule module may have left a timer running.
  send({ outcome }, () => process.exit());
});

/** At once, so that it holds for a run that fails or never ends. */
function tell(kind: Input['kind'], path: string): void {
  if (path.startsWith(OUR_CODE) || LIBRARY.test(path) || told.has(keyOf({ kind, path }))) return;
  told.add(keyOf({ kind, path }));
  send({ input: lookAt({ kind, path }) });
  // Node looks for an import out of our sight, so a missing one shows only in its folder.
  if (path.endsWith('.ts')) tell('path', dirname(path));
}

/** A pack finds its input by itself, and may read any name beneath one that is a folder, and its history. */
function tellProject({ pack, project }: CheckOptions): void {
  tell('path', resolve(project ?? '.'));
  const input = attempt(() => findPack(pack, process.cwd()).find(project, process.cwd()));
  if (input === undefined || !isFolder(input)) return;
  glob(input, '**');
  tell('clone', input);
}

function outcomeOf({ options, screen }: Request): Outcome {
  const { env, stdout, stderr } = process;
  const cwd = process.cwd();
  const terminal = terminalOf({ ...screen, write: () => undefined }, env);
  try {
    const report = checkReport(options, { cwd, env, stdout, stderr });
    return { judged: comparableOf(report.assessment), lines: [...textReport(report, terminal)] };
  } catch (error) {
    return { lines: errorLines(asTold(error), cwd, terminal) };
  }
}
