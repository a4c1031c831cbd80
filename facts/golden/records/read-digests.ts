import { basename, join, sep } from 'node:path';
import type { Relation } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';
import { DIGEST_LIST, type DigestList, type ListedPackage, parseDigestList } from './digest-list';
import { filesBeneath, isFile, staysWithin } from './disk';
import type { RecordFiles } from './record-files';
import { digestList, extraFile, fileDigest, retainedDigest, retainedPackage, RUN_FILES, runFile } from './relations';

/** Returns the folder that the paths of the list start at, if there is a list. */
export function readDigests(records: RecordFiles, evidence: string): string | undefined {
  const { runs, problems, evidenceFolder } = records.context;
  const source = records.file(join(evidence, DIGEST_LIST));
  if (!isFile(source.path)) return undefined;
  const data = records.data(source);
  const list = parseDigestList(data, evidence);
  const packages = packagesInScope(records, list);
  records.from(source, DIGEST_LIST)(digestList, [source.name]);
  statePackages(records, source, packages, [retainedPackage, retainedDigest]);

  for (const { path, at } of packages.flatMap(({ files }) => files)) {
    const file = records.file(path);
    const isPart = runs.some(({ folder }) => RUN_FILES.some((name) => path === join(folder, name)));
    if (evidenceFolder === undefined && !isPart) records.from(source, file.name)(extraFile, [file.name], at);
    if (!isFile(path)) continue;
    problems.attempt(() => {
      if (!staysWithin(list.repository, path)) {
        refuse(`A link leads ${file.name} out of the repository.`, 'Retain the file itself.', data.locate(at));
      }
      records.from(file, file.name)(fileDigest, [file.name, records.digest(file)]);
    });
  }
  for (const { id, folder } of runs) {
    for (const file of filesBeneath(records.file(folder)).map((path) => records.file(path))) {
      records.from(file, id)(runFile, [id, file.name]);
    }
  }
  return list.repository;
}

/** A single run answers for its own files only, whichever package lists them. */
export function packagesInScope({ context }: RecordFiles, { packages }: DigestList): readonly ListedPackage[] {
  if (context.evidenceFolder !== undefined) return packages;
  const isOwn = (path: string) => context.runs.some(({ folder }) => path.startsWith(folder + sep));
  return packages
    .map((each) => ({ ...each, files: each.files.filter(({ path }) => isOwn(path)) }))
    .filter(({ id, files }) => files.length > 0 || context.runs.some(({ folder }) => basename(folder) === id));
}

export function statePackages(
  records: RecordFiles,
  source: InputFile,
  packages: readonly ListedPackage[],
  [packageRelation, entryRelation]: readonly [Relation, Relation],
  system?: string,
): void {
  for (const { id, historical, files } of packages) {
    const state = records.from(source, id, system);
    state(packageRelation, [id, historical ? 'historical' : 'not historical'], ['packages', id]);
    for (const { path, digest, at } of files) state(entryRelation, [id, records.file(path).name, digest], at);
  }
}
