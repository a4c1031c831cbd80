export interface FileStep {
  readonly file: string;
  readonly content: string;
  readonly append: boolean;
}

export interface CommandStep {
  readonly command: string;
  /** The lines shown beneath it, if any. */
  readonly output: string[];
  readonly exitCodes: readonly number[];
}

export interface Page {
  readonly start?: string;
  readonly steps: readonly (FileStep | CommandStep)[];
}

const FENCE = /^( *)(`{3,})(.*)\n([^]*?)^\1\2 *$/gm;
const SHELLS = ['', 'sh', 'bash', 'shell', 'console'];
const OURS = /^(\w+=\S* )*(npx )?bgstm( |$)/;
const VERDICTS = [0, 1, 2];

export function parsePage(markdown: string): Page {
  const steps = [...markdown.matchAll(FENCE)].flatMap(([, indent, , info, body]) =>
    stepsOfBlock(info, body.replace(new RegExp(`^${indent}`, 'gm'), '')),
  );
  return { start: /<!-- start: (\S+) -->/.exec(markdown)?.[1], steps };
}

function stepsOfBlock(info: string, body: string): Page['steps'] {
  const [language, ...words] = info.trim().split(/\s+/);
  const setting = (name: string) => words.find((word) => word.startsWith(`${name}=`))?.slice(name.length + 1);
  const file = setting('file') ?? setting('append');
  if (file) return [{ file, content: body, append: setting('file') === undefined }];
  if (!SHELLS.includes(language)) return [];

  const exit = setting('exit');
  const commands: CommandStep[] = [];
  for (const line of body.replaceAll('\\\n', '').trimEnd().split('\n')) {
    if (language === 'console' && !line.startsWith('$ ')) commands.at(-1)?.output.push(line);
    else {
      const command = line.replace(/^\$ /, '').trim();
      const exitCodes = !OURS.test(command) ? [0] : exit ? [Number(exit)] : VERDICTS;
      commands.push({ command, output: [], exitCodes });
    }
  }
  return commands.filter(({ command }) => OURS.test(command) || words.includes('setup'));
}

/** Whether the lines shown are the lines printed, where `...` stands for any number of them. */
export function showsOutput(shown: readonly string[], printed: string): boolean {
  const linesOf = (text: string) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => `${line.trimEnd()}\n`);
  const pattern = linesOf(shown.join('\n')).map((line) =>
    line.trim() === '...' ? '(?:.*\\n)*?' : line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );
  return new RegExp(`^${pattern.join('')}$`).test(linesOf(printed).join(''));
}
