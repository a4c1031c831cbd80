import { win32 } from 'node:path';
import { groupBy } from '../../../lists';
import type { CaseRecord, ReportPart } from './report-part';

/** What follows such a folder is the same on every machine. */
const IN_WORKSPACE = /^.*\/((?:packages|apps|libs)\/[^/]+\/.+)$/;

/**
 * Where test files give their cases one name, each such case is named by as much of its test file's path as tells it
 * from the others. Every other name stays as it is.
 */
export function withNamesakesApart(parts: readonly ReportPart[]): ReportPart[] {
  const labels = labelsByName(parts);
  if (labels.size === 0) return [...parts];
  const renamed = (record: CaseRecord): CaseRecord => {
    const label = labels.get(nameOf(record))?.find((each) => `/${record.testFile}`.endsWith(`/${each}`));
    if (label === undefined) return record;
    const { key, cases, hasId } = record;
    const name = nameOf(record).replace(/^.*?(?= > |$)/, () => label);
    return {
      ...record,
      key: JSON.stringify([label, key]),
      cases: cases.map((each) => (hasId ? { ...each, variant: name } : { ...each, test: name })),
      shared: { key, cases },
    };
  };
  return parts.map((part) => ({ ...part, records: part.records.map(renamed) }));
}

export function nameOf({ hasId, cases: [{ test, variant = '' }] }: CaseRecord): string {
  return hasId ? variant : test;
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
  for (const record of parts.flatMap(({ records }) => records)) {
    if (record.testFile === undefined) continue;
    const name = nameOf(record);
    const known = first.get(name);
    if (known === undefined) first.set(name, record.testFile);
    else if (known !== record.testFile) several.set(name, (several.get(name) ?? new Set([known])).add(record.testFile));
  }
  return new Map(Array.from(several, ([name, paths]) => [name, [...paths]]));
}

function belowCommonFolder(paths: readonly string[]): string[] {
  const split = [...new Set(paths)].map((path) => path.split('/'));
  if (split.length < 2) return [];
  const common = split[0].findIndex((folder, index) => split.some((other) => other[index] !== folder));
  return split.map((segments) => segments.slice(common).join('/'));
}
