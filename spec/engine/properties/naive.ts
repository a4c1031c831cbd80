import picomatch from 'picomatch';
import { operandsOf } from '../../../engine/language/operands';
import type { Aggregate, Literal, Operation, Program, Rule, Term, Value } from '../../../engine/language/syntax';
import { atomsOf, groupKeys, scopeOf, termVariables } from '../../../engine/language/variables';

/** For each relation, each tuple as JSON with the least height of a proof of it. */
export type Heights = Map<string, Map<string, number>>;

type Known = ReadonlyMap<string, Value>;

/** Fires every rule of a level on every combination of tuples, until no tuple is new and none gets lower. */
export function evaluateNaively(program: Program, sources: (relation: string) => Value[][]): Heights {
  const model: Heights = new Map();
  for (const name of program.relations.keys()) {
    model.set(name, new Map(sources(name).map((tuple) => [JSON.stringify(tuple), 0])));
  }
  for (const rules of levelsOf(program)) {
    while (rules.filter((rule) => improves(rule, model)).length > 0);
  }
  return model;
}

export function tuplesOf(model: Heights, relation: string): { values: Value[]; height: number }[] {
  return [...(model.get(relation) ?? [])].map(([json, height]) => ({ values: JSON.parse(json), height }));
}

/** A head is no lower than what it reads, and higher than what it negates or aggregates. */
function levelsOf({ rules, relations }: Program): Rule[][] {
  const levels = new Map<string, number>();
  const levelOf = (name: string) => levels.get(name) ?? 0;
  for (let pass = 0; pass < relations.size; pass++) {
    for (const { head, body } of rules) {
      const needs = body.flatMap((literal) =>
        atomsOf([literal]).map((atom) => levelOf(atom.relation.name) + (literal.kind === 'atom' ? 0 : 1)),
      );
      levels.set(head.relation.name, Math.max(levelOf(head.relation.name), ...needs));
    }
  }
  return Array.from({ length: relations.size }, (_, level) =>
    rules.filter((rule) => levelOf(rule.head.relation.name) === level),
  );
}

function improves({ head, body }: Rule, model: Heights): boolean {
  const heights = model.get(head.relation.name)!;
  let improved = false;
  for (const { known, highest } of solutions(body, new Map(), model)) {
    const values = head.terms.map((term) => calculate(term, known));
    const tuple = JSON.stringify(values);
    if (values.includes(undefined) || (heights.get(tuple) ?? Infinity) <= highest + 1) continue;
    heights.set(tuple, highest + 1);
    improved = true;
  }
  return improved;
}

/** Picks a tuple for each positive atom, and only then looks at the other literals and at expressions. */
function solutions(body: readonly Literal[], given: Known, model: Heights) {
  let partials = [{ known: given, highest: 0, rest: body.filter((literal) => literal.kind !== 'atom') }];
  for (const { relation, terms } of body.filter((literal) => literal.kind === 'atom')) {
    const tuples = tuplesOf(model, relation.name);
    partials = partials.flatMap((partial) =>
      tuples.flatMap(({ values, height }) => {
        let known: Known | undefined = partial.known;
        const rest = [...partial.rest];
        for (const [at, term] of terms.entries()) {
          const right: Term = { kind: 'constant', value: values[at] };
          if (term.kind === 'operation') rest.push({ kind: 'comparison', operator: '=', left: term, right });
          else if (known && term.kind !== 'wildcard') known = equate(term, values[at], known);
        }
        return known ? [{ known, rest, highest: Math.max(partial.highest, height) }] : [];
      }),
    );
  }
  const scope = scopeOf(body, given.keys());
  return partials.flatMap(({ known: bound, rest, highest }) => {
    const go = (known: Known, waiting: readonly Test[]): Known[] => {
      if (waiting.length === 0) return [known];
      const at = waiting.findIndex((literal) => isReady(literal, known, scope));
      if (at < 0) throw new Error('The body is not safe.');
      return ways(waiting[at], known, model).flatMap((next) => (next ? go(next, waiting.toSpliced(at, 1)) : []));
    };
    return go(bound, rest).map((known) => ({ known, highest }));
  });
}

type Test = Exclude<Literal, { kind: 'atom' }>;

function isReady(literal: Test, known: Known, scope: ReadonlySet<string>): boolean {
  const bound = (term: Term) => termVariables(term).every((name) => known.has(name));
  if (literal.kind === 'negation') return literal.atom.terms.every(bound);
  if (literal.kind === 'aggregate') return groupKeys(literal, scope).every((name) => known.has(name));
  const settled = (side: Term) => bound(side) || (literal.operator === '=' && side.kind === 'variable');
  return (bound(literal.left) && settled(literal.right)) || (bound(literal.right) && settled(literal.left));
}

function ways(literal: Test, known: Known, model: Heights): (Known | undefined)[] {
  if (literal.kind !== 'comparison' || literal.right.kind !== 'operation' || literal.right.operator !== 'range')
    return [satisfy(literal, known, model)];
  const [from, to] = operandsOf(literal.right).map((operand) => Number(calculate(operand, known)));
  return Array.from({ length: Math.abs(to - from) }, (_, at) =>
    equate(literal.left, from < to ? from + at : from - at, known),
  );
}

