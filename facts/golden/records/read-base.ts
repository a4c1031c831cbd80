import { createHash } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Relation } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';
import { parseCheckedJson } from '../../files/parse-json';
import { encodingOf } from '../../files/read-text';
import { findCommits } from '../../git/find-commits';
import { runGit } from '../../git/run-git';
import { DIGEST_LIST, parseDigestList } from './digest-list';
import { isFile, isLink, staysWithin } from './disk';
import { packagesInScope, statePackages } from './read-digests';
import type { RecordFiles } from './record-files';
import { baseDigest, baseFile, basePackage, workingFile } from './relations';

/** The git object of each file, by its absolute path. */
type Blobs = ReadonlyMap<string, string>;

/** Records the immutable folders and the list of digests as they are at a git ref, and those folders as they are now. */
export function readBase(records: RecordFiles, evidence: string | undefined, ref: string): void {
  const start = records.file(evidence ?? records.context.root);
  const commit = resolveBase(start, ref);
  const clone = records.file(join(start.path, gitText(start, ['rev-parse', '--show-cdup']).trim()));
  const before = blobsAt(clone, commit);
  const folderOf = (path: string) => immutableFolder(records, path);
  const stateFiles = (relation: Relation, blobs: Blobs) => {
    for (const [path, blob] of blobs) {
      const folder = folderOf(path);
      if (folder === undefined) continue;
      const file = records.file(path);
      records.from(file, blob, 'git')(relation, [records.file(folder).name, file.name, blob]);
    }
  };

  const paths = [...new Set([...before.keys(), ...unignoredFiles(clone)])].filter((path) => folderOf(path));
  stateFiles(baseFile, before);
  stateFiles(workingFile, blobsNow(clone, paths, commit.length === 40 ? 'sha1' : 'sha256'));

  if (evidence === undefined) return;
  const source = records.file(join(evidence, DIGEST_LIST));
  const blob = before.get(source.path);
  if (blob === undefined) return;
  const { output } = runGit(clone, ['cat-file', 'blob', blob]);
  const text = new TextDecoder(encodingOf(output)).decode(output);
  const list = parseDigestList(parseCheckedJson(text, `${ref}:${source.name}`), evidence);
  statePackages(records, source, packagesInScope(records, list), [basePackage, baseDigest], 'git');
}

/** The run folder, or `labs/NAME/golden`, that a path is in. A run that was deleted is not among those in scope. */
function immutableFolder({ context: { evidenceFolder, runs } }: RecordFiles, path: string): string | undefined {
  if (evidenceFolder === undefined) return runs.find(({ folder }) => path.startsWith(folder + sep))?.folder;
  const stepsFrom = (folder: string) => (path.startsWith(folder + sep) ? path.slice(folder.length + 1).split(sep) : []);
  const steps = stepsFrom(evidenceFolder);
  if (steps[0] === 'runs') return steps.length > 2 ? join(evidenceFolder, 'runs', steps[1]) : undefined;
  if (steps.length > 1 && /^\d{8}T\d{6}Z-/.test(steps[0])) return join(evidenceFolder, steps[0]);
  const labs = join(dirname(evidenceFolder), 'labs');
  const [lab, golden, file] = stepsFrom(labs);
  return golden === 'golden' && file ? join(labs, lab, golden) : undefined;
}

function resolveBase(folder: InputFile, ref: string): string {
  const { hashes, isAmbiguous } = findCommits(folder, [ref]);
  if (isAmbiguous) {
    refuse(`--base ${JSON.stringify(ref)} is ambiguous.`, 'Write more of the hash, or the whole ref.');
  }
  return (
    hashes[0] ??
    refuse(
      `--base ${JSON.stringify(ref)} names no commit in the clone that holds ${basename(folder.path)}.`,
      'Correct it, or fetch it first if the clone is shallow.',
    )
  );
}

function gitText(folder: InputFile, args: readonly string[], input?: string): string {
  return runGit(folder, args, input).output.toString();
}

function blobsAt(clone: InputFile, commit: string): Blobs {
  const entries = gitText(clone, ['ls-tree', '-r', '-z', commit]).matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g);
  const blobs = [...entries].filter(([, type]) => type === 'blob');
  return new Map(blobs.map(([, , blob, path]) => [join(clone.path, path), blob]));
}

function unignoredFiles(clone: InputFile): string[] {
  const names = gitText(clone, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  return names.filter((name) => name !== '').map((name) => join(clone.path, name));
}

/** git hashes the files, so that line endings which it converted are no edit. A link stands for its own text. */
function blobsNow(clone: InputFile, paths: readonly string[], algorithm: string): Blobs {
  const inside = paths.filter((path) => existsSync(dirname(path)) && staysWithin(clone.path, dirname(path)));
  const links = new Set(inside.filter(isLink));
  const files = inside.filter((path) => !links.has(path) && isFile(path));
  const quoted = files.map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`);
  const hashes = gitText(clone, ['hash-object', '--stdin-paths'], quoted.join('')).split('\n');
  const blobs = new Map(files.map((path, index) => [path, hashes[index]]));
  for (const path of links) {
    const target = readlinkSync(path, 'buffer');
    blobs.set(path, createHash(algorithm).update(`blob ${target.length}\0`).update(target).digest('hex'));
  }
  return blobs;
}
