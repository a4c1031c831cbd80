import { operandsOf } from '../../../engine/language/operands';
import type { Literal, Term } from '../../../engine/language/syntax';
import { atomsOf, groupKeys, scopeOf } from '../../../engine/language/variables';
import type { DerivedStep } from '../../../engine/proofs/steps';

export const FEATURES = [
  ...['constant', 'wildcard', 'repeated variable', 'expression as argument', 'no columns', 'empty body'],
  ...['symbol', 'negative number', 'number beyond 2^31', 'largest number', 'rule for an input'],
  ...['recursion', 'non-linear recursion', 'mutual recursion', 'negation', 'binding ='],
  ...['=', '!=', '<', '<=', '>', '>=', '+', '-', '*', '/', '%', '^'],
  ...['match', 'glob', 'occurs_in', 'range', 'cat', 'strlen', 'substr', 'to_string', 'to_number', 'to_float', 'as'],
  ...['fraction', 'negated test', 'bit operator', 'logical operator', 'mean'],
  ...['count', 'sum', 'min', 'max', 'group key', 'nested aggregate', 'aggregate over nothing'],
];

/** What a step of a proof uses. A feature counts only where it took part in deriving a tuple. */
export function featuresOf({ rule: { head, body }, fact, premises }: DerivedStep): string[] {
  const atoms = body.filter((literal) => literal.kind === 'atom');
  const terms = atoms.flatMap((atom) => atom.terms);
  const recursive = atoms.filter((atom) => atom.relation.name === head.relation.name);
  const numbers = fact.values.filter((value) => typeof value === 'number');
  const aggregates = body.filter((literal) => literal.kind === 'aggregate');
  const readsHead = (step: (typeof premises)[number]) =>
    step.kind === 'derived' &&
    step.fact.relation.name !== head.relation.name &&
    atomsOf(step.rule.body).some((atom) => atom.relation.name === head.relation.name);
  const binds = (side: Term) => side.kind === 'variable' && !scopeOf([...atoms, ...aggregates]).has(side.name);
  const operators = [head, ...body].flatMap(operatorsOf);
  const present = {
    fraction: numbers.some((value) => !Number.isInteger(value)),
    'negated test': operators.some((operator) => /^!\w/.test(operator)),
    'bit operator': operators.some((operator) => operator.startsWith('b')),
    'logical operator': operators.some((operator) => operator.startsWith('l')),
    constant: terms.some((term) => term.kind === 'constant'),
    wildcard: terms.some((term) => term.kind === 'wildcard'),
    'repeated variable': atoms.some((atom) => {
      const names = atom.terms.flatMap((term) => (term.kind === 'variable' ? [term.name] : []));
      return new Set(names).size < names.length;
    }),
    'expression as argument': terms.some((term) => term.kind === 'operation'),
    'no columns': fact.values.length === 0,
    'empty body': body.length === 0,
    symbol: numbers.length < fact.values.length,
    'negative number': numbers.some((value) => value < 0),
    'number beyond 2^31': numbers.some((value) => value > 2 ** 31),
    'largest number': numbers.some((value) => Math.abs(value) === Number.MAX_SAFE_INTEGER),
    'rule for an input': head.relation.input,
    recursion: recursive.length > 0,
    'non-linear recursion': recursive.length > 1,
    'mutual recursion': premises.some(readsHead),
    negation: body.some((literal) => literal.kind === 'negation'),
    'binding =': body.some((literal) => literal.kind === 'comparison' && [literal.left, literal.right].some(binds)),
    'group key': aggregates.some((each) => groupKeys(each, scopeOf(body)).length > 0),
    'nested aggregate': aggregates.some((each) => each.body.some((literal) => literal.kind === 'aggregate')),
    'aggregate over nothing': premises.some((premise) => premise.kind === 'aggregate' && premise.matches === 0),
  };
  const named = Object.entries(present).flatMap(([feature, isPresent]) => (isPresent ? [feature] : []));
  return [...named, ...operators];
}

function operatorsOf(node: Literal | Term): string[] {
  if (node.kind === 'atom') return node.terms.flatMap(operatorsOf);
  if (node.kind === 'operation') return [node.operator, ...operandsOf(node).flatMap(operatorsOf)];
  if ('left' in node) return [node.operator, ...operatorsOf(node.left), ...operatorsOf(node.right)];
  return node.kind === 'aggregate' ? [node.operator] : [];
}
