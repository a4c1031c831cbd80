import { dirname, join, posix } from 'node:path';
import { refuse } from '../../../engine/problems';
import { type DataFile, type Path, valueAt } from '../../files/data-file';
import { inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { isObject } from '../json-value';
import { cloneAround } from './disk';

export const DIGEST_LIST = 'retained-digests.json';

export interface ListedFile {
  /** Absolute, and beneath the repository unless a link leads out of it. */
  readonly path: string;
  readonly digest: string;
  readonly at: Path;
}

export interface ListedPackage {
  readonly id: string;
  readonly historical: boolean;
  readonly files: readonly ListedFile[];
}

export interface DigestList {
  readonly repository: string;
  readonly packages: readonly ListedPackage[];
}

/** The digest that the text spells, in either case and with or without `sha256:`. */
export function sha256In(text: unknown): string | undefined {
  return typeof text === 'string' ? /^(?:sha256:)?([0-9a-f]{64})$/.exec(text.trim().toLowerCase())?.[1] : undefined;
}

export function parseDigestList(file: DataFile, evidence: string): DigestList {
  if (valueAt(file.data, ['version']) !== 1) {
    refuse('This is not version 1 of a list of digests.', 'Write "version": 1.', file.locate(['version']));
  }
  const problems = new ProblemList();
  const packages = keysAt(file, ['packages']).flatMap(
    (id) => problems.attempt(() => parsePackage(file, id, problems)) ?? [],
  );
  problems.throwIfAny();

  const paths = packages.flatMap(({ files }) => files.map(({ path }) => path));
  const repository = repositoryOf(evidence, paths);
  // An evidence folder that was copied under another name keeps its list.
  const place = (path: string) =>
    repository === dirname(evidence) && path.startsWith('evidence/')
      ? join(evidence, path.slice('evidence/'.length))
      : join(repository, path);
  return {
    repository,
    packages: packages.map((each) => ({
      ...each,
      files: each.files.map((one) => ({ ...one, path: place(one.path) })),
    })),
  };
}

function parsePackage(file: DataFile, id: string, problems: ProblemList): ListedPackage {
  const at = ['packages', id, 'files'];
  const files = keysAt(file, at).flatMap((key) => problems.attempt(() => parseEntry(file, at, key)) ?? []);
  const flag = ['packages', id, 'historical'];
  const historical = valueAt(file.data, flag) ?? false;
  if (typeof historical !== 'boolean') refuse('This is not true or false.', 'Write one of them.', file.locate(flag));
  return { id, historical, files };
}

function parseEntry(file: DataFile, parent: Path, key: string): ListedFile {
  const at = [...parent, key];
  const path = posix.normalize(key.replaceAll('\\', '/'));
  if (/^(?:\/|[a-z]:|\.\.?(?:\/|$))|\0/i.test(path)) {
    const remedy = 'Write it from the top of the repository, as in evidence/runs/RUN/manifest.json.';
    refuse(`The path ${JSON.stringify(key)} is not inside the repository.`, remedy, file.locate(at));
  }
  const digest = sha256In(valueAt(file.data, at));
  if (digest === undefined) refuse('This is not a SHA-256 digest.', 'Write its 64 hex digits.', file.locate(at));
  return { path, digest, at };
}

function keysAt({ data, locate }: DataFile, at: Path): string[] {
  const value = valueAt(data, at);
  if (isObject(value)) return Object.keys(value);
  return refuse(`"${at.at(-1)}" is missing or is not an object.`, 'Write it as { "name": … }.', locate(at));
}

/** The folder above the evidence, unless the paths are written from the top of a clone that is further up. */
function repositoryOf(evidence: string, paths: readonly string[]): string {
  const parent = dirname(evidence);
  const top = cloneAround(parent) ?? parent;
  const prefix = `${inputFile(top, evidence).name}/`;
  return paths.some((path) => path.startsWith(prefix)) ? top : parent;
}
