import { _, toTerm, type Argument } from '../../../engine/language/builder';
import { located } from '../../../engine/language/call-site';
import { moduleOf } from '../../../engine/language/modules';
import type { Atom, Clause, Relation, RuleModule, Value, Variable } from '../../../engine/language/syntax';
import {
  caseAtom,
  concernsCase,
  concernsIndirectly,
  lookupFor,
  textColumns,
  UNSTATED,
  variableFor,
  type ConcernScheme,
} from '../../shared/concerns';
import { subjectColumn, type Evidence, type FindingRule } from '../../shared/finding';
import { bearsOn, concerns, raised, refuting, waivable } from '../../shared/relations';

const SUBJECT: Variable = { kind: 'variable', name: 'Subject' };
const OTHER: Variable = { kind: 'variable', name: 'Other' };

const RELATION_OF_COLUMN = new Map<string, Relation>([
  ['test', concerns],
  ['obligation', bearsOn],
]);

/** The Datalog that a finding rule stands for. Its rules are located where the finding is declared. */
export function findingModule(rule: FindingRule): RuleModule {
  const locate = () => rule.location;
  const atom = (relation: Relation, terms: readonly Argument[]): Atom =>
    located<Atom>({ kind: 'atom', relation, terms: terms.map(toTerm) }, locate);
  const clause = (head: Atom, ...body: Atom[]): Clause => located({ head, body }, locate);

  function clausesOf(evidence: Evidence): Clause[] {
    const subject = subjectColumn(rule, evidence);
    const names = evidence.relation.columns.map(({ name }) => name);
    const termOf = (column: string) => (column === subject ? SUBJECT : OTHER);
    const tuple = (...used: string[]) =>
      atom(
        evidence.relation,
        names.map((name) => (used.includes(name) ? termOf(name) : _)),
      );
    return [
      clause(atom(raised, [rule.name, SUBJECT, evidence.severity ?? rule.severity]), tuple(subject)),
      ...[...RELATION_OF_COLUMN]
        .filter(([column]) => names.includes(column))
        .map(([column, head]) => clause(atom(head, [rule.name, SUBJECT, termOf(column)]), tuple(subject, column))),
    ];
  }

  const traits = [...(rule.refutes ? [refuting] : []), ...(rule.waivable === false ? [] : [waivable])];
  const clauses = [...rule.evidence.flatMap(clausesOf), ...traits.map((trait) => clause(atom(trait, [rule.name])))];
  return moduleOf(moduleName(rule), clauses, [...RELATION_OF_COLUMN.values()]);
}

/**
 * What a finding concerns: a rule for each kind of evidence that has any of the pack's columns. Each has one premise,
 * so the cases that cover a finding cover these rules too.
 */
export function concernsModule(scheme: ConcernScheme, rule: FindingRule): RuleModule {
  const clauses = rule.evidence.flatMap((evidence): Clause[] => {
    const names = textColumns(evidence.relation);
    const through = lookupFor(scheme, names);
    const relation = through ? concernsIndirectly(scheme.concernColumns, through) : concernsCase(scheme.concernColumns);
    const columns = textColumns(relation).slice(2);
    if (!columns.some((column) => names.includes(column))) return [];
    const termOf = (name: string): Argument => {
      if (name === subjectColumn(rule, evidence)) return SUBJECT;
      return columns.includes(name) ? { kind: 'variable', name: variableFor(name) } : _;
    };
    const values = columns.map((column) => (names.includes(column) ? termOf(column) : UNSTATED));
    const head = caseAtom(relation, rule.name, SUBJECT, ...values);
    return [located({ head, body: [caseAtom(evidence.relation, ...names.map(termOf))] }, () => rule.location)];
  });
  return moduleOf(moduleName(rule), clauses);
}

/** A rule names a finding by a constant in a column `rule`. */
export function withFindingNames({ relation, terms }: Atom, names: ReadonlyMap<Value, string>): Pick<Atom, 'terms'> {
  return {
    terms: terms.map((term, at) =>
      term.kind === 'constant' && relation.columns[at]?.name === 'rule'
        ? { ...term, value: names.get(term.value) ?? term.value }
        : term,
    ),
  };
}

const moduleName = ({ name, package: label }: FindingRule) => (label ? `${label}/${name}` : name);
