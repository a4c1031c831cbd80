import { COMMANDS } from '../../cli/commands';
import { run } from '../../cli/run';
import { version } from '../../package.json';
import { bgstm, ROOT } from '../support/cli';

test('--version prints the version', async () => {
  expect(await bgstm(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each(COMMANDS.map(([usage]) => usage.split(' ')[0]))(
  '%s is in the help, and has help with examples',
  async (name) => {
    expect((await bgstm(['--help'])).stdout).toContain(`bgstm ${name}`);
    const { code, stdout } = await bgstm([name, '--help']);
    expect(code).toBe(0);
    expect(stdout).toContain(`Examples:\n  bgstm ${name}`);
  },
);

test.each([[[]], [['check']], [['parity']], [['parity', 'init']]])('help %j is --help', async (words) => {
  expect(await bgstm(['help', ...words])).toEqual({ ...(await bgstm([...words, '--help'])), code: 0 });
});

test.each([
  ['no command', [], 'Commands:'],
  ['a misspelt command', ['chek'], 'Did you mean "check"?'],
  ['no command of a group', ['parity'], 'bgstm parity approve <adapter>'],
  ['a misspelt command of a group', ['parity', 'aprove'], 'Did you mean "approve"?'],
  ["a flag of another of the group's commands", ['parity', 'init', '--reviewer=a'], 'Run "bgstm parity init --help"'],
  ['a flag before a group', ['--project=a', 'parity', 'ledger'], 'Write: bgstm parity <command> [options]'],
  ['a misspelt flag', ['check', '--fromat', 'json'], 'Did you mean "--format"?'],
  ['--version after a command', ['check', '--version', '2.0'], 'Unknown argument: version.'],
  ['a stray argument', ['check', 'here'], 'Unknown argument: here.'],
  ['an argument after --', ['check', '--', 'here'], 'Nothing is read after "--"'],
  ['a missing argument', ['explain'], 'An argument is missing.'],
  ['an unknown format', ['check', '--format', 'pdf'], /--format takes one of "text", "json".*, not "pdf"\./],
  ['a repeated flag', ['check', '--candidate', 'a', '--candidate', 'b'], '--candidate is given 2 times.'],
  ['an empty flag', ['check', '--candidate', ''], '--candidate is empty.'],
  ['a flag that ends in =', ['check', '--project='], '--project'],
  ['a flag without its value', ['check', '--format'], '--format needs a value.'],
  ['a negated flag', ['check', '--no-project'], 'Unknown argument: no-project.'],
  ['a dotted flag', ['check', '--project.a', 'b'], 'Unknown argument: project.a.'],
  ['a value that starts with a dash', ['check', '--candidate', '-x'], 'is written --candidate=VALUE.'],
  ['a switch with a value that is not true', ['verify', 'b', '--require-stock=yes'], `--require-stock can't be "yes".`],
  ['a flag named like a method', ['check', '--constructor'], 'Unknown argument: constructor.'],
  ["a flag of the parser's own", ['check', '--get-yargs-completions'], 'Unknown argument: get-yargs-completions.'],
  ['a stray argument that reads "help"', ['check', 'help'], 'Unknown argument: help.'],
  ['a test that is named "help"', ['reconcile', 'help', '--outcome=pass', '--by=a', '--reason=b'], 'the test "help"'],
  ['an empty argument', ['lint', ''], 'An argument is empty'],
  ['a project beside --stock', ['lint', '--stock', '--project', 'a'], 'Leave out --stock or --project.'],
  [
    'a flag of trial packet on trial score',
    ['trial', 'score', 'a', 'b', '--rules', 'c'],
    '--rules is for trial packet.',
  ],
  ['a limit of zero', ['query', 'stale', '--limit', '0'], 'Give a whole number from 1 up.'],
  ['proofs in CSV', ['query', 'stale', '--explain', '--format', 'csv'], 'CSV has no place for proofs.'],
  ['bad usage beside --exit-zero', ['check', '--exit-zero', '--nonsense'], 'Unknown argument: nonsense.'],
  ['bad input beside --exit-zero', ['check', '--exit-zero', '--project', 'nowhere'], 'nowhere'],
])('%s exits 3', async (_name, args, message) => {
  const { code, stdout, stderr } = await bgstm(args);
  expect({ code, stdout }).toEqual({ code: 3, stdout: '' });
  expect(stderr).toMatch(message);
});

test('a fault of ours exits 4, even with --exit-zero', async () => {
  let stderr = '';
  const broken = () => {
    throw new TypeError('broken');
  };
  const io = { cwd: ROOT, env: {}, stdout: { write: broken }, stderr: { write: (text: string) => (stderr += text) } };
  expect(await run(['check', '--exit-zero'], io)).toBe(4);
  expect(stderr).toMatch(/^internal error: .*\nTypeError: broken/);
});
