import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { isAbsolute, win32 } from 'node:path';
import { refuse } from '../../../engine/problems';
import type { Capture, CaptureEnding } from '../../../schemas/types';
import { inputFile } from '../../files/find-files';
import { hideFromGit, putRecord, removeRecord } from '../../store/store';
import { CAPTURES_FOLDER, repositoryRoot } from '../readers/captures/folder';
import { readCheckout } from '../checkout/checkout';
import { Places } from '../checkout/places';
import type { Taken } from './take-files';
import { watchFiles } from './written-files';

type Variables = Readonly<Record<string, string | undefined>>;

export interface CaptureRequest {
  readonly command: string[];
  readonly cwd: string;
  readonly env: Variables;
  readonly name?: string;
  readonly reports: readonly string[];
  readonly properties: Readonly<Record<string, string>>;
}

export type Exit = Pick<CaptureEnding, 'exit_code' | 'signal' | 'interrupted'>;

export interface Captured extends Pick<Taken, 'foreign'> {
  readonly record: Required<Pick<Capture, 'ending'>> & Capture;
}

export interface OpenCapture {
  /** Stores the record in place of the sign. */
  finish(exit: Exit): Captured;
  /** For a command that never started. */
  withdraw(): void;
}

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'macos', win32: 'windows' };

/** Stores a sign that the command is about to run, which stays if the capture is killed. */
export function beginCapture(request: CaptureRequest): OpenCapture {
  const { command, reports: patterns } = request;
  const cwd = realpathSync(request.cwd);
  const root =
    repositoryRoot(cwd) ??
    refuse('This folder is in no git repository, so nothing tells what is tested.', 'Run the command in a clone.');
  const places = new Places(root, cwd);
  const folder = inputFile(root, CAPTURES_FOLDER);
  const start = new Date();
  const sign: Capture = {
    version: 1,
    id: randomUUID(),
    name: request.name ?? nameOf(command, places),
    properties: { os: SYSTEMS[process.platform] ?? process.platform, arch: process.arch, ...request.properties },
    ci: ciOf(request.env),
    start: start.toISOString(),
    before: readCheckout(root),
  };
  const writtenFiles = watchFiles({ root, cwd, patterns }, start.getTime());
  hideFromGit(folder);
  const address = putRecord(folder, sign);
  const withdraw = () => removeRecord(folder, address);

  function finish(exit: Exit): Captured {
    const time = new Date().toISOString();
    const written = writtenFiles();
    const { files, matched, foreign }: Taken =
      written.length === 0
        ? { files: [], matched: [] }
        : (require('./take-files') as typeof import('./take-files')).takeFiles(
            written,
            places,
            sign.before.commit,
            command,
          );
    const unmatched = patterns.filter((each) => !matched.includes(each)).map((each) => places.inText(each));
    const record = { ...sign, ending: { time, ...exit, after: readCheckout(root), files, unmatched } };
    // The command may have cleaned the folder away.
    hideFromGit(folder);
    putRecord(folder, record);
    withdraw();
    return { record, foreign };
  }
  return { finish, withdraw };
}

/** The first argument is cut where a value, a password or a script would follow. */
function nameOf([program, first = '']: readonly string[], places: Places): string {
  const word = isAbsolute(first) ? places.ofFile(first) : first.replace(/(=|:\/\/|\s).*/s, '');
  return `${win32.basename(program).replace(/\.(exe|cmd|bat)$/i, '')} ${word}`.trim() || 'command';
}

/** These are all the variables that are ever stored. */
function ciOf(env: Variables): Capture['ci'] {
  const { GITHUB_RUN_ID, GITHUB_JOB, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = env;
  if (GITHUB_RUN_ID) {
    const url = GITHUB_SERVER_URL && GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
    return { run: GITHUB_RUN_ID, job: GITHUB_JOB, url: url ? `${url}/actions/runs/${GITHUB_RUN_ID}` : undefined };
  }
  const { CI_PIPELINE_ID, CI_JOB_NAME, CI_JOB_URL } = env;
  return CI_PIPELINE_ID ? { run: CI_PIPELINE_ID, job: CI_JOB_NAME, url: CI_JOB_URL || undefined } : undefined;
}
