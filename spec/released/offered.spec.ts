import { join } from 'node:path';
import ts from 'typescript';
import { spawnNode } from '../support/cli';
import { ROOT } from '../support/scratch';
import { bgstm, manifest, stored } from './release';

const { entries, files } = stored('exports.json');

describe('the library of 0.1.0', () => {
  const LOAD = `
    const load = require('node:module').createRequire(process.cwd() + '/package.json');
    const [entries, files] = JSON.parse(process.argv[1]);
    const describe = (value) => ({ is: typeof value, name: value?.name, columns: value?.columns });
    const exported = (entry) => Object.fromEntries(Object.entries(load(entry)).map(([key, value]) => [key, describe(value)]));
    console.log(JSON.stringify({
      entries: Object.fromEntries(entries.map((entry) => [entry, exported(entry)])),
      files: files.filter((file) => { try { return load(file); } catch { return false; } }),
    }));`;
  const names = Object.keys(entries);
  const typesOf = (entry) => join(ROOT, manifest.exports[entry.replace('bgstm', '.')].types);
  let today, program;

  beforeAll(() => {
    const { stdout, stderr } = spawnNode(['-e', LOAD, JSON.stringify([names, files])]);
    expect(stderr).toBe('');
    today = JSON.parse(stdout);
    program = ts.createProgram(names.map(typesOf), { types: [], noLib: true, module: ts.ModuleKind.Node16 });
  });

  test.each(names)('%s exports its values', (entry) => {
    const kinds = Object.keys(entries[entry].values).map((name) => [name, today.entries[entry][name]?.is]);
    expect(Object.fromEntries(kinds)).toEqual(entries[entry].values);
  });

  test.each(names)('%s declares its types', (entry) => {
    const checker = program.getTypeChecker();
    const module = checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry)));
    const declared = checker.getExportsOfModule(module).map(({ name }) => name);
    expect(entries[entry].declared.filter((name) => !declared.includes(name))).toEqual([]);
  });

  test('the schemas load by their names', () => {
    expect(today.files).toEqual(files);
  });

  // A vocabulary may grow. Columns may not, because rules give them by position.
  const column = ({ name, type, base, vocabulary }) => ({
    name,
    type: { name: type, base, ...(vocabulary && { vocabulary: expect.arrayContaining(vocabulary) }) },
  });

  test.each(Object.entries<object>(stored('relations.json')))('%s keeps its relations', (entry, relations) => {
    for (const [key, { name, columns }] of Object.entries(relations)) {
      expect({ [key]: today.entries[entry][key] }).toMatchObject({ [key]: { name, columns: columns.map(column) } });
    }
  });
});

describe('the command line of 0.1.0', () => {
  const { flags, commands } = stored('commands.json');
  const words = (text) => text.match(/[\w-]+/g) ?? [];

  /** Reads only what any layout of help has: a flag starts an indented line, and its text runs to the next. */
  function missingFlags(help, released) {
    const paragraphs = help.split(/\n(?= {1,8}-)|\n\n/);
    return released.flatMap(({ name, alias, choices = [] }) => {
      const spellings = (text) => words(/^ +(?:-[\w-]+,? *)+/.exec(text)?.[0] ?? '');
      const text = paragraphs.find((each) => spellings(each).includes(name));
      if (text === undefined) return [name];
      return [
        ...(alias && !spellings(text).includes(alias) ? [alias] : []),
        ...choices.filter((choice) => !words(text).includes(choice)).map((choice) => `${name} ${choice}`),
      ];
    });
  }

  test('the help lists its commands and flags', () => {
    const { code, stdout } = bgstm(['--help']);
    const listed = [...stdout.matchAll(/^ +(?:bgstm )?(\w+)/gm)].map(([, name]) => name);
    expect(code).toBe(0);
    expect(Object.keys(commands).filter((name) => !listed.includes(name))).toEqual([]);
    expect(missingFlags(stdout, flags)).toEqual([]);
  });

  test.each(Object.keys(commands))('%s takes its positionals and flags', (command) => {
    const { code, stdout } = bgstm([command, '--help']);
    expect(code).toBe(0);
    expect(missingFlags(stdout, commands[command].flags)).toEqual([]);

    const usage = stdout.split('\n').find((line) => line.includes(`bgstm ${command}`)) ?? '';
    const taken = [...usage.matchAll(/([<[])(?!options)[\w|-]+(\.\.)?/g)];
    const { positionals } = commands[command];
    expect(usage).not.toBe('');
    expect(taken.length).toBeGreaterThanOrEqual(positionals.length);
    taken.forEach(([, bracket, dots], at) => {
      const { required = false, variadic = false, choices = [] } = positionals[at] ?? {};
      if (!required) expect(bracket).toBe('[');
      if (variadic) expect(dots).toBe('..');
      expect(words(stdout)).toEqual(expect.arrayContaining(choices));
    });
  });
});
