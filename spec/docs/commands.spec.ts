/*
 * Runs every `bgstm …` or `npx bgstm …` line in the shell blocks (sh, bash, console, or no language) of README.md
 * and docs/. Each page gets a fresh copy of the checkout example, and its blocks run there in order, through bash.
 *
 *   ```sh                    each command must exit with a verdict: 0, 1 or 2
 *   ```sh exit=3             each must exit with that code
 *   ```sh setup              the block's other commands run too, and must succeed; a `cd` or an `export` lasts
 *   ```console               commands follow `$ `; the lines beneath one, if any, must be what it prints on
 *                            standard output and error, where a line of `...` skips any number of lines
 *   ```ts file=rules/a.ts    the block is written to that file; `append=bgstm.yaml` adds it to the end of one
 *   <!-- start: FOLDER -->   the page starts from a copy of that folder of the repository, or from `empty`
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { shellWord } from '../../cli/text/phrases';
import { EXAMPLE, MAIN, ROOT, scratch, scratchCopy, writeFiles } from '../support/cli';
import { parsePage, showsOutput, type CommandStep } from './page';
import { PAGES } from './pages';

const PRELUDE = `exec 2>&1; set -o pipefail
bgstm() { ${shellWord(process.execPath)} ${shellWord(MAIN)} "$@"; }
npx() { "$@"; }`;

const pages = PAGES.map(({ name, text }) => ({ name, ...parsePage(text) })).filter(({ steps }) =>
  steps.some((step) => 'command' in step),
);

test.each(pages)('the commands of $name work as shown', ({ start, steps }) => {
  let cwd = start === 'empty' ? scratch() : scratchCopy(start ? join(ROOT, start) : EXAMPLE);
  const env = { ...process.env };
  for (const step of steps) {
    if ('file' in step) {
      if (step.append) appendFileSync(join(cwd, step.file), step.content);
      else writeFiles(cwd, { [step.file]: step.content });
    } else if (/^cd \S+$/.test(step.command)) cwd = resolve(cwd, step.command.slice('cd '.length));
    else if (step.command.startsWith('export ')) Object.assign(env, exported(step.command));
    else runCommand(step, cwd, env);
  }
});

function exported(command: string): NodeJS.ProcessEnv {
  const [name] = command.slice('export '.length).split('=');
  return { [name]: execFileSync('bash', ['-c', `${command}; printf %s "$${name}"`], { encoding: 'utf8' }) };
}

function runCommand({ command, output, exitCodes }: CommandStep, cwd: string, env: NodeJS.ProcessEnv): void {
  const { status, stdout } = spawnSync('bash', ['-c', `${PRELUDE}\n${command}`], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!exitCodes.some((code) => code === status)) throw new Error(`${command} exited ${status}:\n${stdout}`);
  if (output.join('') !== '' && !showsOutput(output, stdout)) {
    expect(`$ ${command}\n${stdout}`).toBe(`$ ${command}\n${output.join('\n')}\n`);
  }
}

describe('the convention', () => {
  test('takes files, our commands and their output from a page', () => {
    const blocks = [
      'yaml file=a.yaml\nx: 1',
      'sh\nnpm ci\nnpx bgstm \\\ncheck',
      'console exit=3\n$ bgstm x\nno',
      'text\nbgstm y',
    ];
    expect(parsePage(`<!-- start: empty -->\n${blocks.map((block) => `\`\`\`${block}\n\`\`\`\n`).join('')}`)).toEqual({
      start: 'empty',
      steps: [
        { file: 'a.yaml', content: 'x: 1\n', append: false },
        { command: 'npx bgstm check', output: [], exitCodes: [0, 1, 2] },
        { command: 'bgstm x', output: ['no'], exitCodes: [3] },
      ],
    });
  });

  test.each([
    [['a', 'b', 'c'], true],
    [['a', '...'], true],
    [['...', 'b', '...', 'c'], true],
    [['a', 'b'], false],
    [['a', '.', 'c'], false],
    [['...', 'c', '...', 'a'], false],
  ])('%j matching the lines a, b, c is %s', (shown, matches) => {
    expect(showsOutput(shown, 'a\nb\nc\n')).toBe(matches);
  });
});
