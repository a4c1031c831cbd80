import { dirname } from 'node:path';
import { link } from '../../engine/checks/link';
import { InputError } from '../../engine/problems';
import { inputFile } from '../../facts/files/find-files';
import { andMore } from '../../facts/lists';
import { capturedFiles } from '../../facts/spine/discovery/captured-files';
import { type Unread, unreadIn } from '../../facts/spine/discovery/unread-files';
import { findProject } from '../../facts/spine/project/find-project';
import { type LoadedProject, loadProject } from '../../facts/spine/project/load-project';
import type { SourceSummary } from '../../facts/spine/project/read-sources';
import { packNamed } from '../../rules/packs';
import type { LinkedRules } from '../../rules/runtime/load/fill-inputs';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { PROJECT_FLAGS } from '../flags/project-flags';
import type { Formats } from '../formats/documents';
import { print } from '../io';
import { clip, counted, listWithin, wrap } from '../text/layout';
import { safeJson, safeText } from '../text/safe-text';
import { withSourceLines } from '../text/source-line';
import { terminalOf, type Terminal } from '../text/terminal';
import { unreadLines } from './unread-lines';

/** What `sources` shows. */
interface SourceList {
  readonly sources: readonly SourceSummary[];
  readonly unread: readonly Unread[];
  /** Whether the folder was too large to search to the end for them. */
  readonly cutShort: boolean;
  /** Whether long lists must be shown whole. */
  readonly all: boolean;
}

const SHOWN = { text: 8, json: 100, linesOfNote: 4, lettersOfNote: 1000 };
const EXTENTS = { complete: 'complete', partial: 'partial', unknown: 'of unknown extent' } as const;
const COLORS = { complete: 'green', partial: 'red', unknown: 'yellow' } as const;

const SOURCE_FORMATS: Formats<SourceList> = {
  text: () => textSources,
  json: () => jsonSources,
};

export default command({
  flags: {
    format: formatFlag(Object.keys(SOURCE_FORMATS)),
    all: { type: 'boolean', describe: 'List every file and note, however many there are' },
    project: PROJECT_FLAGS.project,
    candidate: PROJECT_FLAGS.candidate,
    since: PROJECT_FLAGS.since,
  },
  examples: [
    ['bgstm sources', 'Show what each source gave'],
    ['bgstm sources --format json', 'The same, for a program'],
  ],
  epilogue: 'It exits 0 if every source can be read, even in part, and 3 if not. Only "bgstm check" gates.',
  run({ format, all = false, project, candidate, since }, io) {
    const file = findProject(project, io.cwd);
    const folder = () => dirname(file);
    const { sources, root, files } = withSourceLines(folder, () =>
      withOwnData(loadProject(file, { candidate, since, records: false })),
    );
    const records = sources.flatMap((source) => (source.kind === 'captures' ? source.files : []));
    const captured = capturedFiles(
      root,
      records.map((name) => inputFile(root, name)),
    );
    const list = { sources: sources.map(withRunGaps), ...unreadIn(root, [...files, ...captured]), all };
    print(io.stdout, SOURCE_FORMATS[format]()(list, terminalOf(io.stdout, io.env)));
    return EXIT.holds;
  },
});

/** The data sources as they read, and after them the file of each `.input`. */
function withOwnData(project: LoadedProject): LoadedProject {
  const rules = rulesOf(project);
  if (!rules) return project;
  const { OwnInputs } =
    require('../../rules/runtime/load/fill-inputs') as typeof import('../../rules/runtime/load/fill-inputs');
  const readings = new OwnInputs({ ...project, facts: project.facts.forkFor(rules.program) }, rules).read();
  const declared = project.sources.map((source) => {
    const reading = readings.find(({ from }) => from === source.data);
    return reading ? { ...source, read: reading.read, unmapped: reading.notes } : source;
  });
  const inputs = readings.flatMap(({ from, read }): SourceSummary[] =>
    'name' in from
      ? [
          {
            id: `input:${from.name}`,
            index: -1,
            kind: 'input',
            files: [from.name],
            read,
            unmapped: [],
            extent: 'unknown',
          },
        ]
      : [],
  );
  return {
    ...project,
    sources: [...declared, ...inputs],
    files: [...project.files, ...inputs.flatMap(({ files }) => files)],
  };
}

