import { refuse, type Location } from '../problems';
import type { Name } from './parse-tree';
import { tokenize, type Token } from './tokenizer';
import { FOREIGN_OPERATORS } from './unsupported';

/** A position among the tokens of one text. It never moves past the end token. */
export class Cursor {
  readonly tokens: readonly Token[];
  private readonly lines: readonly string[];
  position = 0;

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
    this.tokens = tokenize(this.lines);
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    if (token.kind !== 'end') this.position += 1;
    return token;
  }

  /** A string's text keeps its quotes, so it is never taken for a mark or a word. */
  sees(text: string, ahead = 0): boolean {
    return this.peek(ahead).text === text;
  }

  accept(text: string): boolean {
    const found = this.sees(text);
    if (found) this.next();
    return found;
  }

  expect(text: string, remedy: string, expected = `"${text}"`): void {
    if (!this.accept(text)) this.fail(expected, remedy);
  }

  name(expected: string, remedy: string): Name {
    if (this.peek().kind !== 'name') this.fail(expected, remedy);
    const location = this.locate();
    return { name: this.next().text, location };
  }

  separated<Item>(separator: string, read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(separator)) items.push(read());
    return items;
  }

  /** The items between parentheses, of which there may be none. */
  list<Item>(read: () => Item, remedy: string): Item[] {
    this.expect('(', remedy);
    const items = this.sees(')') ? [] : this.separated(',', read);
    this.expect(')', remedy, '"," or ")"');
    return items;
  }

  /** How far ahead the token is that follows the bracket opened `ahead` tokens from here. */
  pastBracket(ahead: number): number {
    let depth = 0;
    do {
      const { kind, text } = this.peek(ahead);
      if (kind === 'end' || text === '.') break;
      if (text === '(' || text === '{') depth += 1;
      if (text === ')' || text === '}') depth -= 1;
      ahead += 1;
    } while (depth > 0);
    return ahead;
  }

  /** What the sticky pattern matches in the text as written, from the current token on. */
  written(pattern: RegExp): string | undefined {
    const { line, column } = this.peek();
    pattern.lastIndex = column - 1;
    return pattern.exec(this.lines[line - 1])?.[0];
  }

  words(): Set<string> {
    return new Set(this.tokens.filter(({ kind }) => kind === 'name').map(({ text }) => text));
  }

  locate({ line, column }: Token = this.peek()): Location {
    return { file: this.file, line, column, text: this.lines[line - 1] };
  }

  fail(expected: string, remedy: string): never {
    const { kind, text, problem } = this.peek();
    if (problem) refuse(problem.message, problem.remedy, this.locate());
    const word = FOREIGN_OPERATORS.get(text);
    if (word)
      refuse(
        `${text} is not an operator.`,
        `Write ${word} between numbers, and "," or ";" between premises.`,
        this.locate(),
      );
    const found = kind === 'end' ? 'the end' : kind === 'constant' ? text : `"${text}"`;
    return refuse(`Expected ${expected}, but found ${found}.`, remedy, this.locate());
  }
}
