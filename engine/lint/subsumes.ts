import { operandsOf } from '../language/operands';
import { printLiteral, printTerm } from '../language/printer';
import type { Aggregate, Atom, Clause, Comparison, ComparisonOperator, Literal, Term, Value } from '../language/syntax';
import { groupKeys, innerVariables, scopeOf } from '../language/variables';
import { substituted, type Substitution } from './substituted';

/** The search is exponential at worst. Past this many steps a pair of rules gets the benefit of the doubt. */
const MOST_STEPS = 10_000;
const MIRRORED: Partial<Record<ComparisonOperator, ComparisonOperator>> = {
  '=': '=',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};
/** A premise is matched after those that bind its variables. */
const ORDER = ['atom', 'aggregate', 'comparison', 'negation'];

type Match = Substitution | undefined;

/** Whether `weak` derives all that `strong` does. The positive atoms of `strong` must hold no wildcard. */
export function subsumes(weak: Clause, strong: Clause): boolean {
  const premises = ORDER.flatMap((kind) => weak.body.filter((literal) => literal.kind === kind));
  const [weakScope, strongScope] = [scopeOf(weak.body), scopeOf(strong.body)];
  let steps = 0;

  function matches(wanted: Literal, held: Literal, known: Substitution): Match[] {
    if (wanted.kind === 'atom' && held.kind === 'atom') return [matchAtom(wanted, held, known)];
    if (wanted.kind === 'negation' && held.kind === 'negation') return [matchAbsence(wanted.atom, held.atom, known)];
    if (wanted.kind === 'comparison' && held.kind === 'comparison') {
      return [held, mirrored(held)].flatMap((each) =>
        [wanted, mirrored(wanted)].map((other) => matchComparison(other, each, known)),
      );
    }
    if (wanted.kind !== 'aggregate' || held.kind !== 'aggregate') return [];
    const keysKnown = groupKeys(wanted, weakScope).every((name) => known.has(name));
    const same = keysKnown && shapeOf(wanted, weakScope, known) === shapeOf(held, strongScope, new Map());
    return same ? [matchTerm(wanted.result, held.result, known)] : [];
  }

  function search(at: number, known: Match): boolean {
    if (!known || ++steps > MOST_STEPS) return false;
    if (at === premises.length) return true;
    return strong.body.some((held) => matches(premises[at], held, known).some((next) => search(at + 1, next)));
  }

  return search(0, matchAtom(weak.head, strong.head, new Map()));
}

function matchTerm(wanted: Term, held: Term, known: Match): Match {
  if (!known || wanted.kind === 'wildcard') return known;
  if (wanted.kind === 'operation') {
    if (held.kind !== 'operation' || held.operator !== wanted.operator) return undefined;
    if (operandsOf(held).length !== operandsOf(wanted).length) return undefined;
    return operandsOf(wanted).reduce<Match>((match, term, at) => matchTerm(term, operandsOf(held)[at], match), known);
  }
  if (wanted.kind === 'variable' && !known.has(wanted.name)) return new Map(known).set(wanted.name, held);
  const value = wanted.kind === 'variable' ? (known.get(wanted.name) ?? wanted) : wanted;
  return printTerm(value) === printTerm(held) ? known : undefined;
}

function alike(a: Atom, b: Atom): boolean {
  return a.relation.name === b.relation.name && a.terms.length === b.terms.length;
}

function matchAtom(wanted: Atom, held: Atom, known: Substitution): Match {
  if (!alike(wanted, held)) return undefined;
  return wanted.terms.reduce<Match>((match, term, at) => matchTerm(term, held.terms[at], match), known);
}

/** Under a negation a wildcard asks for more, not less: `!r(X, _)` implies `!r(X, "a")`. */
function matchAbsence(wanted: Atom, held: Atom, known: Substitution): Match {
  if (!alike(wanted, held)) return undefined;
  return wanted.terms.reduce<Match>((match, term, at) => {
    if (held.terms[at].kind === 'wildcard') return match;
    return term.kind === 'wildcard' ? undefined : matchTerm(term, held.terms[at], match);
  }, known);
}

/** A test of text has no mirror image. */
function mirrored(comparison: Comparison): Comparison {
  const operator = MIRRORED[comparison.operator];
  return operator ? { kind: 'comparison', operator, left: comparison.right, right: comparison.left } : comparison;
}

function matchComparison(wanted: Comparison, held: Comparison, known: Substitution): Match {
  const left = matchTerm(wanted.left, held.left, known);
  if (held.operator === '=' && held.right.kind === 'constant' && wanted.right.kind === 'constant') {
    return allows(wanted, held.right.value) ? left : undefined;
  }
  const [least, actual] = [leastAllowed(wanted), leastAllowed(held)];
  if (least !== undefined && actual !== undefined) return actual >= least ? left : undefined;
  const isStrict = held.operator === '<' && ['<=', '!='].includes(wanted.operator);
  const [most, actualMost] = [mostAllowed(wanted), mostAllowed(held)];
  if (most !== undefined && actualMost !== undefined) return actualMost <= most ? left : undefined;
  return wanted.operator === held.operator || isStrict ? matchTerm(wanted.right, held.right, left) : undefined;
}

/** Whether a comparison with a constant is sure to hold for this value. */
function allows(comparison: Comparison, value: Value): boolean {
  const { operator, right } = comparison;
  const isSame = right.kind === 'constant' && right.value === value;
  if (operator === '!=') return !isSame;
  if (operator === '=' || typeof value === 'string') return isSame && operator.endsWith('=');
  return value >= (leastAllowed(comparison) ?? Infinity) || value <= (mostAllowed(comparison) ?? -Infinity);
}

/** No float is the next after another, so a strict bound on floats has no least or most value. */
function leastAllowed({ operator, right }: Comparison): number | undefined {
  if (right.kind !== 'constant' || typeof right.value !== 'number' || !operator.startsWith('>')) return undefined;
  if (right.type === 'float' && operator === '>') return undefined;
  return right.value + (operator === '>' ? 1 : 0);
}

function mostAllowed({ operator, right }: Comparison): number | undefined {
  if (right.kind !== 'constant' || typeof right.value !== 'number' || !operator.startsWith('<')) return undefined;
  if (right.type === 'float' && operator === '<') return undefined;
  return right.value - (operator === '<' ? 1 : 0);
}

/** An aggregate as text, with its keys replaced, its own variables numbered and its result left out. */
function shapeOf(aggregate: Aggregate, scope: ReadonlySet<string>, keys: Substitution): string {
  const locals = [...new Set(innerVariables(aggregate))].filter((name) => !scope.has(name));
  const numbered = locals.map((name, at): [string, Term] => [name, { kind: 'variable', name: `#${at}` }]);
  const nameless: Aggregate = { ...aggregate, result: { kind: 'variable', name: '#' } };
  return printLiteral(substituted(nameless, new Map([...keys, ...numbered])));
}
