import { isFunctor } from '../language/functors';
import { alike, hasOwner, hides, qualified, relationIn, withAtoms } from '../language/names';
import { operandsOf } from '../language/operands';
import type { Literal, Program, Relation, Rule, RuleModule, Term } from '../language/syntax';
import { atomsOf } from '../language/variables';
import { InputError, type Problem } from '../problems';
import { declare } from './declarations';
import { liftRanges, resolveTerms } from './resolve-terms';
import { safetyProblems } from './safety';
import { stratificationProblems } from './strata';
import { textTestProblems } from './text-tests';
import { typeBody, type TypingOptions } from './typing';
import { vocabularyProblems } from './vocabulary';

const EMPTY: Program = { relations: new Map(), rules: [] };

export type LinkCheck = 'declaration' | 'type-mismatch' | 'unbound-variable' | 'vocabulary' | 'negation-cycle';

export interface Linked {
  readonly program: Program;
  readonly problems: Problem[];
  readonly checkOf: ReadonlyMap<Problem, LinkCheck>;
}

/** Joins modules into a program, on top of `base`. Throws every problem of every module at once. */
export function link(modules: readonly RuleModule[], base = EMPTY, options?: TypingOptions): Program {
  const { program, problems } = tryLink(modules, base, options);
  if (problems.length > 0) throw new InputError(problems);
  return program;
}

/** What `link` gives for modules that pass it and need no rewriting, without the cost of checking them again. */
export function linkTrusted(modules: readonly RuleModule[]): Program {
  const rules = [...new Set(modules)].flatMap((module) => module.rules);
  return { relations: new Map(relationsOf(modules, rules).map((relation) => [relation.name, relation])), rules };
}

function relationsOf(modules: readonly RuleModule[], rules: readonly Rule[]): Relation[] {
  const found = new Set(modules.flatMap((module) => module.relations));
  for (const { head, body } of rules) for (const atom of [head, ...atomsOf(body)]) found.add(atom.relation);
  return [...found];
}

/** As `link`, for tools that go on past problems. With any, the program can be read but not evaluated. */
export function tryLink(modules: readonly RuleModule[], base = EMPTY, options?: TypingOptions): Linked {
  const written = [...new Set(modules)].flatMap((module) => module.rules);
  const sound = written.filter(isData);
  const found = relationsOf(modules, sound);
  const relations = makeRoom(base.relations, found);
  const inProgram = (relation: Relation): Relation => {
    const original = base.relations.get(relation.name);
    const isRepeat = hasOwner(original) && !hides(relation, original) && alike(relation, original);
    return relationIn({ relations }, isRepeat ? original : relation);
  };
  const requalified = (rule: Rule) =>
    withAtoms(rule, ({ relation }) => {
      const known = inProgram(relation);
      return known.name === relation.name ? undefined : { relation: known };
    });
  const checkOf = new Map<Problem, LinkCheck>();
  const report = (check: LinkCheck, found: Problem[]) => found.forEach((problem) => checkOf.set(problem, check));
  report('type-mismatch', written.filter((rule) => !isData(rule)).map(notData));
  report('declaration', declare(relations, found.map(inProgram)));
  const names = new Set(base.rules.map((rule) => rule.name));
  const rules = sound.map(liftRanges).map((rule) => {
    const typing = typeBody(rule.body, rule.head, options);
    report('type-mismatch', [...typing.problems, ...textTestProblems(rule)]);
    report('unbound-variable', safetyProblems(rule));
    report('vocabulary', vocabularyProblems(rule));
    return resolveTerms(requalified(rule), unusedName(rule.name, names), typing.types);
  });
  const isHiding = found.some((relation) => hides(relation, base.relations.get(relation.name)));
  const program = { relations, rules: [...(isHiding ? base.rules.map(requalified) : base.rules), ...rules] };
  report('negation-cycle', stratificationProblems(program));
  return { program, problems: [...checkOf.keys()], checkOf };
}

/** The known relations in their order, with each one that has an owner qualified if its name is taken. */
function makeRoom(known: Program['relations'], found: readonly Relation[]): Map<string, Relation> {
  const hidden = new Set(found.flatMap((each) => (hides(each, known.get(each.name)) ? each.name : [])));
  const kept = [...known.values()].map((each) => (hidden.has(each.name) ? qualified(each) : each));
  const late = found.filter((each) => known.has(each.name) && hides(known.get(each.name)!, each)).map(qualified);
  return new Map([...kept, ...late].map((each) => [each.name, each]));
}

/** Rule modules are loaded without a type check, so a body can hold anything. */
function isData({ head, body }: Rule): boolean {
  const isTerm = (term: Term | undefined): boolean =>
    term?.kind === 'operation'
      ? isFunctor(term.operator) && operandsOf(term).every(isTerm) && (term.operator === 'as') === !!term.type?.base
      : term?.kind === 'variable' ||
        term?.kind === 'wildcard' ||
        (term?.kind === 'constant' && ['string', 'number'].includes(typeof term.value));
  const isLiteral = (literal: Literal | undefined): boolean => {
    switch (literal?.kind) {
      case 'atom':
        return literal.terms.every(isTerm);
      case 'negation':
        return literal.atom?.kind === 'atom' && isLiteral(literal.atom);
      case 'comparison':
        return isTerm(literal.left) && isTerm(literal.right);
      case 'aggregate':
        return (
          literal.result?.kind === 'variable' &&
          isTerm(literal.value ?? literal.result) &&
          literal.body.every(isLiteral)
        );
      default:
        return false;
    }
  };
  return [head, ...body].every(isLiteral);
}

function notData(rule: Rule): Problem {
  return {
    message: `A rule for ${rule.head.relation.name} holds something that is not a premise or a term.`,
    remedy: 'Rules are data: use atoms, not(…), comparisons and aggregates, over variables, text and numbers.',
    location: rule.location,
  };
}

/** Proofs cite rules by name, and two modules may share one. */
function unusedName(name: string, used: Set<string>): string {
  let unused = name;
  while (used.has(unused)) unused += "'";
  used.add(unused);
  return unused;
}
