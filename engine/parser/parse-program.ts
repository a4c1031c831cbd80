import { safetyProblems } from '../checks/safety';
import type { ColumnType } from '../language/column-types';
import { moduleOf } from '../language/modules';
import { withDeclared } from '../language/names';
import type { Clause, Relation, RuleModule } from '../language/syntax';
import { refuse, type Location } from '../problems';
import { Cursor } from './cursor';
import { castTypes, declarationsOf, declareRelations, type Declarations } from './declarations';
import { Diagnostics } from './diagnostics';
import { findRelation, Lowering, type Context } from './lowering';
import { alternativesOf } from './normal-form';
import type { Annotation, ClauseStatement, DirectiveOptions, DirectiveStatement, Statement } from './parse-tree';
import { parseStatements } from './statements';
import { unsupported, UNSUPPORTED_VALUES } from './unsupported';

/** One relation of an `.input`, `.output` or `.printsize`. */
export interface Directive extends DirectiveOptions {
  readonly relation: Relation;
  readonly location: Location;
}

export interface ParsedProgram {
  readonly module: RuleModule;
  readonly inputs: readonly Directive[];
  readonly outputs: readonly Directive[];
  readonly printSizes: readonly Directive[];
  /** Refused in a program that stands alone, with no `known` relations, as nothing would act on them. */
  readonly annotations: readonly Annotation[];
}

export interface ProgramOptions {
  /** Cited in problems. Without its folder and extension, it names the module. */
  readonly file: string;
  /** Relations that the text may use without declaring them, along with the types of their columns. */
  readonly known?: ReadonlyMap<string, Relation>;
  /** What `declareAhead` gave for this text. */
  readonly declarations?: Declarations;
}

/** Only the declarations of a text. Its faults of syntax are left for `parseProgram` to tell. */
export function declareAhead(
  text: string,
  { file, known }: ProgramOptions,
  types: ReadonlyMap<string, ColumnType>,
): Declarations {
  const ignored = new Diagnostics();
  return declarationsOf(ignored.attempt(() => parseStatements(new Cursor(text, file), ignored)) ?? [], known, types);
}

/** Reads the core of Soufflé's language. The module is not yet checked: `link` does that. */
export function parseProgram(text: string, { file, known, declarations }: ProgramOptions): ParsedProgram {
  const cursor = new Cursor(text, file);
  const problems = new Diagnostics();
  const statements = parseStatements(cursor, problems);
  const declared = declarations?.relations ?? declareRelations(statements, known, problems);
  for (const problem of declarations?.problems ?? []) problems.keep(problem);
  const relations = known && declared.size === 0 ? known : withDeclared(known, declared);
  const typeNamed = declarations?.typeNamed ?? castTypes(statements, known);
  const context: Context = { relations, problems, words: cursor.words(), isQuery: false, typeNamed };

  const clauses = statements.flatMap((statement) => {
    if (statement.kind !== 'clause' || problems.isFull) return [];
    return problems.attempt(() => clausesOf(statement, context)) ?? [];
  });
  const directives = (kind: DirectiveStatement['kind']): Directive[] =>
    statements.flatMap((statement) => {
      if (statement.kind !== kind || problems.isFull) return [];
      const relation = findRelation(statement, context);
      if (!relation) return [];
      const directive = { relation, ...statement.options, location: statement.location };
      problems.attempt(() => checkDirective(kind, directive));
      return [directive];
    });
  const [inputs, outputs, printSizes] = [directives('input'), directives('output'), directives('printsize')];
  const annotations = statements.filter((statement) => statement.kind === 'annotation');
  for (const { directive, location } of known ? [] : annotations) {
    const remedy = 'Remove it, or list the file under "rules" in a project.';
    problems.add(`${directive} is not supported in a program that runs on its own.`, remedy, location);
  }
  if (!known) reportUnsupportedValues(cursor, problems);
  problems.throwIfAny();
  refuseMacros(statements, clauses);

  const name = file.replace(/^.*[\\/]/, '').replace(/\.dl$/i, '');
  const own = [...declared.values()].filter((relation) => relation !== undefined);
  return { module: moduleOf(name, clauses, own), inputs, outputs, printSizes, annotations };
}

function reportUnsupportedValues(cursor: Cursor, problems: Diagnostics): void {
  for (const token of cursor.tokens) {
    const feature = UNSUPPORTED_VALUES.get(token.text);
    if (!feature || problems.isFull) continue;
    const { message, remedy } = unsupported(feature, token.text);
    problems.add(message, remedy, cursor.locate(token));
  }
}

/** Soufflé pastes the rules of an inline relation into their callers, so there they need not be safe on their own. */
function refuseMacros(statements: readonly Statement[], clauses: readonly Clause[]): void {
  const inline = new Set(statements.flatMap((each) => (each.kind === 'relation' && each.isInline ? each.name : [])));
  const problems = new Diagnostics();
  for (const clause of clauses) {
    const { name } = clause.head.relation;
    if (!inline.has(name) || safetyProblems(clause).length === 0) continue;
    const { message, remedy } = unsupported('macros', name);
    problems.add(message, remedy, clause.location);
  }
  problems.throwIfAny();
}

/** One clause for each head and each alternative. */
export function clausesOf({ heads, body, location }: ClauseStatement, context: Context): Clause[] {
  const alternatives = alternativesOf(body, location);
  return heads.flatMap((head) =>
    alternatives.flatMap((premises) => new Lowering(context).clause(head, premises, location) ?? []),
  );
}

/** Refuses parameters that do not suit the directive, its relation or each other. */
function checkDirective(kind: DirectiveStatement['kind'], directive: Directive): void {
  const { io, columns, delimiter = '', rfc4180, relation, location } = directive;
  if (io === (kind === 'input' ? 'stdout' : 'stdin')) {
    refuse(`.${kind} cannot use IO=${io}.`, 'Write IO=file, or leave it out.', location);
  }
  if (/[\r\n]/.test(delimiter) || (rfc4180 && delimiter.includes('"'))) {
    refuse(`The delimiter cannot be ${JSON.stringify(delimiter)}.`, 'Choose another, such as ",".', location);
  }
  if (columns && kind !== 'input') refuse('Only .input takes columns.', 'Remove the parameter.', location);
  if (columns && columns.length !== relation.columns.length) {
    const message = `columns must name one field for each column of ${relation.name}.`;
    refuse(message, `Give ${relation.columns.length}, not ${columns.length}.`, location);
  }
}
