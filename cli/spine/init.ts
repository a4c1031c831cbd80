import { resolve } from 'node:path';
import { copyExample, startProject } from '../../facts/spine/discovery/start-project';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { terminalOf } from '../text/terminal';
import { discoveryLines, exampleLines } from './discovery';

export default command({
  positionals: {
    folder: { type: 'string', describe: 'Folder to search and to write in; by default the current one' },
  },
  flags: {
    example: { type: 'boolean', describe: 'Copy the checkout example instead' },
  },
  examples: [
    ['bgstm init', 'Write bgstm.yaml from the reports in this folder'],
    ['bgstm init --example demo', 'Copy the example into the folder demo'],
  ],
  epilogue: 'It never overwrites a file. What it has to assume, it pins in the file and marks ASSUMED.',
  run({ folder, example }, io) {
    const root = resolve(io.cwd, folder ?? '');
    const terminal = terminalOf(io.stdout, io.env);
    const shown = root === resolve(io.cwd) ? undefined : folder;
    const lines = example
      ? exampleLines(copyExample(root), shown, terminal)
      : discoveryLines(startProject(root), shown, terminal);
    print(io.stdout, lines);
    return EXIT.holds;
  },
});
