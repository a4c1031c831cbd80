import { PRIMITIVE_TYPES, type ColumnType } from '../language/column-types';
import { hasOwner, isPackaged } from '../language/names';
import { holesOf } from '../language/sentences';
import type { Column, Relation } from '../language/syntax';
import { didYouMean, InputError, refuse, unknownName, type Problem } from '../problems';
import { Diagnostics } from './diagnostics';
import { LIMITS } from './limits';
import type { Name, RelationStatement, Statement, TypeStatement } from './parse-tree';
import { refuseFeature } from './unsupported';

/** A name maps to undefined when its declaration is at fault, so that its uses raise no further problems. */
export type Declared<Thing> = ReadonlyMap<string, Thing | undefined>;

/** What a file declares, found ahead of its rules so that files may use each other's names. */
export interface Declarations {
  readonly relations: Declared<Relation>;
  readonly types: ReadonlyMap<string, ColumnType>;
  readonly problems: readonly Problem[];
  readonly typeNamed: TypeNamed;
}

/** The type that a cast names. Throws if there is none. */
export type TypeNamed = (use: Name) => ColumnType | undefined;

/** Few texts have a cast, so their types are looked at again only then. Faulty ones have been reported already. */
export function castTypes(
  statements: readonly Statement[],
  known: ReadonlyMap<string, Relation> | undefined,
): TypeNamed {
  let table: TypeTable | undefined;
  return (use) => (table ??= new TypeTable(statements, known, new Diagnostics())).find(use);
}

/** `elsewhere` has the types of other files, which count where nothing else has the name. */
export function declarationsOf(
  statements: readonly Statement[],
  known: ReadonlyMap<string, Relation> | undefined,
  elsewhere: ReadonlyMap<string, ColumnType>,
): Declarations {
  const problems = new Diagnostics();
  const table = new TypeTable(statements, known, problems, elsewhere);
  const relations = declareRelations(statements, known, problems, table);
  return { relations, types: table.defined(), problems: problems.all, typeNamed: (use) => table.find(use) };
}

/** The relations that a file declares, in order. Declarations may come before or after their uses. */
export function declareRelations(
  statements: readonly Statement[],
  known: ReadonlyMap<string, Relation> | undefined,
  problems: Diagnostics,
  table?: TypeTable,
): Declared<Relation> {
  // A bundle's rules are parsed one at a time, against hundreds of known relations.
  if (statements.every(({ kind }) => kind === 'clause')) return new Map();
  const types = table ?? new TypeTable(statements, known, problems);
  const inputs = new Set(statements.flatMap((each) => (each.kind === 'input' ? [each.name] : [])));
  const declared = new Map<string, Relation | undefined>();
  for (const statement of statements) {
    if (statement.kind !== 'relation') continue;
    const { name, location } = statement;
    if (known?.has(name) && !hasOwner(known.get(name))) {
      problems.add(
        `The relation ${name} already exists.`,
        'Remove this .decl to use it, or choose another name.',
        location,
      );
    } else if (declared.has(name)) {
      problems.add(`The relation ${name} is declared twice.`, 'Remove one .decl, or choose another name.', location);
    } else {
      const columns = columnsOf(statement, types, problems);
      const sentence = columns && sentenceOf(statement, columns, known ? problems : undefined);
      declared.set(name, columns && { name, columns, sentence, input: inputs.has(name), location });
    }
  }
  return declared;
}

function columnsOf(
  { name, columns }: RelationStatement,
  types: TypeTable,
  problems: Diagnostics,
): Column[] | undefined {
  const seen = new Set<string>();
  const resolved = columns?.flatMap((column) => {
    if (seen.has(column.name))
      problems.add(`${name} has two columns named ${column.name}.`, 'Rename one.', column.location);
    seen.add(column.name);
    const type = types.resolve(column.type);
    return type ? [{ name: column.name, type }] : [];
  });
  return resolved?.length === columns?.length ? resolved : undefined;
}

/** In a program that stands alone, a `///` comment that is no sentence is only a comment, as it is to Soufflé. */
function sentenceOf(
  statement: RelationStatement,
  columns: readonly Column[],
  problems?: Diagnostics,
): string | undefined {
  const names = columns.map((column) => column.name);
  const unknown = holesOf(statement.sentence ?? '').filter((hole) => !names.includes(hole));
  for (const hole of unknown) {
    const remedy = didYouMean(hole, names, `Its columns are ${names.join(', ')}.`);
    problems?.add(
      `The sentence of ${statement.name} names {${hole}}, which is not a column.`,
      remedy,
      statement.location,
    );
  }
  return unknown.length === 0 ? statement.sentence : undefined;
}

/** The file that defines each type that was declared ahead. */
const homes = new WeakMap<ColumnType, string>();

class TypeTable {
  private readonly types = new Map<string, ColumnType | undefined>(Object.entries(PRIMITIVE_TYPES));
  private readonly definitions = new Map<string, TypeStatement>();
  private readonly heights = new Map<string, number>();
  private readonly open = new Set<string>();
  /** Under Soufflé's `legacy` pragma, a rule may put a value of one subtype into a column of another. */
  private readonly keepsSubtypes: boolean;