function satisfy(literal: Test, known: Known, model: Heights): Known | undefined {
  if (literal.kind === 'aggregate') return equate(literal.result, aggregate(literal, known, model), known);
  if (literal.kind === 'negation') {
    const { relation, terms } = literal.atom;
    if (terms.some((term) => term.kind === 'operation' && calculate(term, known) === undefined)) return undefined;
    const matches = (values: Value[]) =>
      terms.every((term, at) => term.kind === 'wildcard' || calculate(term, known) === values[at]);
    return tuplesOf(model, relation.name).some(({ values }) => matches(values)) ? undefined : known;
  }
  const [a, b] = [calculate(literal.left, known), calculate(literal.right, known)];
  if (literal.operator === '=')
    return a === undefined ? equate(literal.left, b, known) : equate(literal.right, a, known);
  if (a === undefined || b === undefined) return undefined;
  const [pattern, text] = [String(a), String(b)];
  const tests: Record<string, () => boolean> = {
    match: () => new RegExp(`^(?:${pattern})$`, 'u').test(text),
    glob: () => picomatch.makeRe(`x${pattern}`).test(`x${text}`),
    occurs_in: () => text.includes(pattern),
  };
  const test = tests[literal.operator.replace('!', '')];
  const orders: Record<string, boolean> = { '!=': a !== b, '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b };
  return (test ? test() !== literal.operator.startsWith('!') : orders[literal.operator]) ? known : undefined;
}

function equate(term: Term, value: Value | undefined, known: Known): Known | undefined {
  if (value === undefined) return undefined;
  if (term.kind === 'variable' && !known.has(term.name)) return new Map(known).set(term.name, value);
  return calculate(term, known) === value ? known : undefined;
}

function aggregate({ operator, value, body, over }: Aggregate, given: Known, model: Heights): Value | undefined {
  const values = solutions(body, given, model)
    .map(({ known }) => (value ? calculate(value, known) : 1))
    .filter((each) => each !== undefined)
    .sort((a, b) => (a < b ? -1 : 1));
  if (operator === 'min') return values.at(0);
  if (operator === 'max') return values.at(-1);
  const sum = over
    ? values.reduce((total: number, each) => total + Number(each), 0)
    : exact(values.reduce((total, each) => total + BigInt(each), 0n));
  return operator === 'mean' ? finite(sum / values.length) : sum;
}

export function calculate(term: Term, known: Known): Value | undefined {
  if (term.kind === 'wildcard') return undefined;
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'variable') return known.get(term.name);
  const operands = operandsOf(term).map((each) => calculate(each, known));
  if (!operands.every((each) => each !== undefined)) return undefined;
  const [left, right, third] = operands;
  const [x, y] = [Number(left), Number(right)];
  const floats: Partial<Record<Operation['operator'], number>> = {
    '+': x + y,
    '-': x - y,
    '*': x * y,
    '/': x / y,
    '%': x % y,
    '^': x ** y,
  };
  if (term.over && term.operator in floats) return finite(floats[term.operator]!);
  const others: Partial<Record<Operation['operator'], () => Value>> = {
    band: () => x & y,
    bor: () => x | y,
    bxor: () => x ^ y,
    bnot: () => ~x,
    bshl: () => x << y,
    bshr: () => x >> y,
    bshru: () => (x >>> y) | 0,
    land: () => (x && y ? 1 : 0),
    lor: () => (x || y ? 1 : 0),
    lxor: () => (!x === !y ? 0 : 1),
    lnot: () => (x ? 0 : 1),
    min: () => (left < right ? left : right),
    max: () => (left < right ? right : left),
    cat: () => operands.join(''),
    strlen: () => [...String(left)].length,
    substr: () =>
      y < 0
        ? ''
        : [...String(left)]
            .slice(y)
            .slice(0, Number(third) < 0 ? undefined : Number(third))
            .join(''),
    to_string: () => (term.over ? x.toFixed(6) : String(left)),
    to_number: () => Math.trunc(x) + 0,
    to_float: () => x,
    as: () => left,
  };
  if (others[term.operator]) return others[term.operator]!();
  const [a, b] = [BigInt(left), BigInt(right)];
  switch (term.operator) {
    case '+':
      return exact(a + b);
    case '-':
      return exact(a - b);
    case '*':
      return exact(a * b);
    case '/':
      return b === 0n ? undefined : exact(a / b);
    case '%':
      return b === 0n ? undefined : exact(a % b);
    case '^':
      if (b >= 0n) return exact(a ** b);
      return a === 0n ? undefined : exact(1n / a ** -b);
  }
}

const finite = (result: number) => (Number.isFinite(result) ? result + 0 : undefined);

function exact(result: bigint): number {
  if (!Number.isSafeInteger(Number(result))) throw new RangeError(`${result} is out of range.`);
  return Number(result);
}
