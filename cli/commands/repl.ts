import { command } from '../command';
import { openProjectOf, PROJECT_FLAGS } from '../flags/project-flags';
import { converse } from '../repl/converse';
import { Session } from '../repl/session';

export default command({
  flags: PROJECT_FLAGS,
  examples: [
    ['bgstm repl', 'Load the project once, then ask; type help'],
    ['bgstm repl < questions.txt', 'Answer a script, without prompts'],
  ],
  epilogue: 'Exits with 0, or with 3 when an entry of piped input was refused.',
  run(options, io) {
    return converse(new Session(() => openProjectOf(options, io, 'Evaluating')), io);
  },
});
