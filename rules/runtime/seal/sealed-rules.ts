import { link } from '../../../engine/checks/link';
import { PRIMITIVE_TYPES, type ColumnType } from '../../../engine/language/column-types';
import { testOf } from '../../../engine/language/functors';
import { qualifiedName, relationIn } from '../../../engine/language/names';
import { mapOperands } from '../../../engine/language/operands';
import { printRule } from '../../../engine/language/printer';
import type { Atom, Literal, Program, Relation, Rule, Term } from '../../../engine/language/syntax';
import { parseProgram } from '../../../engine/parser/parse-program';
import { refuse } from '../../../engine/problems';
import type { FindingRule } from '../../shared/finding';
import { checkFindingRules } from '../load/check-finding-rules';
import type { Named, SealedFinding, SealedRelation, SealedRules } from './bundle';

export type Definitions = Pick<SealedRules, 'relations' | 'clauses' | 'findings'>;

export interface OpenedRules {
  readonly program: Program;
  readonly findingRules: readonly FindingRule[];
  /** By the names that they were sealed with. */
  readonly types: ReadonlyMap<string, ColumnType>;
}

/** Rules as data, without their locations, which are paths of this machine. */
export function sealRules(program: Program, findingRules: readonly FindingRule[]): Definitions {
  return {
    relations: [...program.relations.values()].map(sealRelation),
    clauses: program.rules.map((rule) => ({ name: rule.name, datalog: printSealed(rule, program) })),
    findings: findingRules.map((rule) => sealFinding(rule, program)),
  };
}

/** Text that reads back the same where only base types are known, and a relation may have the name of a test of text. */
function printSealed({ head, body }: Rule, { relations }: Program): string {
  const term = (written: Term): Term => {
    if (written.kind !== 'operation') return written;
    return {
      ...mapOperands(written, term),
      type: written.type && PRIMITIVE_TYPES[written.type.base],
    };
  };
  const atom = (written: Atom): Atom => ({ ...written, terms: written.terms.map(term) });
  const literal = (written: Literal): Literal => {
    if (written.kind === 'atom') return atom(written);
    if (written.kind === 'negation') return { ...written, atom: atom(written.atom) };
    if (written.kind === 'aggregate')
      return { ...written, value: written.value && term(written.value), body: written.body.map(literal) };
    const [test, terms] = [testOf(written.operator), [term(written.left), term(written.right)]];
    if (!test || !relations.has(test)) return { ...written, left: terms[0], right: terms[1] };
    const call: Atom = { kind: 'atom', relation: { name: qualifiedName(test), columns: [] }, terms };
    return test === written.operator ? call : { kind: 'negation', atom: call };
  };
  return printRule({ head: atom(head), body: body.map(literal) });
}

function sealRelation({ name, columns, input = false, sentence, absent }: Relation): SealedRelation {
  const sealed = columns.map(({ name, type }) => ({ name, type: type.name, base: type.base }));
  return { name, columns: sealed, input, sentence, absent };
}

function sealFinding(rule: FindingRule, program: Program): SealedFinding {
  const { name, subject, severity, claim, nextStep } = rule;
  const traits = { refutes: !!rule.refutes, humanReview: !!rule.humanReview, waivable: rule.waivable !== false };
  const evidence = rule.evidence.map(({ relation, subject, severity, reason, nextStep, list }) => {
    return { relation: relationIn(program, relation).name, subject, severity, reason, nextStep, list };
  });
  return { name, subject, severity, ...traits, claim, nextStep, evidence, package: rule.package };
}

/** Parses and checks sealed rules. Only a column's base type bears on what is derived, so only that is enforced. */
export function openRules({ relations, clauses, findings }: Definitions): OpenedRules {
  const types = new Map<string, ColumnType>();
  const known = new Map<string, Relation>();
  for (const relation of relations) {
    if (known.has(relation.name)) refuse(`The relation ${relation.name} is declared twice.`, '');
    const columns = relation.columns.map(({ name, type, base }) => {
      const shared = types.get(type);
      const opened = shared?.base === base ? shared : { name: base, base };
      types.set(type, shared ?? opened);
      return { name, type: opened };
    });
    known.set(relation.name, { ...relation, columns });
  }
  const rules = clauses.map(({ name, datalog }): Rule => {
    const { module } = parseProgram(datalog, { file: name, known });
    if (module.rules.length !== 1 || module.relations.length > 0) refuse('This is not one rule.', '', { file: name });
    return { ...module.rules[0], name };
  });
  // No module can declare a qualified name, so the relations that a project hid are given as known.
  const hidden = new Map([...known].filter(([name]) => isHidden(name, relations)));
  const module = { kind: 'module', name: 'bundle', rules, relations: [...known.values()] } as const;
  const program = link([module], { relations: hidden, rules: [] });
  const findingRules = findings.map((each): FindingRule => {
    const evidence = each.evidence.map((item) => ({ ...item, relation: relationNamed(program, item.relation) }));
    return { ...each, kind: 'finding', evidence };
  });
  checkFindingRules(findingRules);
  return { program, findingRules, types };
}

/** Whether a name is that of a stock definition whose plain name one of the project's own has taken. */
export function isHidden(name: string, definitions: readonly Named[]): boolean {
  return definitions.some((each) => each.own && qualifiedName(each.name) === name);
}

/** The stock relation that is released under a name, whether or not the project took that name. */
export function builtInNamed({ relations }: Program, name: string): Relation | undefined {
  return relations.get(qualifiedName(name)) ?? relations.get(name);
}

export function relationNamed({ relations }: Program, name: string): Relation {
  return relations.get(name) ?? refuse(`The relation ${name} is not declared.`, '');
}
