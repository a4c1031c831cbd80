import { join, resolve } from 'node:path';
import { describeLocation } from '../../engine/problems';
import { andMore } from '../../facts/lists';
import type { Discovery } from '../../facts/spine/discovery/discover';
import { aboutCandidate } from '../../facts/spine/discovery/project-text';
import { isoSeconds } from '../../facts/spine/discovery/report-sources';
import type { Repository } from '../../facts/spine/discovery/repository';
import { copyExample, startProject, type StartedProject } from '../../facts/spine/discovery/start-project';
import { PROJECT_FILE } from '../../facts/spine/discovery/try-sources';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { holdSignals } from '../output/hold-signals';
import { counted, listWithin, wrap } from '../text/layout';
import { suggestedCommand } from '../text/phrases';
import { safeText } from '../text/safe-text';
import { terminalOf, type Terminal } from '../text/terminal';
import { unreadLines } from './unread-lines';

/** A label and what stands beside it. */
type Row = readonly [label: string, text: string];

const MOST_PROBLEMS = 5;
const NAMES_WIDTH = 60;

/** A runner, the command that makes it write a report, and what must stand before any command. */
const REPORT_COMMANDS = [
  ['Playwright', 'npx playwright test --reporter=json', 'PLAYWRIGHT_JSON_OUTPUT_NAME=reports/e2e.json '],
  ['Jest', 'npx jest --json --outputFile=jest-report.json', ''],
  ['pytest', 'pytest --junitxml=reports/junit.xml', ''],
] as const;

export default command({
  positionals: {
    folder: { type: 'string', describe: 'Folder to search and to write in; by default the current one' },
  },
  flags: {
    example: { type: 'boolean', describe: 'Copy the checkout example instead' },
  },
  examples: [
    ['bgstm init', 'Write bgstm.yaml for this repository and the reports in it'],
    ['bgstm init --example demo', 'Copy the example into the folder demo'],
  ],
  epilogue: 'It never overwrites a file. What it has to assume, it pins in the file and marks ASSUMED.',
  run({ folder, example }, io) {
    const root = resolve(io.cwd, folder ?? '');
    const terminal = terminalOf(io.stdout, io.env);
    const shown = root === resolve(io.cwd) ? undefined : folder;
    // Half an example would stand in the way of the next attempt.
    if (example) holdSignals();
    const lines = example
      ? exampleLines(copyExample(root), shown, terminal)
      : discoveryLines(startProject(root), shown, terminal);
    print(io.stdout, lines);
    return EXIT.holds;
  },
});

function exampleLines(names: readonly string[], folder: string | undefined, { width }: Terminal): string[] {
  return [...wrap(`Copied the checkout example: ${names.join(', ')}`, '', width), '', `Next: ${check(folder)}`];
}

/** What `init` found, assumed and left for the user. */
function discoveryLines(discovery: StartedProject, folder: string | undefined, terminal: Terminal): string[] {
  const section = (title: string, rows: readonly Row[], width = terminal.width) => {
    const labelWidth = rows.reduce((widest, [label]) => Math.max(widest, label.length + 2), 0);
    const lines = rows.flatMap(([label, text]) => wrap(safeText(text), `  ${label.padEnd(labelWidth)}`, width));
    return rows.length === 0 ? [] : ['', terminal.colors.bold(title), ...lines];
  };
  const { repository, hasResults, problems } = discovery;
  const lacksResults = !hasResults && problems.length === 0;
  const canCapture = repository?.head !== undefined;
  const advice = canCapture
    ? 'Run your tests under capture, so that they write a report'
    : `Write one, remove ${PROJECT_FILE} and run init again`;
  return [
    `Wrote ${safeText(join(folder ?? '', PROJECT_FILE))}`,
    ...section('Found', found(discovery)),
    ...section('Assumed, and pinned in the file', assumed(discovery)),
    ...unreadLines(discovery.unread, false, terminal),
    ...section('Take note', notes(discovery)),
    ...section(`Mend these, or take them out of ${PROJECT_FILE}, to get a verdict`, unreadable(discovery)),
    ...section(
      `No test report${discovery.unread.some(({ format }) => format) ? ' that bgstm reads' : ''} was found. ${advice}`,
      lacksResults ? reportCommands(canCapture) : [],
      // A command that is wrapped can't be pasted.
      Infinity,
    ),
    '',
    `${problems.length > 0 || lacksResults ? 'Then' : 'Next'}: ${check(folder)}`,
  ];
}

function reportCommands(canCapture: boolean): Row[] {
  const capture = canCapture ? 'bgstm capture -- ' : '';
  return REPORT_COMMANDS.map(([runner, command, variable]) => [runner, variable + capture + command]);
}

function check(folder: string | undefined): string {
  return suggestedCommand(['check', ...(folder === undefined ? [] : ['--project', folder])]);
}

function names(files: readonly string[]): string {
  const list = listWithin(files.map(safeText), NAMES_WIDTH);
  return files.length === 1 ? files[0] : `${files.length} files: ${list}`;
}

function found({ repository, captures, sources }: Discovery): Row[] {
  return [
    ['git', aboutRepository(repository)],
    ...(captures > 0 ? [['captures', counted(captures, 'record')] as const] : []),
    ...sources.map(({ entry, files }): Row => [entry.kind, names(files)]),
  ];
}

function aboutRepository(repository: Repository | undefined): string {
  if (!repository) return 'no repository that git can read';
  const { head, version, lastRelease } = repository;
  if (!head) return 'a repository with no commits';
  const last = lastRelease
    ? `the last release is ${lastRelease.tag}, of ${isoSeconds(lastRelease.time).slice(0, 10)}`
    : 'no earlier release tag';
  return `HEAD is ${head.sha.slice(0, 7)}${version ? `, tagged ${version}` : ''}; ${last}`;
}

function assumed({ candidate, sources }: Discovery): Row[] {
  return [
    ...(candidate === 'HEAD' ? [] : [['candidate', aboutCandidate(candidate)] as const]),
    ...sources.flatMap(({ assumptions, files }) =>
      Object.entries(assumptions).map(([option, why]): Row => [option, `${names(files)}: ${why}`]),
    ),
  ];
}

function notes({ repository, sources, elsewhere, cutShort }: Discovery): Row[] {
  const other = elsewhere.toSorted((a, b) => b.startedBy - a.startedBy)[0]?.sha;
  return [
    other !== undefined &&
      `${names(elsewhere.map(({ file }) => file.name))} tested another commit than the candidate. ` +
        `Run the tests again, or judge that commit with --candidate ${other}.`,
    repository?.head !== undefined &&
      sources.some(({ entry }) => entry.sha && entry.kind !== 'csv') &&
      'With "bgstm capture -- COMMAND" around your tests, no commit need be assumed. Then take their reports out of "sources".',
    repository?.modified === true && 'There are uncommitted changes. Tests that run with them do not test HEAD.',
    cutShort && 'The folder is too large to search to the end. Add any report that was missed to "sources".',
  ].flatMap((note): Row[] => (note === false ? [] : [['-', note]]));
}

function unreadable({ problems }: StartedProject): Row[] {
  const rows = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ location, message, remedy }): Row => [
      '-',
      `${location ? `${describeLocation(location)}: ` : ''}${message} ${remedy}`,
    ]);
  return [...rows, ...andMore(problems.length - rows.length).map((words): Row => ['-', words])];
}
