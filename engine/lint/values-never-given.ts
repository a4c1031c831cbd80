import { rulesByHead } from '../checks/strata';
import { printValue } from '../language/printer';
import type { Atom, Program, Query, Relation, Rule, Term } from '../language/syntax';
import { atomsOf } from '../language/variables';
import type { Model } from '../model';
import { didYouMean, InputError } from '../problems';
import { startOf, type LintProblem } from './lint-problem';

/** How many relations deep a value is followed. */
const DEPTH = 4;

/**
 * Text that a premise asks of a derived column whose rules only ever give other constants. `isClosed` tells whether
 * the program holds all that fills a relation.
 */
export function valuesNeverGiven(
  program: Program,
  own: readonly (Rule | Query)[],
  isClosed: (relation: Relation) => boolean,
): LintProblem[] {
  const byHead = rulesByHead(program);

  /** Undefined if the column may hold anything. `seen` has the columns whose words are already counted. */
  function wordsOf(relation: Relation, at: number, seen: ReadonlySet<string>): string[] | undefined {
    const key = `${relation.name}.${at}`;
    const rules = byHead.get(relation.name);
    if (!rules || !isClosed(relation) || seen.size > DEPTH) return undefined;
    if (seen.has(key)) return [];
    const given = rules.map(({ head, body }) => {
      const atoms = body.filter((literal) => literal.kind === 'atom');
      return wordsFor(head.terms[at], atoms, new Set([...seen, key]));
    });
    return given.every((words) => words !== undefined) ? given.flat() : undefined;
  }

  function wordsFor(term: Term | undefined, atoms: readonly Atom[], seen: ReadonlySet<string>): string[] | undefined {
    if (term?.kind === 'constant') return typeof term.value === 'string' ? [term.value] : undefined;
    if (term?.kind !== 'variable') return undefined;
    for (const { relation, terms } of atoms) {
      const at = terms.findIndex((each) => each.kind === 'variable' && each.name === term.name);
      const words = at < 0 ? undefined : wordsOf(relation, at, seen);
      if (words) return words;
    }
    return undefined;
  }

  return own.flatMap((rule) =>
    atomsOf(rule.body).flatMap(({ relation, terms, location }) =>
      terms.flatMap((term, at): LintProblem[] => {
        const column = relation.columns.at(at);
        if (term.kind !== 'constant' || typeof term.value !== 'string' || !column || column.type.vocabulary) return [];
        const words = [...new Set(wordsOf(relation, at, new Set()))].sort();
        if (words.length === 0 || words.includes(term.value)) return [];
        const word = printValue(term.value);
        const start = 'head' in rule ? startOf(rule) : rule.location;
        return [
          {
            check: 'never-filled',
            message: `No rule gives ${word} in the column ${column.name} of ${relation.name}.`,
            remedy: didYouMean(term.value, words, `Write one of ${words.map((each) => printValue(each)).join(', ')}.`),
            location: location ?? start,
            word,
            owner: start,
          },
        ];
      }),
    ),
  );
}

/** Refuses a query that asks for such text, as its answer would say nothing about the facts. */
export function checkWordsGiven(query: Query, { program, facts }: Model): void {
  const each = [query.body, ...(query.alternatives ?? [])].map((body) => ({ ...query, body }));
  const problems = valuesNeverGiven(program, each, ({ name, input }) => !input && facts.size(name) === 0);
  if (problems.length === 0) return;
  throw new InputError(problems.map(({ message, remedy, location }) => ({ message, remedy, location })));
}
