import { testOf } from '../../engine/language/functors';
import {
  displayValue,
  printBody,
  printComparison,
  printFact,
  printLiteral,
  printTerm,
  printValue,
} from '../../engine/language/printer';
import { sayAbsence, sayFact } from '../../engine/language/sentences';
import type {
  AggregateOperator,
  Bindings,
  ComparisonOperator,
  Literal,
  Pattern,
  Term,
} from '../../engine/language/syntax';
import { atomsOf } from '../../engine/language/variables';
import { substituted } from '../../engine/lint/substituted';
import { stepsOf, type AggregateStep, type ComparisonStep, type Step } from '../../engine/proofs/steps';
import type { LoadedFacts } from '../../facts/loaded-facts';
import type { Derivation, DerivationStep } from './assessment';

const COMPARISON_WORDS: Readonly<Record<ComparisonOperator, { instant?: string; other: string }>> = {
  '=': { instant: 'is', other: 'is' },
  '!=': { instant: 'is not', other: 'is not' },
  '<': { instant: 'is earlier than', other: 'is less than' },
  '<=': { instant: 'is not later than', other: 'is at most' },
  '>': { instant: 'is later than', other: 'is greater than' },
  '>=': { instant: 'is not earlier than', other: 'is at least' },
  match: { other: 'matches' },
  '!match': { other: 'does not match' },
  glob: { other: 'matches' },
  '!glob': { other: 'does not match' },
  occurs_in: { other: 'contains' },
  '!occurs_in': { other: 'does not contain' },
};

const AGGREGATE_WORDS: Readonly<Record<AggregateOperator, { instant: string; other: string }>> = {
  count: { instant: 'count', other: 'count' },
  sum: { instant: 'sum', other: 'sum' },
  mean: { instant: 'mean', other: 'mean' },
  min: { instant: 'earliest', other: 'least' },
  max: { instant: 'latest', other: 'greatest' },
};

/** Proofs as plain data, in which steps name each other by id. */
export function derivationOf(roots: readonly Step[], originOf: LoadedFacts['originOf'], omitted = 0): Derivation {
  const steps = new Map<string, DerivationStep>();
  for (const step of stepsOf(roots)) {
    const id = idOf(step);
    // One fact can be folded in one place and open in another. The open step says more.
    if (!steps.has(id) || steps.get(id)?.kind === 'folded') steps.set(id, describeStep(step, originOf));
  }
  return { roots: roots.map(idOf), omitted, steps: [...steps.values()] };
}

export function describeStep(step: Step, originOf: LoadedFacts['originOf']): DerivationStep {
  const id = idOf(step);
  const { kind } = step;
  switch (kind) {
    case 'source':
      return { id, kind, sentence: sayFact(step.fact), ...tupleOf(step.fact), origin: originOf(step.origin) };
    case 'derived': {
      const premises = step.premises.map(idOf);
      return { id, kind, sentence: sayFact(step.fact), ...tupleOf(step.fact), rule: step.rule.name, premises };
    }
    case 'folded':
      return { id, kind, sentence: sayFact(step.fact), ...tupleOf(step.fact), height: step.height };
    case 'absent':
      return { id, kind, sentence: sayAbsence(step.pattern), ...tupleOf(step.pattern) };
    case 'comparison':
      return { id, kind, sentence: sayComparison(step) };
    case 'aggregate': {
      const premises = step.premises.map(idOf);
      return { id, kind, sentence: sayAggregate(step), premises, ...(step.truncated && { truncated: true }) };
    }
  }
}

function tupleOf({ relation, values }: Pattern): Pick<DerivationStep, 'relation' | 'values'> {
  const shown = relation.columns.map(({ type }, at) => {
    const value = values[at];
    return value === undefined ? null : displayValue(value, type.base);
  });
  return { relation: relation.name, values: shown };
}

const ids = new WeakMap<Step, string>();

function idOf(step: Step): string {
  const id = ids.get(step) ?? printStep(step);
  ids.set(step, id);
  return id;
}

function printStep(step: Step): string {
  switch (step.kind) {
    case 'absent':
      return `!${printFact(step.pattern)}`;
    case 'comparison':
      return comparisonId(step);
    case 'aggregate': {
      const keys = Object.entries(step.bindings).map(([name, value]) => `${name} = ${printValue(value)}`);
      return [...keys.sort(), printLiteral(step.aggregate)].join(', ');
    }
    default:
      return printFact(step.fact);
  }
}

export function comparisonId(step: ComparisonStep): string {
  const { left, operator, right, base, range } = step;
  return printComparison(printValue(left, base), operator, range ? printRange(step) : printValue(right, base));
}

/** The step of a range of instants is a duration. */
function printRange({ range = [], base }: ComparisonStep): string {
  return `range(${range.map((value, at) => printValue(value, at === 2 && base === 'instant' ? 'duration' : base)).join(', ')})`;
}

function sayComparison(step: ComparisonStep): string {
  const { left, operator, right, base, range } = step;
  if (range) return `${displayValue(left, base)} is ${operator === '=' ? 'in' : 'not in'} ${printRange(step)}`;
  const { other, instant = other } = COMPARISON_WORDS[operator];
  const words = base === 'instant' ? instant : other;
  if (testOf(operator)) return `${printValue(right)} ${words} ${printValue(left)}`;
  const [first, second] = [left, right].map((value) => (value === '' ? 'empty' : displayValue(value, base)));
  return `${first} ${words} ${second}`;
}

function sayAggregate({ aggregate, value, base, matches, bindings }: AggregateStep): string {
  const word = AGGREGATE_WORDS[aggregate.operator][base === 'instant' ? base : 'other'];
  const shown = displayValue(value, base);
  if (aggregate.operator === 'min' || aggregate.operator === 'max') return `${shown} is the ${word} of ${matches}`;
  const term = aggregate.value ? `${printTerm(aggregate.value)} over ` : '';
  return `the ${word} of ${term}${printBody(withKeys(aggregate.body, bindings))} is ${shown}`;
}

/** A number that stands in no column keeps its name, since nothing here tells whether it is an instant. */
function withKeys(body: readonly Literal[], keys: Bindings): Literal[] {
  const constants = Object.entries(keys).flatMap(([name, value]): [string, Term][] => {
    const isKey = (term: Term) => term.kind === 'variable' && term.name === name;
    const [column] = atomsOf(body).flatMap(({ relation, terms }) =>
      relation.columns.filter((_, at) => isKey(terms[at])),
    );
    const base = typeof value === 'string' ? 'symbol' : column?.type.base;
    if (base === 'duration') return [[name, { kind: 'constant', value, type: base }]];
    return base ? [[name, { kind: 'constant', value: displayValue(value, base) }]] : [];
  });
  return body.map((literal) => substituted(literal, new Map(constants)));
}
