import { typeBody, type VariableTypes } from '../checks/typing';
import type { Atom, Rule } from '../language/syntax';
import { visibleVariables } from '../language/variables';
import { RULE_BITS, stampOf } from '../storage/stamps';
import { Table, TableFull } from '../storage/table';
import type { Recent } from './agenda';
import { LENIENT, STRICT } from './functors';
import { LoopNest } from './loop-nest';
import type { Plan } from './plan';
import { planBody, type PlanRequest, type Tables } from './planner';
import { withOneMatchIfBetter, withRanges } from './ranges/choice';
import type { Tabulate } from './ranges/prejoin';
import { withIndependentOnce } from './rewrites/independent';
import { withProjections } from './rewrites/projection';
import { TermCode } from './term-code';
import { valueOf } from './term-value';

export interface CompiledRule {
  readonly plan: Plan;
  readonly target: Table;
  /** Adds what the rule derives to `target`. Rows of growing tables count only below the ceiling. */
  readonly run: (recent: Recent | undefined, ceiling: number) => void;
}

/** `number` is the rule's place among those of its relation. */
export function compileRule(
  { head, body }: Rule,
  number: number,
  request: Pick<PlanRequest, 'recent' | 'growing' | 'runs'>,
  tables: Tables,
): CompiledRule {
  if (body.length === 0) return compileFact(head, number, tables);
  const { types } = typeBody(body, head);
  const whole = { ...request, body, wanted: visibleVariables(head) };
  const planned = (asked: PlanRequest): Plan =>
    withRanges(planRule(asked, tables), asked, types, tables, tabulator(types, tables));
  const plan = withOneMatchIfBetter(planned(whole), () => planned({ ...whole, early: whole.wanted }));
  const terms = new TermCode(tables.dictionary, types, STRICT);
  const nest = new LoopNest(terms, (table) => request.growing?.has(table) ?? false);
  const target: Table = tables.table(head.relation);
  const code = nest.write(plan, new Map(), ({ locals, stamp }) =>
    terms.withCodes(head.terms, locals, (codes) => {
      const oneHigher = `((${stamp} >> ${RULE_BITS}) << ${RULE_BITS}) + ${stampOf(1, number)}`;
      return `${nest.setKey(target, codes)} ${terms.capture(target)}.queue(${oneHigher});`;
    }),
  );
  return { plan, target, run: terms.compile('recent, ceiling', `${code} ${terms.capture(target)}.flush();`) };
}

/** Where the tables have fewer combinations of rows than this, no rewrite can pay for itself. */
const FEW_COMBINATIONS = 10_000;

function planRule(request: PlanRequest, tables: Tables): Plan {
  let plan = planBody(request, tables);
  const combinations = plan.reduce(
    (all, step) => all * (step.kind === 'join' ? step.table.size : 1),
    request.runs ?? 1,
  );
  const isLarge = combinations >= FEW_COMBINATIONS;
  const { independent = isLarge, projection } = tables.options.techniques ?? {};
  if (independent) plan = withIndependentOnce(plan, request);
  return (projection ?? isLarge) ? withProjections(plan, request, tables) : plan;
}

function tabulator(types: VariableTypes, tables: Tables): Tabulate {
  return (head, body, limit) => {
    const table = new Table(head.terms.length);
    table.limit = limit;
    const terms = new TermCode(tables.dictionary, types, STRICT);
    const nest = new LoopNest(terms, () => false);
    const code = nest.write(
      planBody({ body, wanted: visibleVariables(head) }, tables),
      new Map(),
      ({ locals, stamp }) =>
        terms.withCodes(
          head.terms,
          locals,
          (codes) => `${nest.setKey(table, codes)} ${terms.capture(table)}.queue(${stamp});`,
        ),
    );
    try {
      terms.compile<() => void>('', code)();
      return table.flush();
    } catch (error) {
      if (error instanceof TableFull) return undefined;
      throw error;
    }
  };
}

/** A program may list thousands of facts, and none is worth a function of its own. */
function compileFact(head: Atom, number: number, tables: Tables): CompiledRule {
  const target = tables.table(head.relation);
  const run = (): void => {
    const values = head.terms.flatMap((term) => valueOf(term, {}) ?? []);
    if (values.length < head.terms.length) return;
    target.key.set(values.map((value) => tables.dictionary.encode(value)));
    target.insert(stampOf(1, number));
  };
  return { plan: [], target, run };
}

/**
 * Calls `visit` for each way in which a body holds, until it returns true. `given` are the codes of the given
 * variables, `codes` those of the reported ones, and `rows` the row of each atom by position.
 */
export type Search = (
  given: readonly number[],
  ceiling: number,
  visit: (codes: number[], rows: number[]) => boolean | void,
) => void;

export const NO_CEILING = 2 ** 31;

export function compileSearch(
  request: PlanRequest,
  reported: readonly string[],
  types: VariableTypes,
  tables: Tables,
  plan = planBody(request, tables),
): Search {
  const terms = new TermCode(tables.dictionary, types, LENIENT);
  const given = new Map(request.given?.map((name, at) => [name, `given[${at}]`]));
  const narrowed = withRanges(plan, { given: request.given }, types, tables, tabulator(types, tables));
  const code = new LoopNest(terms, () => true, true).write(narrowed, given, ({ locals, rows }) => {
    const codes = reported.map((name) => terms.code({ kind: 'variable', name }, locals));
    return `if (visit([${codes}], [${request.body.map((_literal, at) => rows.get(at) ?? -1)}])) return;`;
  });
  return terms.compile('given, ceiling, visit', code);
}
