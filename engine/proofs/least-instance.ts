import type { VariableTypes } from '../checks/typing';
import { compileSearch } from '../evaluation/compile';
import { planBody, type PlanRequest, type Tables } from '../evaluation/planner';
import { independentParts } from '../evaluation/rewrites/independent';
import { withProjections } from '../evaluation/rewrites/projection';
import { Integer } from '../language/column-types';
import type { Literal } from '../language/syntax';
import { atomsOf, scopeOf } from '../language/variables';

/** About how many proofs are asked of one rule. It decides whether an index is worth building for them. */
export const EXPECTED_RUNS = 20;
/** An independent part with fewer combinations of rows than this is not worth a search of its own. */
const FEW_COMBINATIONS = 100;

export interface LeastInstance {
  readonly variables: readonly string[];
  /** The codes of the variables, least by value in their order, with which the body holds below the ceiling. */
  readonly least: (given: readonly number[], ceiling: number) => readonly number[] | undefined;
}

interface Found {
  readonly codes: readonly number[];
  /** The row of each atom, by position. */
  readonly rows: readonly number[];
}

type Finder = (given: readonly number[], ceiling: number) => Found | undefined;

/** The least instance of a body is made of the least of each of its independent parts. */
export function leastInstance(
  body: readonly Literal[],
  given: readonly string[],
  types: VariableTypes,
  tables: Tables,
): LeastInstance {
  const variablesOf = (literals: readonly Literal[]) => [...scopeOf(literals)].filter((name) => !given.includes(name));
  const combinations = (part: readonly Literal[]) =>
    atomsOf(part).reduce((all, { relation }) => all * tables.table(relation).size, 1);
  const parts = independentParts(body, given).filter(
    (part) =>
      scopeOf(part).size > 0 && (tables.options.techniques?.independent ?? combinations(part) >= FEW_COMBINATIONS),
  );
  const rest = body.filter((literal) => !parts.some((part) => part.includes(literal)));
  const finders = [
    finder({ body: rest, given, runs: EXPECTED_RUNS }, variablesOf(rest), types, tables),
    ...parts.map((part) => remembering(finder({ body: part }, variablesOf(part), types, tables), part, tables)),
  ];
  const [variables, asFound] = [variablesOf(body), [rest, ...parts].flatMap(variablesOf)];
  const places = variables.map((name) => asFound.indexOf(name));
  return {
    variables,
    least(values, ceiling) {
      const codes: number[] = [];
      for (const find of finders) {
        const found = find(values, ceiling);
        if (!found) return undefined;
        codes.push(...found.codes);
      }
      return places.map((at) => codes[at]);
    },
  };
}

/** The least instance below a ceiling is also the least below any lower one that it stays under. */
function remembering(find: Finder, part: readonly Literal[], tables: Tables): Finder {
  const known: { found: Found; stamp: number; ceiling: number }[] = [];
  return (_given, ceiling) => {
    const hit = known.findLast((each) => each.stamp < ceiling && ceiling <= each.ceiling);
    const found = hit?.found ?? find([], ceiling);
    if (hit || !found) return found;
    const stamps = part.map((each, at) =>
      each.kind === 'atom' ? tables.table(each.relation).stamp(found.rows[at]) : 0,
    );
    known.push({ found, stamp: Math.max(...stamps), ceiling });
    return found;
  };
}

/**
 * Goes through every instance, unless they are so many that a projection would pay. Then it settles one variable
 * after another, so that each search can project the later ones away.
 */
function finder(request: PlanRequest, variables: readonly string[], types: VariableTypes, tables: Tables): Finder {
  const { given = [] } = request;
  const whole = { ...request, wanted: variables };
  const plan = planBody(whole, tables);
  const mayProject = variables.length > 1 && tables.options.techniques?.projection !== false;
  if (!mayProject || withProjections(plan, request, tables).length === plan.length) return leastFound(whole, plan);
  const stages = variables.map((name, at) => {
    const stage = { ...request, given: [...given, ...variables.slice(0, at)], wanted: [name] };
    return leastFound(stage, withProjections(planBody(stage, tables), stage, tables));
  });
  return (values, ceiling) => {
    let found: Found | undefined;
    const codes: number[] = [];
    for (const stage of stages) {
      if (!(found = stage([...values, ...codes], ceiling))) return undefined;
      codes.push(found.codes[0]);
    }
    return found && { codes, rows: found.rows };
  };

  function leastFound(asked: PlanRequest & { wanted: readonly string[] }, steps: typeof plan): Finder {
    const search = compileSearch(asked, asked.wanted, types, tables, steps);
    const bases = asked.wanted.map((name) => (types.get(name) ?? Integer).base);
    const isLess = (a: readonly number[], b: readonly number[]): boolean => {
      const at = a.findIndex((code, each) => code !== b[each]);
      return at >= 0 && tables.dictionary.compare(a[at], b[at], bases[at]) < 0;
    };
    return (values, ceiling) => {
      let least: Found | undefined;
      search(values, ceiling, (codes, rows) => {
        if (!least || isLess(codes, least.codes)) least = { codes, rows };
      });
      return least;
    };
  }
}
