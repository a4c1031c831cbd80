import { _, toTerm } from '../../../engine/language/builder';
import { PRIMITIVE_TYPES, type BaseType } from '../../../engine/language/column-types';
import { holding } from '../../../engine/language/operands';
import type * as Syntax from '../../../engine/language/syntax';
import { innerVariables, scopeOf, termVariables } from '../../../engine/language/variables';
import type { Dice } from './dice';

export interface Setting {
  readonly dice: Dice;
  readonly constant: (base: BaseType) => Syntax.Value;
  /** Off where the constants are so large that any sum of them is out of range. */
  readonly arithmetic: boolean;
  /** What a positive premise may read. */
  readonly readable: readonly Syntax.Relation[];
  /** What a negation or an aggregate may read. */
  readonly complete: readonly Syntax.Relation[];
}

const PATTERNS = { match: ['.', '[ab]*', '.*1.*|b'], glob: ['*', '[^a]*', '{a,b,*0}'] };

type Bound = { readonly variable: Syntax.Variable; readonly base: BaseType }[];

/** Writes a safe, well-typed rule: each literal uses only what those before it bind, and then they are shuffled. */
export class RuleWriter {
  private readonly dice: Dice;
  private variables = 0;
  /** Only an aggregate or an expression makes a number that no tuple holds yet. */
  private readonly computed = new Set<Syntax.Term>();

  constructor(private readonly setting: Setting) {
    this.dice = setting.dice;
  }

  rule(relation: Syntax.Relation): Syntax.Clause {
    const { readable, complete } = this.setting;
    const bound: Bound = [];
    const body = this.body(bound, readable, 0);
    const recursive = body.some((literal) => literal.kind === 'atom' && !complete.includes(literal.relation));
    const terms = relation.columns.map(({ type }) => {
      const term = this.dice.chance(25) ? this.expression(bound, type.base) : this.operand(bound, type.base, 95);
      // A small whole number, or a short text, keeps recursion finite.
      const grows = term.kind === 'operation' || this.computed.has(term);
      return recursive && grows && this.setting.arithmetic ? bounded(term, type.base) : term;
    });
    return { head: { kind: 'atom', relation, terms }, body };
  }

  private body(bound: Bound, readable: readonly Syntax.Relation[], depth: number): Syntax.Literal[] {
    const { dice } = this;
    const atoms = dice.chance(5) ? [] : dice.several(1, depth === 0 ? 3 : 2, () => this.atom(bound, readable));
    const others = dice.several(atoms.length === 0 && depth > 0 ? 1 : 0, 2 - Math.min(depth, 1), () =>
      dice.pick([
        () => this.negation(bound),
        () => this.comparison(bound),
        () => this.comparison(bound),
        () => this.binding(bound),
        () => (this.setting.arithmetic && this.dice.chance(40) ? this.range(bound) : this.textTest(bound)),
        () => (depth < 2 ? this.aggregate(bound, depth) : this.comparison(bound)),
      ])(),
    );
    const last = dice.chance(15) ? [this.atom(bound, readable)] : [];
    return dice.shuffle([...atoms, ...others, ...last]);
  }

  private atom(bound: Bound, readable: readonly Syntax.Relation[]): Syntax.Atom {
    const relation = this.dice.pick(readable);
    const before = [...bound];
    const terms = relation.columns.map(({ type: { base } }) => {
      if (this.dice.chance(12)) return _;
      if (this.dice.chance(8)) return this.expression(before, base);
      const reuse = this.dice.chance(bound.some((each) => each.base === base) ? 35 : 5);
      return reuse ? this.operand(bound, base) : this.fresh(bound, base);
    });
    return { kind: 'atom', relation, terms };
  }

  private negation(bound: Bound): Syntax.Negation {
    const relation = this.dice.pick(this.setting.complete);
    const terms = relation.columns.map(({ type: { base } }) => {
      if (this.dice.chance(20)) return _;
      return this.dice.chance(15) ? this.expression(bound, base) : this.operand(bound, base);
    });
    return { kind: 'negation', atom: { kind: 'atom', relation, terms } };
  }

  private comparison(bound: Bound): Syntax.Comparison {
    const base = this.base(bound);
    const left = this.dice.chance(25) ? this.expression(bound, base) : this.operand(bound, base);
    const operator = this.dice.pick(['!=', '<=', '>=', '<', '>', '='] as const);
    return { kind: 'comparison', operator, left, right: this.operand(bound, base, 60) };
  }

  private textTest(bound: Bound): Syntax.Comparison {
    const test = this.dice.pick(['match', 'glob', 'occurs_in'] as const);
    const left = test === 'occurs_in' ? this.operand(bound, 'symbol') : toTerm(this.dice.pick(PATTERNS[test]));
    return {
      kind: 'comparison',
      operator: this.dice.chance(30) ? `!${test}` : test,
      left,
      right: this.expression(bound, 'symbol'),
    };
  }

  private range(bound: Bound): Syntax.Comparison {
    const right = operation('range', small(this.operand(bound, 'number')), toTerm(this.dice.pick([2, -1, 3])));
    const tested = bound.filter(({ base }) => base === 'number');
    const left =
      tested.length > 0 && this.dice.chance(30) ? this.dice.pick(tested).variable : this.fresh(bound, 'number');
    return { kind: 'comparison', operator: '=', left, right };
  }

