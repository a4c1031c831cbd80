import { refuse } from '../../../../engine/problems';
import { conform } from '../../../files/conform';
import { pointerTo, valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { parseCheckedJson } from '../../../files/parse-json';
import { requireTime } from '../../../files/parse-time';
import { readText } from '../../../files/read-text';
import { firstLine } from '../test-reports/first-line';
import { earliest } from '../test-reports/report-part';
import { type Execution, executionsOf, type Naming } from './executions';
import type { Report, Shard } from './report';

/** What one file says: a whole run, or a shard of one. */
export interface ReportFile {
  readonly file: string;
  readonly sha?: string;
  readonly shaPointer?: string;
  readonly environment?: string;
  /** Where a project's metadata names an environment. */
  readonly projectEnvironments: ReadonlyMap<string, string | undefined>;
  readonly ciUrl?: string;
  readonly start?: number;
  readonly shard?: Shard;
  readonly errors: readonly string[];
  readonly executions: readonly Execution[];
}

const COMMIT_PATHS = [
  ['gitCommit', 'hash'],
  ['ci', 'commitHash'],
];

const EXPORT = 'Write one with: PLAYWRIGHT_JSON_OUTPUT_NAME=report.json npx playwright test --reporter=json';

export function readReport(file: InputFile, naming: Naming): ReportFile {
  const text = readText(file);
  const data = /^\s*\{/.test(text) ? parseCheckedJson(text, file.name) : undefined;
  if (!data || !valueAt(data.data, ['config']) || !valueAt(data.data, ['suites'])) {
    refuse('This is not a Playwright JSON report.', EXPORT, { file: file.name });
  }
  const { config, suites, errors = [], stats } = conform<Report>(data, 'playwright-report');
  const { metadata, projects = [] } = config;
  const executions = executionsOf(suites, naming, data.locate);
  const shaPath = COMMIT_PATHS.find((path) => textAt(metadata, ...path) !== undefined);
  return {
    file: file.name,
    sha: shaPath && textAt(metadata, ...shaPath),
    shaPointer: shaPath && pointerTo(['config', 'metadata', ...shaPath]),
    environment: textAt(metadata, 'environment'),
    projectEnvironments: new Map(projects.map((each) => [each.name ?? '', textAt(each.metadata, 'environment')])),
    ciUrl: textAt(metadata, 'ci', 'buildHref'),
    start: stats?.startTime ? requireTime(stats.startTime, data.locate(['stats', 'startTime'])) : earliest(executions),
    shard: config.shard ?? undefined,
    errors: errors.map(({ message }) => firstLine(message ?? 'an error with no message')),
    executions,
  };
}

function textAt(metadata: unknown, ...path: string[]): string | undefined {
  const value = valueAt(metadata, path);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() || undefined : undefined;
}
