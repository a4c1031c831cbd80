import { refuse } from '../../../../engine/problems';
import type { PlaywrightOptions, PlaywrightReport } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { pointerTo, valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { requireTime } from '../../../files/parse-time';
import { readText } from '../../../files/read-text';
import { testedCommit, WRITE_A_COMMIT_FILE } from '../test-reports/commit-file';
import type { ReportFormat } from '../test-reports/report-format';
import { earliest, firstLine, type ReportOptions, type ReportPart } from '../test-reports/report-part';
import { caseRecordsOf, type Naming } from './case-records';

const RECORD_A_COMMIT =
  'Set captureGitInfo: { commit: true } in the Playwright config (1.51 or later), ' +
  `or give this source a "sha_file" or a "sha". ${WRITE_A_COMMIT_FILE}`;

const COMMIT_PATHS = [
  ['gitCommit', 'hash'],
  ['ci', 'commitHash'],
];

const EXPORT = 'Write one with: PLAYWRIGHT_JSON_OUTPUT_NAME=report.json npx playwright test --reporter=json';

export const playwrightFormat: ReportFormat<Omit<PlaywrightOptions, 'kind' | 'path'>> = {
  tool: 'playwright',
  numbered: true,
  read(file, { pattern, role, options }) {
    const part = readReport(file, { pattern, browsers: new Map(Object.entries(options.browsers ?? {})) });
    return [role === 'list' ? asList(part, file) : asReport(part, options)];
  },
};

function readReport(file: InputFile, naming: Naming): ReportPart {
  const text = readText(file);
  const data = /^\s*\{/.test(text) ? parseCheckedJson(text, file.name) : undefined;
  if (!data || !valueAt(data.data, ['config']) || !valueAt(data.data, ['suites'])) {
    refuse('This is not a Playwright JSON report.', EXPORT, { file: file.name });
  }
  const { config, suites, errors = [], stats } = conform<PlaywrightReport>(data, 'playwright-report');
  // The config holds secrets, so only single named values are taken from it.
  const { metadata, projects = [] } = config;
  const records = caseRecordsOf(suites, naming, file.name);
  const shaPath = COMMIT_PATHS.find((path) => textAt(metadata, ...path) !== undefined);
  const url = textAt(metadata, 'ci', 'buildHref');
  const githubRun = url && /\/actions\/runs\/(\d+)/.exec(url)?.[1];
  return {
    location: { file: file.name, pointer: shaPath && pointerTo(['config', 'metadata', ...shaPath]) },
    sha: shaPath && textAt(metadata, ...shaPath),
    build: githubRun && `GHA-${githubRun}`,
    url,
    environment: textAt(metadata, 'environment'),
    projectEnvironments: projects.flatMap((each) => {
      const environment = textAt(each, 'metadata', 'environment');
      return environment === undefined ? [] : [{ project: each.name ?? '', environment }];
    }),
    start: stats?.startTime
      ? requireTime(stats.startTime, data.locate(['stats', 'startTime']))
      : earliest(records.starts.filter((start) => !Number.isNaN(start)).map((start) => ({ start }))),
    failure: stats?.unexpected ? 'the report counts unexpected results' : undefined,
    shard: config.shard ?? undefined,
    errors: errors.map(({ message }) => firstLine(message ?? 'an error with no message')),
    records,
    stamps: [],
    units: [],
    breaks: [],
    notes: [],
  };
}

function asList(part: ReportPart, { name: file }: InputFile): ReportPart {
  const { records, errors = [] } = part;
  if (records.size === 0 || errors.length > 0) {
    const remedy = 'Write it again with: npx playwright test --list --reporter=json';
    refuse(`The list of expected tests ${errors.length > 0 ? `holds an error: ${errors[0]}` : 'is empty'}.`, remedy, {
      file,
    });
  }
  return part;
}

function asReport(part: ReportPart, options: ReportOptions): ReportPart {
  const { file } = part.location;
  const sha = testedCommit(options, part.sha, part.location);
  if (sha === undefined && options.build === undefined)
    refuse('The report does not say which commit was tested.', RECORD_A_COMMIT, { file });
  const location = options.sha === undefined ? part.location : { file };
  // GitLab's link is to the job, which differs for each shard.
  const series = JSON.stringify([part.environment, part.url?.replace(/\/-\/jobs\/\d+\/?$/, '')]);
  return { ...part, location, series };
}

function textAt(data: unknown, ...path: string[]): string | undefined {
  const value = valueAt(data, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}
