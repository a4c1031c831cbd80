import type { Reader } from './reader';
import { REPORT_FORMATS, REPORT_KINDS } from './report-formats';

/** A kind also has its options in schemas/source-KIND.json, which source.json and validators.ts name. */
const READERS: Readonly<Record<string, () => Reader>> = {
  facts: () => require('./facts-reader').factsReader,
  git: () => require('./git/git-reader').gitReader,
  bugzilla: () => require('./bugzilla/bugzilla-reader').bugzillaReader,
  csv: () => require('./csv/csv-reader').csvReader,
  'github-actions': () => require('./github-actions/github-actions-reader').githubActionsReader,
  'github-issues': () => require('./github-issues/github-issues-reader').githubIssuesReader,
  jira: () => require('./jira/jira-reader').jiraReader,
  openproject: () => require('./openproject/openproject-reader').openprojectReader,
  sarif: () => require('./sarif/sarif-reader').sarifReader,
  captures: () => require('./captures/captures-reader').capturesReader,
  data: () => require('./data-reader').dataReader,
};

export const SOURCE_KINDS = [...Object.keys(READERS), ...REPORT_KINDS];

export function readerFor(kind: string): Reader {
  if (kind in READERS) return READERS[kind]();
  const { readRuns }: typeof import('./test-reports/read-runs') = require('./test-reports/read-runs');
  return { read: (source) => readRuns(source, REPORT_FORMATS[kind].load()) };
}
