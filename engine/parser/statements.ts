import { isPackaged } from '../language/names';
import { didYouMean, refuse } from '../problems';
import type { Cursor } from './cursor';
import type { Diagnostics } from './diagnostics';
import { FormulaParser } from './formula-parser';
import type { Annotation, ClauseStatement, DirectiveOptions, Name, Parameter, Statement } from './parse-tree';
import { ANNOTATIONS, DIRECTIVES } from './tokenizer';
import { refuseFeature, UNSUPPORTED_DIRECTIVES } from './unsupported';

/** These choose how Soufflé stores or optimises a relation, and leave its tuples as they are. */
const HARMLESS_QUALIFIERS = [
  'btree',
  'btree_delete',
  'brie',
  'inline',
  'no_inline',
  'magic',
  'no_magic',
  'overridable',
];
/** These choose how Soufflé optimises, checks or warns, and leave every tuple and file as it is. */
const HARMLESS_PRAGMAS = [
  'jobs',
  'legacy',
  'magic-transform',
  'magic-transform-exclude',
  'inline-exclude',
  'disable-transformers',
  'RamSIPS',
  'SIPS',
  'no-warn',
  'suppress-warnings',
  'verbose',
];
const DIRECTIONS = ['input', 'output', 'printsize'] as const;
const DEFAULT_OPTIONS: DirectiveOptions = { io: 'file', headers: false };
const DECLARE = 'Write .decl name(column: type, …).';
const DEFINE = 'Write .type Name <: symbol, or .type Name = A | B.';

/** Reads every statement that can be read, and goes on after each that cannot. */
export function parseStatements(cursor: Cursor, problems: Diagnostics): Statement[] {
  const statements: Statement[] = [];
  while (cursor.peek().kind !== 'end' && !problems.isFull) {
    const start = cursor.position;
    const read = problems.attempt(() => statement(cursor)) ?? recover(cursor, start);
    for (const each of read) statements.push(each);
  }
  return statements;
}

function statement(cursor: Cursor): Statement[] {
  const { kind, text, comment } = cursor.peek();
  const location = cursor.locate();
  const misspelt = cursor.written(/\.\w+/y);
  if (kind !== 'directive' && misspelt) {
    const remedy = didYouMean(misspelt, DIRECTIVES, `The directives are ${DIRECTIVES.join(', ')}.`);
    refuse(`${misspelt} is not a directive.`, remedy, location);
  }
  if (text === '@' && (cursor.sees('[', 1) || cursor.sees('!', 1))) refuseFeature('annotations', '@[…]', location);
  if (kind !== 'directive') return [clause(cursor)];
  const feature = UNSUPPORTED_DIRECTIVES.get(text);
  if (feature) refuseFeature(feature, text, location);
  cursor.next();
  if (text === '.decl') return relations(cursor, comment);
  if (ANNOTATIONS.includes(text)) return [parseAnnotation(cursor, text)];
  if (text === '.plan') return skipPlan(cursor);
  if (text === '.pragma') return [pragma(cursor)];
  const direction = DIRECTIONS.find((each) => text === `.${each}`);
  return direction ? directives(cursor, direction) : [type(cursor, text === '.number_type' ? 'number' : 'symbol')];
}

function clause(cursor: Cursor): ClauseStatement {
  const parser = new FormulaParser(cursor);
  const location = cursor.locate();
  const heads = cursor.separated(',', () => parser.call());
  if (cursor.sees('<=')) refuseFeature('subsumption', '<=', cursor.locate());
  if (heads.length === 1 && cursor.accept('.'))
    return { kind: 'clause', heads, body: { kind: 'and', operands: [] }, location };
  cursor.expect(':-', 'Write a fact as head. and a rule as head :- body.', heads.length === 1 ? '"." or ":-"' : '":-"');
  const body = parser.formula();
  cursor.expect('.', 'Put commas between premises, and end the rule with a full stop.', '"," or "."');
  return { kind: 'clause', heads, body, location };
}

