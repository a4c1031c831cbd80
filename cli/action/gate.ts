import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../engine/problems';
import { hideFromGit } from '../../facts/store/store';
import { EXIT } from '../exit-codes';
import { markdownText } from '../formats/markdown/text';
import { print } from '../io';
import { safeText } from '../text/safe-text';
import { BGSTM, bgstm, capturesFolder } from './job';

const REPORTS = 'bgstm-report';
export const ARCHIVE = 'bgstm-captures.tgz';

export interface LastRelease {
  readonly commit: string;
  readonly name: string;
}

/** What a CI service gives the gate. */
export interface Service {
  readonly since?: string;
  /** Brings the jobs' captures into the folder, and tells of each job that they may not speak for. */
  gather(folder: string): string[] | Promise<string[]>;
  /** Brings nothing if none were kept. Any other failure is an error, since it could hide a missing test. */
  fetchEarlier(release: LastRelease, folder: string): void | Promise<void>;
}

export interface Gated {
  readonly code: number;
  readonly summary?: string;
  /** This run's captures, if they passed. */
  readonly archive?: Buffer;
}

export async function gate(service: Service): Promise<Gated> {
  const folder = capturesFolder();
  for (const name of [ARCHIVE, 'summary.md']) rmSync(join(REPORTS, name), { force: true });
  for (const path of [folder, REPORTS]) hideFromGit({ path, name: path });
  const gaps = await service.gather(folder);
  // Packed now, or each release would carry all that came before it.
  const archive = tar(folder, ['-czf', '-', '.']);

  const since = service.since ? [`--since=${service.since}`] : [];
  const query = ['query', 'last_release(Commit, Name)', '--format=json', ...since];
  const answer = spawnSync(process.execPath, [BGSTM, ...query], { stdio: ['ignore', 'pipe', 'inherit'] });
  if (answer.status !== EXIT.holds) return { code: answer.status ?? EXIT.fault };
  const { rows } = JSON.parse(answer.stdout.toString()) as { rows: { Commit: string; Name: string }[] };
  for (const { Commit, Name } of rows)
    await service.fetchEarlier({ commit: Commit, name: Name }, join(folder, 'earlier'));

  const outputs = ['summary.md', 'report.html', 'findings.sarif'].map((name) => join(REPORTS, name));
  const code = bgstm(['check', ...since, ...outputs.map((path) => `--output=${path}`)]);
  if (code > EXIT.unknown) return { code };
  const report = readFileSync(outputs[0], 'utf8');
  if (gaps.length === 0) {
    if (code !== EXIT.holds) return { code, summary: report };
    writeFileSync(join(REPORTS, ARCHIVE), archive);
    return { code, summary: report, archive };
  }
  const heading = 'The gate is closed: the captures may not tell all that happened';
  print(process.stdout, ['', `${heading}.`, ...gaps.map((gap) => `- ${safeText(gap)}`)]);
  const list = gaps.map((gap) => `- ${markdownText(gap)}`).join('\n');
  const summary = `## ${heading}\n\n${list}\n\nThe verdict below judges only the captures that arrived.\n\n${report}`;
  writeFileSync(outputs[0], summary);
  return { code: code === EXIT.holds ? EXIT.unknown : code, summary };
}

export function unpack(archive: Buffer, folder: string): void {
  mkdirSync(folder, { recursive: true });
  tar(folder, ['-xzf', '-'], archive);
}

function tar(cwd: string, args: readonly string[], input?: Buffer): Buffer {
  const { status, stdout, stderr, error } = spawnSync('tar', args, { cwd, input, maxBuffer: Infinity });
  if (status === 0) return stdout;
  const remedy = input ? `Replace the last release's ${ARCHIVE}, or delete it.` : 'Check that tar is installed.';
  return refuse(`tar failed: ${stderr?.toString().trim() || error?.message}`, remedy);
}
