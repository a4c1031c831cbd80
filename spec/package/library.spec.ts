import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from '../../rules';
import { PACK_NAMES } from '../../rules/packs';
import { EXAMPLE, ROOT } from '../support/scratch';

const page = (name: string) => readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8');

test('the manual names every export', () => {
  const words = new Set(`${page('reference/library')}${page('rules/language')}`.match(/(?<=`)\w+/g));
  expect(Object.keys(library).filter((name) => !words.has(name))).toEqual([]);
});

test.each(PACK_NAMES)('bgstm/%s exports only column types, and relations by their names in camel case', (pack) => {
  const exported = Object.entries<object>(require(`../../rules/${pack}`));
  const camel = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const isMeant = ([key, value]: [string, object]) =>
    'base' in Object(value) || (typeof value === 'function' && 'columns' in value && key === camel(value.name));
  expect(exported.filter((each) => !isMeant(each)).map(([key]) => key)).toEqual([]);
});

describe('assess', () => {
  test.each<[string, unknown, RegExp]>([
    ['a path in place of options', EXAMPLE, /takes an object of options/],
    ['a URL in place of options', new URL('file:///release'), /takes an object of options/],
    ['null', null, /takes an object of options/],
    ['a misspelt option', { as_of: '2026-10-01' }, /no option as_of\. Did you mean "asOf"/],
    ['a date as a time', { asOf: new Date(0) }, /asOf must be text/],
    ['one path as a list', { rules: 'mine.dl' }, /rules must be a list of paths/],
    ['one fact as a list', { assume: 'secondary("T")' }, /assume must be a list of facts/],
    ['an unknown engine', { engine: 'souffle' }, /engine must be "native" or "datalogui"/],
    ['all wrong options at once', { candidate: 1234567, maxRounds: 0 }, /candidate must.*\n.*maxRounds must/],
  ])('refuses %s', (_name, options, message) => {
    expect(() => library.assess(options as library.AssessOptions)).toThrow(message);
  });

  test('takes an undefined option as left out', () => {
    expect(library.assess({ project: EXAMPLE, candidate: undefined })).toEqual(library.assess({ project: EXAMPLE }));
  });
});
