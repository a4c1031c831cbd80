import { closeSync, openSync, readSync, statSync } from 'node:fs';
import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { readTable } from '../../files/read-table';
import { encodingOf } from '../../files/read-text';
import { layoutOf } from '../readers/csv/layout';
import { KNOWN_HEADERS } from '../readers/csv/tables';

const HEADER_LINES = 20;
const BUG_LIST = /^(?=.*\bbug[ _]?(id\b|#))(?=.*status\b)/im;
/** Any table may have columns such as "id" and "status", so one of ours must also speak of what we read. */
const OUR_WORDS = /requirement|(?<![a-z])(req|risk|obligation|test|tc(?![a-z]))/i;

const HEAD_BYTES = 64 * 1024;

const key = (name: string, value = '') => new RegExp(String.raw`"(?:${name})"\s*:\s*${value}`);

/** A kind, and the marks that must all be there. Only the head is looked at, so a file that is cut off is found too. */
const JSON_MARKS: readonly (readonly [kind: string, ...marks: RegExp[]])[] = [
  // The events of a blob report hold a config too, but deeper.
  [
    'playwright',
    /^\{\s*"(config|errors|stats|suites)"/,
    key('forbidOnly|fullyParallel|suites'),
    key('rootDir|projects|specs'),
  ],
  ['jest', key('numFailedTestSuites|numTotalTestSuites')],
  ['jest', key('testResults'), key('assertionResults')],
  ['openproject', key('_type', '"(WorkPackageCollection|Collection|WorkPackage|Relation)"'), key('_embedded|_links')],
  ['github-actions', key('workflow_runs', '\\[')],
  ['github-actions', key('total_count'), key('jobs|artifacts', '\\['), key('run_id|archive_download_url')],
  ['github-actions', key('databaseId'), key('headSha')],
  ['github-actions', key('workflow_id'), key('head_sha')],
  ['github-actions', key('base_commit|merge_base_commit', '\\{')],
  ['github-actions', key('sha'), key('commit', '\\{'), key('parents', '\\[')],
  ['github-actions', key('number'), key('merge_commit_sha|mergeCommit')],
  // An error body is taken for the export that it stands in for, so that it stops the check.
  ['github-actions', /^\{\s*"message"/, key('documentation_url')],
  ['bugzilla', key('error', '(true|1)'), key('code', '\\d'), key('documentation')],
  ['openproject', key('_type', '"Error"'), key('errorIdentifier')],
  // A package.json has "bugs" too, as a text or as an object of texts.
  ['bugzilla', key('bugs', String.raw`(\[\s*[{\]]|\{\s*"\d+"\s*:)`)],
];

/** The first element, since no declaration or comment opens with a letter. */
const ROOT_ELEMENT = /<([a-z][\w:.-]*)/i;

/** The kind of source that a file is, by its content. */
export function recognise(file: InputFile): string | undefined {
  const head = headOf(file).trimStart();
  if (/^[{[]/.test(head)) return JSON_MARKS.find(([, ...marks]) => marks.every((mark) => mark.test(head)))?.[0];
  if (!head.startsWith('<')) return tableKind(file, head);
  const root = ROOT_ELEMENT.exec(head.replace(/<!--[^]*?(-->|$)/g, ''))?.[1];
  return root === 'testsuite' || root === 'testsuites' ? 'junit' : undefined;
}

function headOf({ path }: InputFile): string {
  let descriptor: number | undefined;
  try {
    // Opening a named pipe would wait for ever.
    if (!statSync(path).isFile()) return '';
    descriptor = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(HEAD_BYTES);
    const bytes = buffer.subarray(0, readSync(descriptor, buffer));
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The kind of source that a table is. `head` is the start of its text. */
function tableKind(file: InputFile, head: string): string | undefined {
  const top = head.split(/\r\n?|\n/, HEADER_LINES).join('\n');
  if (BUG_LIST.test(top)) return 'bugzilla';
  const name = file.name.slice(file.name.lastIndexOf('/') + 1);
  if (!OUR_WORDS.test(`${name}\n${top}`)) return undefined;
  const ignored = new ProblemList();
  const table = ignored.attempt(() => readTable(file, KNOWN_HEADERS, ignored));
  const isOurs = table && OUR_WORDS.test([name, ...table.header].join('\n'));
  return isOurs && ignored.attempt(() => layoutOf(table, { kind: 'csv', path: file.name })) ? 'csv' : undefined;
}