function relations(cursor: Cursor, sentence: string | undefined): Statement[] {
  const names = cursor.separated(',', () => unqualified(cursor, 'the name of a relation', DECLARE));
  if (cursor.sees('debug_delta', 1) && cursor.sees('=')) refuseFeature('deltas', 'debug_delta', cursor.locate());
  const columns = cursor.list(() => {
    const column = cursor.name('the name of a column', DECLARE);
    cursor.expect(':', DECLARE);
    const type = unqualified(cursor, 'a type', DECLARE);
    if (cursor.sees('<') && cursor.sees('>', 1)) refuseFeature('lattices', `${type.name}<>`, type.location);
    return { ...column, type };
  }, DECLARE);
  const given = qualifiers(cursor);
  // Old programs have qualifiers in place of these directives.
  const directions = DIRECTIONS.filter((each) => given.has(each));
  return names.flatMap((name): Statement[] => [
    { kind: 'relation', ...name, columns, sentence, isInline: given.has('inline') },
    ...directions.map((kind) => ({ kind, ...name, options: DEFAULT_OPTIONS })),
  ]);
}

/** A name with a dot in it belongs to a component, unless `.input` fills a package's relation by it. */
function unqualified(cursor: Cursor, expected: string, remedy: string): Name {
  const isDotted =
    cursor.sees('.', 1) ||
    (isPackaged({ name: cursor.peek().text }) && cursor.peek().kind === 'name' && !cursor.sees('.input', -1));
  const qualified = isDotted ? cursor.written(/[\w?]+(?:\.[\w?]+)+/y) : undefined;
  return qualified ? refuseFeature('components', qualified, cursor.locate()) : cursor.name(expected, remedy);
}

/** A name before a parenthesis starts the next clause. */
function qualifiers(cursor: Cursor): Set<string> {
  const found = new Set<string>();
  while (cursor.peek().kind === 'name' && !cursor.sees('(', 1) && !cursor.sees('.', 1)) {
    const { name, location } = cursor.name('a qualifier', DECLARE);
    if (name === 'eqrel') refuseFeature('eqrel', name, location);
    if (name === 'choice') refuseFeature('choice', 'choice-domain', location);
    const known = [...HARMLESS_QUALIFIERS, ...DIRECTIONS];
    if (!known.includes(name)) refuse(`${name} is not a qualifier.`, didYouMean(name, known, 'Remove it.'), location);
    found.add(name);
  }
  return found;
}

function type(cursor: Cursor, implied: string): Statement {
  const declared = cursor.name('the name of a type', DEFINE);
  const member = (): Name => {
    if (cursor.sees('[')) refuseFeature('records', declared.name, cursor.locate());
    if (cursor.sees('{', 1)) refuseFeature('algebraic', declared.name, cursor.locate());
    return unqualified(cursor, 'a type', DEFINE);
  };
  if (cursor.accept('=')) return { kind: 'type', ...declared, isSubtype: false, of: cursor.separated('|', member) };
  const parent = cursor.accept('<:') ? member() : { ...declared, name: implied };
  return { kind: 'type', ...declared, isSubtype: true, of: [parent] };
}

function directives(cursor: Cursor, kind: (typeof DIRECTIONS)[number]): Statement[] {
  const remedy = `Write .${kind} name, or .${kind} name(filename="…").`;
  const names = cursor.separated(',', () => unqualified(cursor, 'the name of a relation', remedy));
  const given = cursor.sees('(') ? cursor.list(() => option(cursor, remedy), remedy) : [];
  const options = given.reduce<DirectiveOptions>((all, each) => ({ ...all, ...each }), DEFAULT_OPTIONS);
  return names.map((name) => ({ kind, ...name, options }));
}

function option(cursor: Cursor, remedy: string): Partial<DirectiveOptions> {
  const { name, location } = cursor.name('a parameter', remedy);
  cursor.expect('=', remedy);
  if (cursor.peek().kind !== 'name' && cursor.peek().kind !== 'constant') cursor.fail('a value', remedy);
  const token = cursor.next();
  const value = String(token.value ?? token.text);
  if (name === 'IO' && (value === 'file' || value === 'stdin' || value === 'stdout')) return { io: value };
  if (name === 'filename' || name === 'delimiter') {
    return value === ''
      ? refuse(`The ${name} is empty.`, 'Give one, or leave the parameter out.', location)
      : { [name]: value };
  }
  if (name === 'headers' || name === 'rfc4180') {
    if (value !== 'true' && value !== 'false')
      refuse(`${name} cannot be ${token.text}.`, 'Write true or false.', location);
    return { [name]: value === 'true' };
  }
  if (name === 'columns') {
    if (!/^\d+(?::\d+)*$/.test(value))
      refuse(`columns cannot be ${token.text}.`, 'Number the fields from 0, as in columns="2:0".', location);
    return { columns: value.split(':').map(Number) };
  }
  if (name === 'compress' && value === 'false') return {};
  return refuseFeature('io', `${name}=${token.text}`, location);
}

