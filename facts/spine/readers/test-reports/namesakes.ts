import { win32 } from 'node:path';
import { groupBy } from '../../../lists';
import { CaseList } from './case-list';
import { type CaseRecord, nameOf } from './case-record';
import type { ReportPart } from './report-part';

/** What follows such a folder is the same on every machine. */
const IN_WORKSPACE = /^.*\/((?:packages|apps|libs)\/[^/]+\/.+)$/;

/**
 * Where test files give their cases one name, each such case is named by as much of its test file's path as tells it
 * from the others. Every other name stays as it is.
 */
export function withNamesakesApart(parts: readonly ReportPart[]): ReportPart[] {
  if (parts.every(({ records }) => areNamedByFile(records))) return [...parts];
  const labels = labelsByName(parts);
  if (labels.size === 0) return [...parts];
  const labelOf = (record: CaseRecord) =>
    labels.get(nameOf(record))?.find((each) => `/${record.testFile}`.endsWith(`/${each}`));
  return parts.map((part) => {
    const found = part.records.map(labelOf);
    if (found.every((label) => label === undefined)) return part;
    const records = new CaseList(part.records.locate);
    found.forEach((label, row) => records.add({ ...part.records.at(row), label }));
    return { ...part, records };
  });
}

/** Names that start with their test files can't be shared by two of them. */
function areNamedByFile({ names, testFiles }: CaseList): boolean {
  return names.every((name, row) => {
    const file = testFiles.at(row);
    return file === undefined || (name.indexOf(' > ') === file.length && name.startsWith(file));
  });
}

/** Its cases that were named apart. */
export function labelledIn({ records }: ReportPart): CaseRecord[] {
  const hasAny = records.labels.values.some((label) => label !== undefined);
  return hasAny ? [...records].filter(({ label }) => label !== undefined) : [];
}

/** The ends of paths that tell a name's test files apart, the longest first. */
function labelsByName(parts: readonly ReportPart[]): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  const learn = (name: string, found: readonly string[]) => {
    if (found.length < 2) return;
    const known = new Set([...(labels.get(name) ?? []), ...found]);
    labels.set(
      name,
      [...known].sort((a, b) => b.length - a.length),
    );
  };
  // Between commits, a file may have been renamed.
  const ofCommits = Array.from(groupBy(parts, ({ sha = '' }) => sha).values(), filesByName);
  if (ofCommits.every(({ size }) => size === 0)) return labels;
  for (const [name, paths] of ofCommits.flatMap((files) => [...files])) {
    const relative = paths.filter((path) => !win32.isAbsolute(path));
    const inWorkspaces = paths.flatMap((path) => IN_WORKSPACE.exec(path)?.[1] ?? []);
    learn(name, relative.length > 0 ? relative : belowCommonFolder(inWorkspaces));
  }
  // Other absolute paths may differ by the machine alone, unless one report holds both.
  for (const part of parts) {
    for (const [name, paths] of filesByName([part])) learn(name, belowCommonFolder(paths));
  }
  return labels;
}

/** Only the names that have several. */
function filesByName(parts: readonly ReportPart[]): Map<string, string[]> {
  const first = new Map<string, string>();
  const several = new Map<string, Set<string>>();
  for (const { records } of parts) {
    for (let row = 0; row < records.size; row++) {
      const file = records.testFiles.at(row);
      if (file === undefined) continue;
      const name = records.nameAt(row);
      const known = first.get(name);
      if (known === undefined) first.set(name, file);
      else if (known !== file) several.set(name, (several.get(name) ?? new Set([known])).add(file));
    }
  }
  return new Map(Array.from(several, ([name, paths]) => [name, [...paths]]));
}

function belowCommonFolder(paths: readonly string[]): string[] {
  const split = [...new Set(paths)].map((path) => path.split('/'));
  if (split.length < 2) return [];
  const common = split[0].findIndex((folder, index) => split.some((other) => other[index] !== folder));
  return split.map((segments) => segments.slice(common).join('/'));
}
