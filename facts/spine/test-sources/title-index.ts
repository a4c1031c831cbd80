import { groupBy } from '../../lists';
import { type Declaration, declarationsIn, fillsIn, plainTitle } from './declarations';
import { TEST_PATH } from './file-finder';

export interface TitledTest {
  readonly test: string;
  readonly suite: string;
  readonly title: string;
  /** Under the name that it has in the candidate, if it was renamed. */
  readonly file?: string;
}

/** A test that a line names, and by which words. */
export interface Naming extends Declaration {
  readonly named: TitledTest;
}

/** As `test_pay[visa]`, `pays(String)[1]`, `TestPay/visa` or `shop::tests::pays`. */
const FUNCTION_TITLE = /^(?:\w+::)*([\p{L}\p{N}_]+)([[(/].*)?$/su;
const GENERATED = /\b(?:0x)?[\da-f]*\d[\da-f]*(?:-[\da-f]{4,})*\b|\d+/gi;
const PROSE = /\.(?:md|mdx|rst|txt|adoc|html|json|snap|xml|lock)$/i;
/** With fewer fixed letters, a template fits titles that it did not make. */
const LEAST_FIXED = 8;

export function stemOf(title: string): string {
  const [, name, parameters] = FUNCTION_TITLE.exec(title) ?? [];
  if (name === undefined) return title.replace(GENERATED, '#');
  return parameters ? `${title.slice(0, -parameters.length)}#` : title;
}

/** Finds the tests that a line of source names. */
export class TitleIndex {
  private readonly byName = new Map<string, TitledTest[]>();
  private readonly byFile: ReadonlyMap<string, TitledTest[]>;

  constructor(tests: readonly TitledTest[]) {
    this.byFile = groupBy(tests, ({ file = '' }) => file);
    for (const test of tests) {
      for (const name of new Set(namesOf(test))) {
        const known = this.byName.get(name);
        if (known) known.push(test);
        else this.byName.set(name, [test]);
      }
    }
  }

  /** Whether a line of that file could name a test at all. */
  reads(file: string): boolean {
    return this.byFile.has(file) || (!PROSE.test(file) && (this.byFile.has('') || TEST_PATH.test(file)));
  }

  namedIn(file: string, line: string): Naming[] {
    return declarationsIn(line).flatMap((declaration) =>
      this.fitting(declaration, file)
        .filter((named) => this.isMeant(declaration, file, named))
        .map((named) => ({ ...declaration, named })),
    );
  }

  private fitting({ kind, pieces }: Declaration, file: string): readonly TitledTest[] {
    if (pieces.length > 1) {
      if (pieces.join('').trim().length < LEAST_FIXED) return [];
      const near = [...(this.byFile.get(file) ?? []), ...(this.byFile.get('') ?? [])];
      return near.filter((test) => ownTitles(test).some((title) => fillsIn(pieces, title)));
    }
    const [name] = pieces;
    if (kind === 'function' || kind === 'group') return this.byName.get(`${kind} ${name}`) ?? [];
    // Go writes each space in a subtest's name as an underscore.
    return [`title ${name}`, `subtest ${name.replaceAll(' ', '_')}`].flatMap((key) => this.byName.get(key) ?? []);
  }

  /** The further a line is from a test's own file, the more plainly it must be a test's declaration. */
  private isMeant({ kind, pieces: [name] }: Declaration, file: string, named: TitledTest): boolean {
    const isSentence = name.split(' ').length >= 3;
    if (named.file === file) return kind !== 'text' || isSentence || FUNCTION_TITLE.exec(named.title)?.[2]?.[0] === '/';
    // A helper may declare tests for the files that call it.
    if (named.file !== undefined) return kind === 'title' && isSentence && !this.byFile.has(file);
    if (kind === 'function') return TEST_PATH.test(file) || TEST_PATH.test(name) || file.endsWith('.rs');
    return kind !== 'text' || (isSentence && TEST_PATH.test(file));
  }
}

function namesOf(test: TitledTest): string[] {
  const [, name = test.title.replace(/\(\)$/, ''), parameters = ''] = FUNCTION_TITLE.exec(test.title) ?? [];
  const subtests = parameters.startsWith('/') ? [parameters.slice(1), ...parameters.slice(1).split('/')] : [];
  return [
    `function ${name}`,
    ...ownTitles(test).map((title) => `title ${title}`),
    ...subtests.map((subtest) => `subtest ${subtest.replace(/#\d+$/, '')}`),
    // Where the file is known, any change to it is known too.
    ...(test.file === undefined ? test.suite.split(' > ').map((group) => `group ${plainTitle(group)}`) : []),
  ];
}

/** jest-junit joins the groups and the title with spaces, so the title is some end of what follows the first group. */
function ownTitles({ suite, title }: TitledTest): string[] {
  const whole = plainTitle(title);
  if (suite === '' || !title.startsWith(`${suite} `)) return [whole];
  const words = plainTitle(title.slice(suite.length)).split(' ');
  return [whole, words.join(' '), ...words.slice(1, -1).map((_word, at) => words.slice(at + 1).join(' '))];
}
