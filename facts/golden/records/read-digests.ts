import { basename, join, sep } from 'node:path';
import type { Relation } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';
import { DIGEST_LIST, type DigestList, type ListedPackage, parseDigestList } from './digest-list';
import { filesBeneath, isFile, staysWithin } from './disk';
import type { Recorder } from './recorder';
import { digestList, extraFile, fileDigest, retainedDigest, retainedPackage, RUN_FILES, runFile } from './relations';

/** Returns the folder that the paths of the list start at, if there is a list. */
export function readDigests(recorder: Recorder, evidence: string): string | undefined {
  const { runs, problems, evidenceFolder } = recorder.context;
  const source = recorder.file(join(evidence, DIGEST_LIST));
  if (!isFile(source.path)) return undefined;
  const data = recorder.data(source);
  const list = parseDigestList(data, evidence);
  const packages = packagesInScope(recorder, list);
  recorder.from(source, DIGEST_LIST)(digestList, [source.name]);
  statePackages(recorder, source, packages, [retainedPackage, retainedDigest]);

  for (const { path, at } of packages.flatMap(({ files }) => files)) {
    const file = recorder.file(path);
    const isPart = runs.some(({ folder }) => RUN_FILES.some((name) => path === join(folder, name)));
    if (evidenceFolder === undefined && !isPart) recorder.from(source, file.name)(extraFile, [file.name], at);
    if (!isFile(path)) continue;
    problems.attempt(() => {
      if (!staysWithin(list.repository, path)) {
        refuse(`A link leads ${file.name} out of the repository.`, 'Retain the file itself.', data.locate(at));
      }
      recorder.from(file, file.name)(fileDigest, [file.name, recorder.digest(file)]);
    });
  }
  for (const { id, folder } of runs) {
    for (const file of filesBeneath(recorder.file(folder)).map((path) => recorder.file(path))) {
      recorder.from(file, id)(runFile, [id, file.name]);
    }
  }
  return list.repository;
}

/** A single run answers for its own files only, whichever package lists them. */
export function packagesInScope({ context }: Recorder, { packages }: DigestList): readonly ListedPackage[] {
  if (context.evidenceFolder !== undefined) return packages;
  const isOwn = (path: string) => context.runs.some(({ folder }) => path.startsWith(folder + sep));
  return packages
    .map((each) => ({ ...each, files: each.files.filter(({ path }) => isOwn(path)) }))
    .filter(({ id, files }) => files.length > 0 || context.runs.some(({ folder }) => basename(folder) === id));
}

export function statePackages(
  recorder: Recorder,
  source: InputFile,
  packages: readonly ListedPackage[],
  [packageRelation, entryRelation]: readonly [Relation, Relation],
  system?: string,
): void {
  for (const { id, historical, files } of packages) {
    const state = recorder.from(source, id, system);
    state(packageRelation, [id, historical ? 'historical' : 'not historical'], ['packages', id]);
    for (const { path, digest, at } of files) state(entryRelation, [id, recorder.file(path).name, digest], at);
  }
}
