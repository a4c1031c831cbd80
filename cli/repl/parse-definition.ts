import { typeOf } from '../../engine/checks/term-types';
import { typeBody } from '../../engine/checks/typing';
import { PRIMITIVE_TYPES, Text, type ColumnType } from '../../engine/language/column-types';
import { unhidden } from '../../engine/language/names';
import type { Relation, Rule, RuleModule } from '../../engine/language/syntax';
import { atomsOf } from '../../engine/language/variables';
import { Cursor } from '../../engine/parser/cursor';
import { Diagnostics } from '../../engine/parser/diagnostics';
import { parseProgram } from '../../engine/parser/parse-program';
import type { Call } from '../../engine/parser/parse-tree';
import { parseStatements } from '../../engine/parser/statements';
import { refuse } from '../../engine/problems';

/** Stands for the file in places, and for the module in the names of rules. */
export const SESSION = 'session';

type Relations = ReadonlyMap<string, Relation>;

/** Reads Datalog in which a head needs no `.decl`. */
export function parseDefinition(text: string, known: Relations): RuleModule {
  const parse = (inferred: Relations) => parseProgram(text, { file: SESSION, known: new Map([...known, ...inferred]) });
  const drafts = undeclaredHeads(text, known);
  const inferred = typed(drafts, parse(drafts).module.rules);
  const { module, inputs, outputs, printSizes } = parse(inferred);
  const [directive] = [...inputs, ...outputs, ...printSizes];
  if (directive) refuse('A session reads and writes no files.', 'Type the facts, or ask a query.', directive.location);
  return { ...module, relations: [...module.relations, ...inferred.values()] };
}

function undeclaredHeads(text: string, known: Relations): Relations {
  const statements = parseStatements(new Cursor(text, SESSION), new Diagnostics());
  const declared = new Set(statements.flatMap((each) => (each.kind === 'relation' ? [each.name] : [])));
  const drafts = new Map<string, Relation>();
  for (const head of statements.flatMap((each) => (each.kind === 'clause' ? each.heads : []))) {
    if (unhidden(known, head.name)) continue;
    if (![known, declared, drafts].some((names) => names.has(head.name))) drafts.set(head.name, draftOf(head));
  }
  return drafts;
}

function draftOf({ name, arguments: given = [], location }: Call): Relation {
  const used = new Set<string>();
  const columns = given.map(({ column, value }, at) => {
    const variable =
      value.kind === 'variable' ? value.name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase() : undefined;
    let unused = column ?? variable ?? `column${at + 1}`;
    while (used.has(unused)) unused += '_';
    used.add(unused);
    return { name: unused, type: Text };
  });
  return { name, columns, location };
}

/** Types flow from premises to heads, until no column learns one. Rules that disagree give the column their base type. */
function typed(drafts: Relations, rules: readonly Rule[]): Relations {
  const learnt = new Map([...drafts.keys()].map((name) => [name, new Map<number, ColumnType>()]));
  const current = (relation: Relation): Relation => ({
    ...relation,
    columns: relation.columns.map((column, at) => ({
      ...column,
      type: learnt.get(relation.name)?.get(at) ?? column.type,
    })),
  });
  const isTyped = ({ name, columns }: Relation) => (learnt.get(name)?.size ?? columns.length) === columns.length;
  for (let changed = true; changed;) {
    changed = false;
    for (const { head, body } of rules) {
      const columns = learnt.get(head.relation.name);
      if (!columns) continue;
      const usable = body.filter((literal) => atomsOf([literal]).every(({ relation }) => isTyped(relation)));
      const { types } = typeBody(withRelations(usable, current));
      for (const [at, term] of head.terms.slice(0, head.relation.columns.length).entries()) {
        const [before, found] = [columns.get(at), typeOf(term, types)];
        if (!found || (before && (before.base !== found.base || [found.name, before.base].includes(before.name))))
          continue;
        columns.set(at, before ? PRIMITIVE_TYPES[before.base] : found);
        changed = true;
      }
    }
  }
  return new Map([...drafts].map(([name, draft]) => [name, current(draft)]));
}

function withRelations(body: Rule['body'], current: (relation: Relation) => Relation): Rule['body'] {
  return body.flatMap((literal): Rule['body'] => {
    if (literal.kind === 'atom') return [{ ...literal, relation: current(literal.relation) }];
    if (literal.kind === 'aggregate') return [{ ...literal, body: withRelations(literal.body, current) }];
    return literal.kind === 'negation' ? [] : [literal];
  });
}
