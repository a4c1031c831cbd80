import { located } from './call-site';
import { printDeclaration } from './printer';
import type { Atom, Literal, Program, Relation, Rule } from './syntax';

/** The owner of the relations and findings that come with the package. */
export const BUILT_IN = 'bgstm';

type Relations = ReadonlyMap<string, Relation>;

/** A relation with an owner gives up its plain name to one without, and then goes by `owner.name`. */
const owners = new WeakMap<Relation, string>();
/** A relation of a package goes by `namespace.name` in every program, and by its plain name only in its own text. */
const namespaces = new WeakMap<Relation, string>();
const qualifiedCopies = new WeakMap<Relation, Relation>();

export function giveOwner(owner: string, relations: Iterable<Relation>): void {
  for (const relation of relations) owners.set(relation, owner);
}

export function giveNamespace(namespace: string, relation: Relation): void {
  if (!namespaces.has(relation)) namespaces.set(relation, namespace);
}

const qualifierOf = (relation: Relation) => owners.get(relation) ?? namespaces.get(relation);

/** A package's relation under its qualified name. Any other is left as it is. */
export const inNamespace = (relation: Relation): Relation =>
  namespaces.has(relation) ? qualified(relation) : relation;

export const isPackaged = ({ name }: Pick<Relation, 'name'>) => name.includes('.') && plainName(name) === name;

export const hasOwner = (relation: Relation | undefined): relation is Relation => !!relation && owners.has(relation);

export const qualifiedName = (name: string, owner = BUILT_IN) => `${owner}.${name}`;

/** The name that a built-in has while nothing hides it. A package's stays qualified, and so is never taken for one. */
export const plainName = (name: string) => (name.startsWith(`${BUILT_IN}.`) ? name.slice(BUILT_IN.length + 1) : name);

export function alike(a: Relation, b: Relation): boolean {
  return printDeclaration(a) === printDeclaration(b) && a.sentence === b.sentence;
}

/** A `relation(…)` that repeats another word for word has always been that relation, so it hides nothing. */
export function hides(relation: Relation, other: Relation | undefined): other is Relation {
  if (!hasOwner(other) || owners.has(relation) || relation.name !== other.name) return false;
  return !(typeof relation === 'function' && alike(relation, other));
}

/** The same relation under its qualified name, and always the same object. */
export function qualified(relation: Relation): Relation {
  const { name, columns, sentence, absent, input } = relation;
  const copy =
    qualifiedCopies.get(relation) ??
    located<Relation>(
      { name: qualifiedName(name, qualifierOf(relation)), columns, sentence, absent, input },
      () => relation.location,
    );
  qualifiedCopies.set(relation, copy);
  return copy;
}

/** A relation as a program knows it, so that code may ask with the object that it imported. */
export function relationIn({ relations }: Pick<Program, 'relations'>, relation: Relation): Relation {
  const owner = qualifierOf(relation);
  return (owner !== undefined && relations.get(qualifiedName(relation.name, owner))) || relation;
}

/** What a qualified name stands for while nothing hides it. */
export function unhidden(relations: ReadonlyMap<string, Relation | undefined>, name: string): Relation | undefined {
  const relation = relations.get(plainName(name));
  return hasOwner(relation) && qualified(relation).name === name ? relation : undefined;
}

/** The names that a text may use: those it declares, and the known ones, qualified where they are hidden. */
export function withDeclared<Declared extends Relation | undefined>(
  known: Relations | undefined,
  declared: Iterable<readonly [string, Declared]>,
): Map<string, Relation | Declared> {
  const relations = new Map<string, Relation | Declared>(known);
  for (const [name, relation] of declared) {
    const hidden = known?.get(name);
    if (hasOwner(hidden)) relations.set(qualified(hidden).name, hidden);
    relations.set(name, relation);
  }
  return relations;
}

/** The names that the files after one may use. The first to declare a name keeps it. */
export function withLoaded(known: Relations, loaded: readonly Relation[]): Relations {
  const added = loaded.filter((each) => !known.has(each.name) || hides(each, known.get(each.name)));
  return withDeclared(known, new Map(added.toReversed().map((each) => [each.name, each])));
}

/** The rule itself if no atom changes. */
export function withAtoms(rule: Rule, change: (atom: Atom) => Partial<Atom> | undefined): Rule {
  let isChanged = false;
  const atom = (written: Atom): Atom => {
    const changes = change(written);
    if (changes) isChanged = true;
    return changes ? located({ ...written, ...changes }, () => written.location) : written;
  };
  const literal = (written: Literal): Literal => {
    if (written.kind === 'atom') return atom(written);
    if (written.kind === 'negation') return { kind: 'negation', atom: atom(written.atom) };
    if (written.kind === 'comparison') return written;
    return located({ ...written, body: written.body.map(literal) }, () => written.location);
  };
  const [head, body] = [atom(rule.head), rule.body.map(literal)];
  return isChanged ? located({ name: rule.name, head, body }, () => rule.location) : rule;
}
