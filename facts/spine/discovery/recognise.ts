import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { headOf, key, rootOf } from '../../files/read-head';
import { readTable } from '../../files/read-table';
import { layoutOf } from '../readers/csv/layout';
import { KNOWN_HEADERS } from '../readers/csv/tables';
import { REPORT_FORMATS, REPORT_KINDS } from '../readers/report-formats';

const HEADER_LINES = 20;
const JIRA_LIST = /^(?=.*\b(?:issue|work item)[ _]?key\b)(?=.*\b(?:issue|work(?: item)?)[ _]?type\b)/im;
/** Bugzilla numbers its bugs, and a spreadsheet of defects most often gives them ids. */
const OWN_ID = /^"?[a-z]+[-_]?\d+"?[,;\t]/im;
const BUG_LIST = /^(?=.*\bbug[ _]?(id\b|#))(?=.*status\b)/im;
/** Any table may have columns such as "id" and "status", so one of ours must also speak of what we read. */
const OUR_WORDS = /requirement|(?<![a-z])(req|risk|defect|bug|obligation|test|tc(?![a-z]))/i;

/** A name, and the marks that must all be there. Only the head is looked at, so a file that is cut off is found too. */
type Marks = readonly (readonly [name: string, ...marks: RegExp[]])[];

const JSON_MARKS: Marks = [
  ...REPORT_KINDS.flatMap((kind) => (REPORT_FORMATS[kind].marks ?? []).map((marks) => [kind, ...marks] as const)),
  ['sarif', key('runs'), /"\$schema"\s*:\s*"[^"]*sarif|"version"\s*:\s*"2\.1\.0"|"driver"\s*:\s*\{/],
  ['openproject', key('_type', '"(WorkPackageCollection|Collection|WorkPackage|Relation)"'), key('_embedded|_links')],
  ['github-actions', key('workflow_runs', '\\[')],
  ['github-actions', key('total_count'), key('jobs|artifacts', '\\['), key('run_id|archive_download_url')],
  ['github-actions', key('databaseId'), key('headSha')],
  ['github-actions', key('workflow_id'), key('head_sha')],
  ['github-actions', key('base_commit|merge_base_commit', '\\{')],
  ['github-actions', key('sha'), key('commit', '\\{'), key('parents', '\\[')],
  ['github-issues', key('repository_url'), key('labels_url'), key('number')],
  ['github-issues', key('number'), key('stateReason|closedByPullRequestsReferences|closingIssuesReferences')],
  ['github-actions', key('number'), key('merge_commit_sha|mergeCommit')],
  ['github-issues', /^\[/, key('number', '\\d'), key('state', '"(OPEN|CLOSED)"')],
  ['jira', key('issues', '\\['), key('startAt|isLast|nextPageToken|issuetype')],
  ['jira', key('key', '"[A-Z][A-Z0-9_]*-\\d+"'), key('self', '"[^"]*/rest/api/'), key('fields', '\\{')],
  // An error body is taken for the export that it stands in for, so that it stops the check.
  ['github-actions', /^\{\s*"message"/, key('documentation_url')],
  ['bugzilla', key('error', '(true|1)'), key('code', '\\d'), key('documentation')],
  ['jira', /^\{\s*"errorMessages"/],
  ['openproject', key('_type', '"Error"'), key('errorIdentifier')],
  // A package.json has "bugs" too, as a text or as an object of texts.
  ['bugzilla', key('bugs', String.raw`(\[\s*[{\]]|\{\s*"\d+"\s*:)`)],
];

/** Reports that no source reads, by their root element. */
const FOREIGN_ROOTS = new Map([['Catch2TestRun', 'Catch2 XML']]);

const FOREIGN_MARKS: Marks = [
  ['Mochawesome JSON', key('stats', '\\{'), key('passes'), key('results', '\\[')],
  ['RSpec JSON', key('examples', '\\['), key('full_description|summary_line')],
  ['pytest JSON', key('exitcode|\\$report_type'), key('nodeid|pytest_version|collected')],
  ['Allure JSON', key('historyId'), key('uuid'), key('status')],
  ['TAP', /^(TAP version \d|1\.\.\d|(not )?ok\b)/],
];

/** What `check` and `seal` write. It is made from the evidence, and is none itself. */
const OWN_REPORT = /<testsuite name="bgstm\.verdict"|"urn:bgstm:|"name":\s*"bgstm"|^\{[^]{0,2000}?"verdict"\s*:/;
const OWN_SCAN = /"driver":\s*\{\s*"name":\s*"bgstm"/;

/** The kind of source that a file is, by its content. */
export function recognise(file: InputFile): string | undefined {
  const head = headOf(file);
  if (OWN_SCAN.test(head)) return undefined;
  if (/^[{[]/.test(head)) return markedAs(JSON_MARKS, head);
  // What the go command prints on standard error may stand before its events.
  if (/^(go: |# |FAIL\s)/.test(head) && markedAs(JSON_MARKS, head) === 'go-test') return 'go-test';
  if (!head.startsWith('<')) return tableKind(file, head);
  const root = rootOf(head);
  return OWN_REPORT.test(head) ? undefined : REPORT_KINDS.find((kind) => REPORT_FORMATS[kind].roots?.includes(root));
}

/** The format of a test report that no kind of source reads. */
export function foreignFormat(file: InputFile): string | undefined {
  const head = headOf(file);
  return head.startsWith('<') ? FOREIGN_ROOTS.get(rootOf(head)) : markedAs(FOREIGN_MARKS, head);
}

export function isOwnReport(file: InputFile): boolean {
  return OWN_REPORT.test(headOf(file));
}

function markedAs(table: Marks, head: string): string | undefined {
  return table.find(([, ...marks]) => marks.every((mark) => mark.test(head)))?.[0];
}

/** The kind of source that a table is. `head` is the start of its text. */
function tableKind(file: InputFile, head: string): string | undefined {
  const top = head.split(/\r\n?|\n/, HEADER_LINES).join('\n');
  if (JIRA_LIST.test(top)) return 'jira';
  if (BUG_LIST.test(top) && !OWN_ID.test(top)) return 'bugzilla';
  const name = file.name.slice(file.name.lastIndexOf('/') + 1);
  if (!OUR_WORDS.test(`${name}\n${top}`)) return undefined;
  const ignored = new ProblemList();
  const table = ignored.attempt(() => readTable(file, KNOWN_HEADERS, ignored));
  const isOurs = table && OUR_WORDS.test([name, ...table.header].join('\n'));
  return isOurs && ignored.attempt(() => layoutOf(table, { kind: 'csv', path: file.name })) ? 'csv' : undefined;
}