  constructor(
    statements: readonly Statement[],
    known: ReadonlyMap<string, Relation> | undefined,
    private readonly problems: Diagnostics,
    elsewhere: ReadonlyMap<string, ColumnType> = new Map(),
  ) {
    const stated = new Set(statements.flatMap((each) => (each.kind === 'clause' ? [] : `${each.kind} ${each.name}`)));
    const has = (kind: Statement['kind'], name: string) => stated.has(`${kind} ${name}`);
    this.keepsSubtypes = known !== undefined || !has('pragma', 'legacy');
    // Soufflé has no instants, so its programs are free to use the name.
    if (!known && has('type', 'instant')) this.types.delete('instant');
    const relations = [...(known?.values() ?? [])];
    for (const relation of relations.filter((each) => !isPackaged(each))) {
      // A type of the file's own hides a built-in one.
      const isHidden = (name: string) => hasOwner(relation) && has('type', name);
      const isOwn = (type: ColumnType) => statements.some(({ location }) => location.file === homes.get(type));
      for (const { type } of relation.columns)
        if (!isHidden(type.name) && !(homes.has(type) && isOwn(type))) this.types.set(type.name, type);
    }
    // Programs that are older than a primitive type may have taken its name.
    for (const name of ['float', 'duration'] as const)
      if (has('type', name) && this.types.get(name) === PRIMITIVE_TYPES[name]) this.types.delete(name);
    for (const statement of statements) if (statement.kind === 'type') this.add(statement);
    const packaged = relations.filter(isPackaged).flatMap(({ columns }) => columns.map(({ type }) => type));
    for (const [name, type] of [...elsewhere, ...packaged.map((type) => [type.name, type] as const)]) {
      if (!this.types.has(name) && !this.definitions.has(name)) this.types.set(name, type);
    }
    // Other files may have taken up a type of this one from an earlier reading of it.
    for (const [name, { location }] of this.definitions) {
      const earlier = elsewhere.get(name);
      if (earlier && homes.get(earlier) === location.file) this.types.set(name, earlier);
    }
    for (const definition of this.definitions.values()) this.resolve(definition);
  }

  defined(): Map<string, ColumnType> {
    const defined = new Map<string, ColumnType>();
    for (const [name, { location }] of this.definitions) {
      const type = this.types.get(name);
      if (type?.name === name) homes.set(type, location.file);
      if (type) defined.set(name, type);
    }
    return defined;
  }

  resolve(use: Name): ColumnType | undefined {
    if (this.problems.isFull) return undefined;
    return this.problems.attempt(() => this.find(use));
  }

  find(use: Name): ColumnType | undefined {
    return this.types.has(use.name) ? this.types.get(use.name) : this.define(use);
  }

  private add(statement: TypeStatement): void {
    const { name, location } = statement;
    if (!this.types.has(name) && !this.definitions.has(name)) this.definitions.set(name, statement);
    else this.problems.add(`The type ${name} already exists.`, 'Remove this .type, or choose another name.', location);
  }

  private define({ name, location }: Name): ColumnType | undefined {
    const definition = this.definitions.get(name);
    if (!definition) {
      if (name === 'unsigned') refuseFeature(name, name, location);
      const names = [...this.types.keys(), ...this.definitions.keys()];
      const remedy = didYouMean(name, names, `Declare it: .type ${name} <: symbol.`);
      throw new InputError([unknownName('type', name, remedy, location)]);
    }
    if (this.open.has(name)) refuse(`The type ${name} is defined by itself.`, 'Base it on symbol or number.', location);
    if (this.open.size > LIMITS.nesting) refuseDepth(definition);
    this.open.add(name);
    const parts = definition.of.map((part) => this.resolve(part));
    this.open.delete(name);
    this.types.set(name, undefined);
    const height = 1 + definition.of.reduce((most, part) => Math.max(most, this.heights.get(part.name) ?? 0), 0);
    if (height > LIMITS.nesting) refuseDepth(definition);
    this.heights.set(name, height);
    if (parts.length > 0 && parts.every((part) => part !== undefined)) {
      const type = combine(definition, parts);
      this.types.set(name, this.keepsSubtypes ? type : PRIMITIVE_TYPES[type.base]);
    }
    return this.types.get(name);
  }
}

function refuseDepth({ name, location }: Name): never {
  return refuse(
    `The type ${name} is nested more than ${LIMITS.nesting} deep.`,
    'Base it on symbol or number.',
    location,
  );
}

function combine({ name, isSubtype, location }: TypeStatement, parts: readonly ColumnType[]): ColumnType {
  const [first] = parts;
  if (isSubtype) return { name, base: first.base, parent: first, vocabulary: first.vocabulary };
  if (parts.length === 1) return first;
  const other = parts.find(({ base }) => base !== first.base);
  if (other)
    refuse(`The union ${name} mixes ${first.base} and ${other.base}.`, 'Give its members one base type.', location);
  return { name, base: first.base, members: [...new Set(parts.flatMap((part) => part.members ?? [part]))] };
}
