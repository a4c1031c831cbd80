import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameOf } from '../../cli/commands';
import { bgstm } from '../support/cli';
import { ROOT } from '../support/scratch';
import { ALL_COMMANDS, commandReference } from './command-reference';

/** The manual lists what is stable. `bgstm rules` shows the rest. */
async function stableRelations() {
  const { stdout } = await bgstm(['rules', '--stock', '--format', 'markdown']);
  return stdout.replace(
    /(?<=^## Other relations\n\n)[^]*?(?=\n^## )/m,
    '`bgstm rules` lists the others, which may change between versions.\n',
  );
}

test.each([
  ['docs/reference/commands.md', commandReference],
  ['docs/rules/relations.md', stableRelations],
])('%s is current; if not: UPDATE_DOCS=1 npx jest spec/docs/command-reference', async (page, write) => {
  const text = await write();
  if (process.env.UPDATE_DOCS) writeFileSync(join(ROOT, page), text);
  expect(readFileSync(join(ROOT, page), 'utf8')).toBe(text);
});

test.each(ALL_COMMANDS)('the reference describes every visible flag of %s', (usage, _summary, load) => {
  const sections = commandReference().split(/^## /m);
  const text = sections.filter((each) => [nameOf(usage), 'Shared flags'].includes(each.split('\n')[0])).join('');
  const visible = Object.entries(load().default.flags).filter(([, flag]) => !flag.hidden);
  expect(visible.filter(([name]) => !new RegExp(`^- \`(-\\w, )?--${name}[\`= ]`, 'm').test(text))).toEqual([]);
});

test('a shared flag is described once', () => {
  expect(commandReference().match(/^- `--rules=/gm)).toHaveLength(1);
});

test.each(ALL_COMMANDS)('the examples of %s use only its flags', (_usage, _summary, load) => {
  const { flags, examples } = load().default;
  const used = examples.flatMap(([line]) => line.match(/(?<= --)[\w-]+/g) ?? []);
  expect(used.filter((name) => !(name in flags))).toEqual([]);
});