/** A fault in the rules is this command's business only where a data source depends on them. */
function rulesOf({ ruleFiles, dataSources = [] }: LoadedProject): LinkedRules | undefined {
  if (ruleFiles.length + dataSources.length === 0) return undefined;
  const { loadRules } =
    require('../../rules/runtime/load/load-rules') as typeof import('../../rules/runtime/load/load-rules');
  try {
    const { modules, stock } = loadRules(packNamed('spine'), ruleFiles);
    return { modules, stock, program: link(modules, stock) };
  } catch (error) {
    if (error instanceof InputError && dataSources.length === 0) return undefined;
    throw error;
  }
}

function withRunGaps(source: SourceSummary): SourceSummary {
  const { gaps = [], runGaps = [] } = source;
  return { ...source, gaps: [...new Set([...gaps, ...runGaps])] };
}

function jsonSources({ sources, unread, cutShort, all }: SourceList): string[] {
  const limit = all ? Infinity : SHOWN.json;
  const cut = (items: readonly string[]) =>
    all ? items : items.slice(0, limit).map((item) => clip(item, SHOWN.lettersOfNote));
  const beyond = (items: readonly string[]) => Math.max(0, items.length - limit);
  const entries = sources.map(({ id, kind, extent, files, read, gaps = [], unmapped }) => ({
    id,
    kind,
    extent,
    files: cut(files),
    read,
    gaps: cut(gaps),
    unmapped: cut(unmapped),
    omitted: { files: beyond(files), gaps: beyond(gaps), unmapped: beyond(unmapped) },
  }));
  const others = unread.map(({ kind = null, format = null, files }) => ({
    kind,
    format,
    files: cut(files),
    omitted: beyond(files),
  }));
  return [safeJson({ version: 1, sources: entries, unread: others, searched_all: !cutShort })];
}

function textSources(list: SourceList, terminal: Terminal): string[] {
  return [
    ...readLines(list, terminal),
    ...unreadLines(list.unread, list.all, terminal),
    ...(list.cutShort ? ['', 'The folder is too large to search to the end for reports that were not read.'] : []),
  ];
}

function readLines({ sources, all }: SourceList, terminal: Terminal): string[] {
  if (sources.length === 0) return ['The project has no sources. Add them under "sources" in the project file.'];
  const tally = Object.entries(EXTENTS).flatMap(([extent, words]) => {
    const count = sources.filter((source) => source.extent === extent).length;
    return count > 0 ? [`${count} ${words}`] : [];
  });
  return [
    `${counted(sources.length, 'source')}: ${tally.join(', ')}`,
    ...sources.flatMap((source) => ['', ...sourceLines(source, all, terminal)]),
  ];
}

function sourceLines(source: SourceSummary, all: boolean, { width, colors }: Terminal): string[] {
  const { kind, extent, read, gaps = [], unmapped } = source;
  const label = (name: string) => `  ${name}:`.padEnd(12);
  const field = (name: string, texts: readonly string[]) => {
    const shown = all ? texts : texts.slice(0, SHOWN.text);
    const rest = andMore(texts.length - shown.length, ', which --all shows');
    return [...shown, ...rest].flatMap((text, at) =>
      wrap(safeText(text), at === 0 ? label(name) : ' '.repeat(12), width, all ? Infinity : SHOWN.linesOfNote),
    );
  };
  const files = source.files.map(safeText);
  const total = files.length > 1 ? `${files.length}: ` : '';
  const counts = Object.entries(read).map(([things, count]) => `${things} ${count}`);
  return [
    `${colors.bold(kind)}, ${colors[COLORS[extent]](EXTENTS[extent])}`,
    ...(all ? field('Files', files) : [label('Files') + total + listWithin(files, width - 12 - total.length)]),
    ...field('Read', [counts.join(', ') || 'nothing']),
    ...field('Missing', gaps),
    ...field('Unmapped', unmapped),
  ];
}
