import { dirname } from 'node:path';
import { findProject } from '../../facts/spine/project/find-project';
import { loadProject } from '../../facts/spine/project/load-project';
import type { SourceSummary } from '../../facts/spine/project/read-sources';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { PROJECT_FLAGS } from '../flags/project-flags';
import { print } from '../io';
import { withSourceLines } from '../text/source-line';
import { terminalOf } from '../text/terminal';
import { SOURCE_FORMATS } from './source-list';

export default command({
  flags: {
    format: formatFlag(Object.keys(SOURCE_FORMATS)),
    all: { type: 'boolean', describe: 'List every file and note, however many there are' },
    project: PROJECT_FLAGS.project,
    candidate: PROJECT_FLAGS.candidate,
  },
  examples: [
    ['bgstm sources', 'Show what each source gave'],
    ['bgstm sources --format json', 'The same, for a program'],
  ],
  epilogue: 'It exits 0 if every source can be read, even in part, and 3 if not. Only "bgstm check" gates.',
  run({ format, all = false, project, candidate }, io) {
    const file = findProject(project, io.cwd);
    const folder = () => dirname(file);
    const { sources } = withSourceLines(folder, () => loadProject(file, { candidate, records: false }));
    print(
      io.stdout,
      SOURCE_FORMATS[format]()({ sources: sources.map(withRunGaps), all }, terminalOf(io.stdout, io.env)),
    );
    return EXIT.holds;
  },
});

function withRunGaps(source: SourceSummary): SourceSummary {
  const { gaps = [], runGaps = [] } = source;
  return { ...source, gaps: [...new Set([...gaps, ...runGaps])] };
}
