import { located } from '../language/call-site';
import type { ColumnType } from '../language/column-types';
import { isRange } from '../language/functors';
import { parseInstant } from '../language/instants';
import { holding, mapOperands, operandsOf } from '../language/operands';
import type { Aggregate, Atom, Literal, Rule, Term } from '../language/syntax';
import { allVariables } from '../language/variables';
import type { Location } from '../problems';
import { aggregatedType, comparedType, operandTypes, typeAt, typeOf, type VariableTypes } from './term-types';

/** Writes into a rule what its types decide, so that no evaluator needs them to compute a term. */
export function resolveTerms(rule: Rule, name: string, types: VariableTypes): Rule {
  const term = (written: Term, expected: ColumnType | undefined): Term => {
    if (written.kind === 'constant') {
      const { kind, value } = written;
      if (typeof value === 'string')
        return expected?.base === 'instant' ? { kind, value: parseInstant(value) ?? value } : written;
      if (expected?.base === 'float') return { kind, value: value + 0, type: 'float' };
    }
    if (written.kind !== 'operation') return written;
    const wanted = operandTypes(written, typeAt(written, expected, types), types);
    const operands = operandsOf(written).map((operand, at) => term(operand, wanted[at]));
    const base = operands[0] && typeOf(operands[0], types)?.base;
    const matters = base === 'float' || (base === 'instant' && written.operator === 'to_string');
    return { ...written, ...holding(operands), ...(matters && { over: base }) };
  };
  const atom = (written: Atom): Atom => {
    const terms = written.terms.map((each, at) => term(each, written.relation.columns[at]?.type));
    return terms.every((each, at) => each === written.terms[at]) ? written : revised(written, { terms });
  };
  const literal = (written: Literal): Literal => {
    if (written.kind === 'atom') return atom(written);
    if (written.kind === 'negation') return { kind: 'negation', atom: atom(written.atom) };
    if (written.kind === 'aggregate') {
      const type = aggregatedType(written, types);
      return revised<Aggregate>(written, {
        body: written.body.map(literal),
        ...(written.value && { value: term(written.value, type) }),
        ...(type?.base === 'float' && { over: 'float' }),
      });
    }
    const type = comparedType(written, types);
    return revised(written, { left: term(written.left, type), right: term(written.right, type) });
  };
  return revised(rule, { name, head: atom(rule.head), body: rule.body.map(literal) });
}

/** Leaves each range as the right side of an equation with a variable, the only place where evaluators look for one. */
export function liftRanges(rule: Rule): Rule {
  let [names, count, isChanged]: [Set<string> | undefined, number, boolean] = [undefined, 0, false];
  const fresh = (): Term => {
    names ??= new Set([rule.head, ...rule.body].flatMap(allVariables));
    while (names.has(`range_${++count}`));
    return { kind: 'variable', name: `range_${count}` };
  };
  const inside = (term: Term, into: Literal[]): Term =>
    term.kind === 'operation' ? mapOperands(term, (each) => lifted(each, into)) : term;
  const lifted = (term: Term, into: Literal[], left?: Term): Term => {
    const right = inside(term, into);
    if (!isRange(right)) return right;
    isChanged = true;
    left ??= fresh();
    into.push(located<Literal>({ kind: 'comparison', operator: '=', left, right }, () => rule.location));
    return left;
  };
  const atom = (written: Atom, into: Literal[]) =>
    revised(written, { terms: written.terms.map((each) => lifted(each, into)) });
  const literals = (body: readonly Literal[]): Literal[] => {
    const into: Literal[] = [];
    for (const written of body) {
      if (written.kind === 'atom') {
        into.push(atom(written, into));
      } else if (written.kind === 'negation') {
        into.push({ kind: 'negation', atom: atom(written.atom, into) });
      } else if (written.kind === 'aggregate') {
        const inner = literals(written.body);
        into.push(revised(written, { value: written.value && lifted(written.value, inner), body: inner }));
      } else {
        const { operator, left, right } = written;
        const [variable, range] = isRange(left) ? [right, left] : [left, right];
        if (operator === '=' && variable.kind === 'variable' && isRange(range)) lifted(range, into, variable);
        else into.push(revised(written, { left: lifted(left, into), right: lifted(right, into) }));
      }
    }
    return into;
  };
  const body = literals(rule.body);
  const head = atom(rule.head, body);
  return isChanged ? revised(rule, { head, body }) : rule;
}

function revised<Node extends { readonly location?: Location }>(node: Node, changes: Partial<Node>): Node {
  return located({ ...node, ...changes }, () => node.location);
}
