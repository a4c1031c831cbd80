import { vocabularyProblems } from '../../../engine/checks/vocabulary';
import { toTerm, _ } from '../../../engine/language/builder';
import type { Fact, Pattern, Program } from '../../../engine/language/syntax';
import { parsePattern } from '../../../engine/parser/parse-query';
import { tokenize, type Token } from '../../../engine/parser/tokenizer';
import { InputError, refuse, type Location } from '../../../engine/problems';
import type { ProblemList } from '../../../facts/files/problem-list';
import { parseSnippet, type Snippet } from './snippet';

export interface GivenFact extends Fact {
  readonly location: Location;
}

/** A pattern with a value that its column never holds would pass any `expect_not`. */
export function parseCasePattern(snippet: Snippet, { relations }: Program): Pattern {
  return parseSnippet(snippet, (text) => {
    const { relation, values } = parsePattern(text, relations);
    const terms = values.map((value) => toTerm(value ?? _));
    const problems = vocabularyProblems({ head: { kind: 'atom', relation, terms }, body: [] });
    if (problems.length > 0) throw new InputError(problems);
    return { relation, values };
  });
}

/** Columns that are left out hold "" or 0. */
export function parseFacts(snippet: Snippet, program: Program, problems: ProblemList): GivenFact[] {
  const lines = snippet.text.split('\n');
  const parseFact = (tokens: readonly Token[]): GivenFact => {
    const statement = excerpt(snippet, lines, tokens);
    const location = statement.locate();
    if (tokens.some(({ text }) => text === ':-'))
      refuse('given holds only facts.', 'Move the rule to a module.', location);
    const { relation, values } = parseCasePattern(statement, program);
    const hasValues = relation.columns.length === 0 || tokens[1]?.text === '(';
    if (!hasValues || tokens.some(({ text }) => text === '_')) {
      refuse(`A fact of ${relation.name} needs values.`, 'Write each value, or leave out the last columns.', location);
    }
    const filled = relation.columns.map(({ type }, at) => values[at] ?? (type.base === 'symbol' ? '' : 0));
    return { relation, values: filled, location };
  };
  return statementsOf(tokenize(lines)).flatMap((tokens) => problems.attempt(() => parseFact(tokens)) ?? []);
}

function statementsOf(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind !== 'end') statements[statements.length - 1].push(token);
    if (token.text === '.') statements.push([]);
  }
  return statements.filter(({ length }) => length > 0);
}

function excerpt({ locate }: Snippet, lines: readonly string[], tokens: readonly Token[]): Snippet {
  const [first, last] = [tokens[0], tokens[tokens.length - 1]];
  const own = lines.slice(first.line - 1, last.line);
  if (last.text === '.') own[own.length - 1] = own[own.length - 1].slice(0, last.column);
  return {
    text: own.join('\n').slice(first.column - 1),
    locate: (line = 1, column = 1) => locate(first.line + line - 1, line === 1 ? first.column + column - 1 : column),
  };
}
