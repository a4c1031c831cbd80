import { headOf, rootOf } from '../../files/read-head';
import { readText } from '../../files/read-text';
import { sortedGroups } from '../../lists';
import type { ReadCoverage } from './coverage';
import { fitPaths } from './fit-paths';
import { readCobertura, readGoProfile, readJacoco, readLcov } from './formats';

/** Only the head is looked at, so a file that is cut off is found too. Clover's root is also `coverage`. */
function readerOf(head: string): typeof readLcov | undefined {
  if (/^((#|TN:).*[\r\n]+)*SF:/.test(head)) return readLcov;
  if (/^mode: (set|count|atomic)\s*(\n|$)/.test(head)) return readGoProfile;
  const root = head.startsWith('<') && rootOf(head);
  if (root === 'coverage' && /cobertura|line-rate|<(sources|packages)\b/.test(head)) return readCobertura;
  if (root === 'report' && /JACOCO|<(sessioninfo|sourcefile)\b/.test(head)) return readJacoco;
  return undefined;
}

export const readCoverage: ReadCoverage = (input, checkout) => {
  const report = readerOf(headOf(input))?.(readText(input), input.name);
  if (!report) return undefined;
  const paths = [...fitPaths(report, input, checkout)].map(([path, fits]) => ({
    path,
    fits: [...new Set(fits)].sort(),
  }));
  const placed = paths.filter(({ fits }) => fits.length === 1);
  const files = sortedGroups(placed, ({ fits }) => fits[0]).map(([file, spellings]) => {
    const lines = spellings.flatMap(({ path }) => [...report.lines.get(path)!]).sort(([a], [b]) => a - b);
    const executed = new Set(lines.filter(([, hit]) => hit).map(([line]) => line));
    const missed = new Set(lines.map(([line]) => line).filter((line) => !executed.has(line)));
    return { file, executed: [...executed], missed: [...missed] };
  });
  return { files, ambiguous: paths.filter(({ fits }) => fits.length > 1) };
};
