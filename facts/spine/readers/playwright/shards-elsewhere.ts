import { isDeepStrictEqual } from 'node:util';
import { findFiles } from '../../../files/find-files';
import { ProblemList } from '../../../files/problem-list';
import type { Source } from '../reader';
import { missingShards } from './gaps';
import { groupReports } from './group-reports';
import type { ReportFile } from './read-report';
import type { PlaywrightOptions } from './report';

type PlaywrightSource = Source<PlaywrightOptions>;

/** The options that say where a shard is and what it tested. Shards of different commits are never joined anyway. */
const PER_SHARD = { path: '', sha: '', sha_file: '' };

/**
 * The source's runs, where those that lack a shard are joined with such runs of the sources that are read alike.
 * Each of those sources comes to the same runs, with their files in the same order.
 */
export function withShardsElsewhere(
  runs: readonly ReportFile[][],
  source: PlaywrightSource,
  reportsOf: (source: PlaywrightSource) => ReportFile[],
): ReportFile[][] {
  const lacksShard = (run: readonly ReportFile[]) => missingShards(run).length > 0;
  const own = runs.filter(lacksShard).flat();
  if (own.length === 0) return [...runs];
  const pooled = source.siblings
    .filter((options) => isDeepStrictEqual({ ...options, ...PER_SHARD }, { ...source.options, ...PER_SHARD }))
    .flatMap((options) => {
      if (options === source.options) return own;
      // A source reports its own problems when its turn comes.
      const problems = new ProblemList();
      const find = (pattern: string) => findFiles(source.root, pattern);
      const reports = problems.attempt(() =>
        reportsOf({ ...source, options, problems, find, files: [options.path].flat().flatMap(find) }),
      );
      return groupReports(reports ?? [])
        .filter(lacksShard)
        .flat();
    });
  const joined = groupReports(pooled).filter((run) => run.some((report) => own.includes(report)));
  return [...runs.filter((run) => !lacksShard(run)), ...joined];
}