  private binding(bound: Bound): Syntax.Comparison {
    const base = this.base(bound);
    const value = this.dice.chance(70) ? this.expression(bound, base) : this.operand(bound, base);
    const variable = this.fresh(bound, base);
    this.computed.add(variable);
    const [left, right] = this.dice.shuffle([variable, value]);
    return { kind: 'comparison', operator: '=', left, right };
  }

  private aggregate(bound: Bound, depth: number): Syntax.Aggregate {
    const operator = this.dice.pick([
      'count',
      'min',
      'max',
      ...(this.setting.arithmetic ? (['sum', 'mean'] as const) : []),
    ] as const);
    const inner = [...bound];
    const body = this.body(inner, this.setting.complete, depth + 1);
    const isExtreme = operator === 'min' || operator === 'max';
    const valueBase =
      isExtreme || operator === 'count' ? this.base(inner) : this.dice.pick(['number', 'float'] as const);
    const base = operator === 'count' ? 'number' : operator === 'mean' ? 'float' : valueBase;
    let value = this.dice.chance(20) ? this.expression(inner, valueBase) : this.operand(inner, valueBase, 95);
    // A group key may be aggregated only under a name of its own.
    if (bound.some(({ variable }) => termVariables(value).includes(variable.name))) {
      const own = this.fresh(inner, valueBase);
      body.push({ kind: 'comparison', operator: '=', left: own, right: value });
      value = own;
    }
    const inside = [...termVariables(value), ...scopeOf(body), ...body.flatMap(nestedVariables)];
    const spare = bound.filter((each) => each.base === base && !inside.includes(each.variable.name));
    // A result that is already bound makes the aggregate a test.
    const result = spare.length > 0 && this.dice.chance(15) ? this.dice.pick(spare).variable : this.fresh(bound, base);
    this.computed.add(result);
    return {
      kind: 'aggregate',
      operator,
      result,
      body,
      ...(operator === 'count' ? {} : { value }),
      ...(operator !== 'count' && valueBase === 'float' && { over: 'float' }),
    };
  }

  /** Factors and powers are small, so that results stay in range. */
  private expression(bound: Bound, base: BaseType): Syntax.Term {
    const { dice } = this;
    const of = (type: BaseType) => (dice.chance(15) ? this.expression(bound, type) : this.operand(bound, type));
    const tiny = () => small(of('number'));
    const common = [
      () => operation(dice.pick(['min', 'max'] as const), of(base), of(base)),
      () => ({ ...operation('as', of(base)), type: PRIMITIVE_TYPES[base] }),
    ];
    if (!this.setting.arithmetic) return this.operand(bound, base);
    const arithmetic = (): Syntax.Term => {
      const operator = dice.pick(['+', '-', '*', '/', '%', '^'] as const);
      const [left, right] = [of(base), this.operand(bound, base, 50)];
      const term =
        operator === '^'
          ? operation(operator, bounded(left, base), bounded(right, base))
          : operation(operator, left, operator === '*' ? bounded(right, base) : right);
      return base === 'float' ? { ...term, over: 'float' } : term;
    };
    const makers: Partial<Record<BaseType, (() => Syntax.Term)[]>> = {
      symbol: [
        () => operation('cat', of('symbol'), of('symbol')),
        () => operation('substr', of('symbol'), tiny(), tiny()),
        () => operation('to_string', of('number')),
      ],
      float: [arithmetic, arithmetic, () => operation('to_float', of('number'))],
      number: [
        ...Array.from({ length: 5 }, () => arithmetic),
        () => operation(dice.pick(['band', 'bor', 'bxor', 'land', 'lor', 'lxor'] as const), tiny(), tiny()),
        () => operation(dice.pick(['bshl', 'bshr', 'bshru'] as const), tiny(), toTerm(dice.below(4))),
        () => operation(dice.pick(['bnot', 'lnot'] as const), tiny()),
        () => operation('strlen', of('symbol')),
        () => bounded(of('float'), 'float').left,
      ],
    };
    return dice.pick([...makers[base]!, ...common])();
  }

  private operand(bound: Bound, base: BaseType, variablePercent = 85): Syntax.Term {
    const fitting = bound.filter((each) => each.base === base).toReversed();
    const isConstant = fitting.length === 0 || this.dice.chance(100 - variablePercent);
    if (!isConstant) return this.dice.pick(fitting).variable;
    return { kind: 'constant', value: this.setting.constant(base), ...(base === 'float' && { type: base }) };
  }

  private base(bound: Bound): BaseType {
    return bound.length === 0 ? 'number' : this.dice.pick(bound).base;
  }

  private fresh(bound: Bound, base: BaseType): Syntax.Variable {
    const variable: Syntax.Variable = { kind: 'variable', name: `V${this.variables++}` };
    bound.push({ variable, base });
    return variable;
  }
}

function operation(operator: Syntax.Functor, ...operands: Syntax.Term[]): Syntax.Operation {
  return { kind: 'operation', operator, ...holding(operands) };
}

const small = (term: Syntax.Term) => operation('%', term, toTerm(4));

/** One of a few values of the type. */
function bounded(term: Syntax.Term, base: BaseType): Syntax.Operation {
  if (base === 'symbol') return operation('substr', term, toTerm(0), toTerm(1));
  if (base !== 'float') return small(term);
  const rest: Syntax.Term = { ...operation('%', term, { kind: 'constant', value: 4, type: 'float' }), over: 'float' };
  return operation('to_float', operation('to_number', rest));
}

function nestedVariables(literal: Syntax.Literal): string[] {
  return literal.kind === 'aggregate' ? innerVariables(literal) : [];
}