/** The engine orders joins itself. */
function skipPlan(cursor: Cursor): Statement[] {
  const remedy = 'Write .plan 0: (2, 1), or remove it.';
  const number = () => (typeof cursor.peek().value === 'number' ? cursor.next() : cursor.fail('a number', remedy));
  cursor.separated(',', () => {
    number();
    cursor.expect(':', remedy);
    cursor.list(number, remedy);
  });
  return [];
}

function pragma(cursor: Cursor): Statement {
  const seesText = () => cursor.peek().kind === 'constant' && typeof cursor.peek().value === 'string';
  if (!seesText()) cursor.fail('a name in quotes', 'Write .pragma "name" "value", or remove it.');
  const { text, value } = cursor.peek();
  if (!HARMLESS_PRAGMAS.includes(String(value))) refuseFeature('pragmas', text, cursor.locate());
  const location = cursor.locate(cursor.next());
  if (seesText()) cursor.next();
  return { kind: 'pragma', name: String(value), location };
}

/** Moves past a statement that could not be read, and returns stand-ins for the names that it declares. */
function recover(cursor: Cursor, start: number): Statement[] {
  const failedAt = cursor.position;
  cursor.position = start;
  const first = cursor.next();
  const standIns = first.text === '.decl' || first.text === '.type' ? standInsFor(cursor, first.text) : [];
  cursor.position = Math.max(failedAt, start + 1);
  if (first.text === '.comp') skipComponent(cursor);
  else if (first.text.startsWith('#')) skipContinuedLines(cursor);
  else skipToNextStatement(cursor);
  return standIns;
}

function standInsFor(cursor: Cursor, directive: string): Statement[] {
  const standIns: Statement[] = [];
  while (cursor.peek().kind === 'name' && !cursor.written(/[\w?]+\.[\w?]/y)) {
    const name = cursor.name('a name', DECLARE);
    standIns.push(
      directive === '.decl' ? { kind: 'relation', ...name } : { kind: 'type', ...name, isSubtype: false, of: [] },
    );
    if (!cursor.accept(',')) break;
  }
  return standIns;
}

function skipComponent(cursor: Cursor): void {
  for (let depth = 0; cursor.peek().kind !== 'end';) {
    const { text } = cursor.next();
    if (text === '{') depth += 1;
    if (text === '}' && --depth <= 0) return;
  }
}

/** A macro goes on for as long as its lines end in a backslash. */
function skipContinuedLines(cursor: Cursor): void {
  while (cursor.peek(-1).text.endsWith('\\') && cursor.peek().line === cursor.peek(-1).line + 1) {
    const { line } = cursor.peek();
    while (cursor.peek().line === line && cursor.peek().kind !== 'end') cursor.next();
  }
}

/** A statement starts at a directive, after a full stop, or at an unindented atom that continues no rule. */
function skipToNextStatement(cursor: Cursor): void {
  for (;;) {
    const { kind, column } = cursor.peek();
    if (kind === 'end' || kind === 'directive') return;
    const continues = [',', ';', ':-', '(', '{'].includes(cursor.peek(-1).text);
    if (kind === 'name' && column === 1 && cursor.sees('(', 1) && !continues) return;
    const qualifies = cursor.peek(-1).kind === 'name' && cursor.written(/\.\w/y);
    if (cursor.next().text === '.' && !qualifies) return;
  }
}

/** Reads what follows a directive whose meaning is the caller's: `"name"(key=value, key=value(key=value))`. */
function parseAnnotation(cursor: Cursor, directive: string): Annotation {
  const remedy = `Write ${directive} "name"(parameter=value, …), with quotes round any text that is not one word.`;

  function word(expected: string): Name {
    const { kind, text, value } = cursor.peek();
    if (kind !== 'name' && kind !== 'constant') cursor.fail(expected, remedy);
    return { name: String(value ?? text), location: cursor.locate(cursor.next()) };
  }

  function parameter(mayNest: boolean): Parameter {
    const key = cursor.name('a parameter', remedy);
    cursor.expect('=', remedy);
    const value = word('a value');
    return {
      ...key,
      value,
      parameters: mayNest && cursor.sees('(') ? cursor.list(() => parameter(false), remedy) : [],
    };
  }

  return { kind: 'annotation', directive, ...word('a name'), parameters: cursor.list(() => parameter(true), remedy) };
}
