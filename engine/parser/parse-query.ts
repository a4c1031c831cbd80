import { parseInstant } from '../language/instants';
import { printTerm } from '../language/printer';
import type { Atom, Column, Pattern, Query, Relation, Term, Value } from '../language/syntax';
import { scopeOf } from '../language/variables';
import { refuse } from '../problems';
import { Cursor } from './cursor';
import { Diagnostics } from './diagnostics';
import { FormulaParser } from './formula-parser';
import { Lowering } from './lowering';
import { alternativesOf } from './normal-form';

/** Reads a body such as `stale(test: T), not waived(T)`. The query is not yet checked: `Model.ask` does that. */
export function parseQuery(text: string, relations: ReadonlyMap<string, Relation>): Query {
  const cursor = new Cursor(text, 'query');
  const location = cursor.locate();
  const formula = new FormulaParser(cursor, relations).formula();
  cursor.accept('.');
  if (cursor.peek().kind !== 'end') cursor.fail('"," or the end of the query', 'Put commas between premises.');

  const problems = new Diagnostics();
  const context = { relations, problems, words: cursor.words(), isQuery: true };
  const [first, ...others] = alternativesOf(formula, location).map((premises) => {
    const lowering = new Lowering(context);
    const body = lowering.query(premises);
    const visible = scopeOf(body);
    return { columns: [...lowering.named].filter((name) => visible.has(name)), body };
  });
  problems.throwIfAny();
  if (others.length === 0) return { ...first, location };
  const columns = first.columns.filter((name) => others.every((other) => other.columns.includes(name)));
  if (columns.length === 0 && [first, ...others].some((each) => each.columns.length > 0)) {
    const remedy = 'Give what you ask for one name in all of them, as in a(X) ; b(X), or write _ for each variable.';
    refuse('The alternatives have no variable in common, so the answer would have no column.', remedy, location);
  }
  return { columns, body: first.body, alternatives: others.map(({ body }) => body), location };
}

/** Reads one atom of constants and wildcards, such as `stale("RUN-1", _)`. A bare name matches every tuple. */
export function parsePattern(text: string, relations: ReadonlyMap<string, Relation>): Pattern {
  const { body, alternatives, location } = parseQuery(text, relations);
  const [atom] = body;
  if (body.length !== 1 || alternatives || atom.kind !== 'atom') {
    return refuse('Expected a single fact.', 'Write one relation with its values, such as edge("a", _).', location);
  }
  const { relation, terms } = atom;
  const isBare = !text.includes('(');
  const problems = new Diagnostics();
  const values = relation.columns.map((column, at) =>
    isBare ? undefined : problems.attempt(() => valueOf(terms[at], column, atom)),
  );
  problems.throwIfAny();
  return { relation, values };
}

function valueOf(term: Term, { name, type }: Column, { relation, location }: Atom): Value | undefined {
  if (term.kind === 'wildcard') return undefined;
  const written = printTerm(term);
  if (term.kind !== 'constant') {
    const example = type.base === 'symbol' ? `Quote it: "${written}"` : 'Write the value itself';
    return refuse(`${written} is not a value.`, `${example}, or write _ to match anything.`, location);
  }
  const { value } = term;
  const mismatch = (holds: string, remedy: string) =>
    refuse(`The column ${name} of ${relation.name} holds ${holds}, not ${written}.`, remedy, location);
  if (type.base === 'symbol') return typeof value === 'string' ? value : mismatch('text', `Quote it: "${written}".`);
  if (typeof value === 'number' && (type.base === 'float' || term.type !== 'float')) return value;
  if (type.base === 'duration') return mismatch('durations', 'Write one like 7d, without quotes.');
  if (type.base === 'float') return mismatch('floats', 'Write a number without quotes.');
  if (type.base === 'number') return mismatch('numbers', 'Write a whole number without quotes.');
  return (
    parseInstant(String(value)) ?? mismatch('instants', 'Write ISO 8601 with a zone, such as "2026-01-31T09:00:00Z".')
  );
}
