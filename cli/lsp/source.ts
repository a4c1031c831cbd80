import type { Position, Range } from 'vscode-languageserver/node';
import { Cursor } from '../../engine/parser/cursor';
import { Diagnostics } from '../../engine/parser/diagnostics';
import type { Name, Statement } from '../../engine/parser/parse-tree';
import { parseStatements } from '../../engine/parser/statements';
import { tokenize, type Token } from '../../engine/parser/tokenizer';
import type { Location } from '../../engine/problems';
import type { RelationOutline } from './jobs';

/**
 * One version of an open file, as far as it parses. The engine counts UTF-16 code units as the protocol does, but from
 * 1, and after any byte order mark.
 */
export class Source {
  readonly tokens: readonly Token[];
  readonly relations: readonly RelationOutline[];
  readonly types: readonly Name[];
  readonly lines: readonly string[];
  private readonly hasMark: boolean;

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    const cursor = new Cursor(text, file);
    const statements = parseStatements(cursor, new Diagnostics());
    this.tokens = cursor.tokens;
    this.relations = statements.flatMap(outlinesOf);
    this.types = statements.filter(({ kind }) => kind === 'type') as Name[];
    this.hasMark = text.startsWith('\uFEFF');
    this.lines = text.slice(Number(this.hasMark)).split(/\r\n?|\n/);
  }

  /** The token at a place. Without one it is the rest of the line, as for a comment. */
  rangeAt({ line = 1, column }: Omit<Location, 'file'>): Range {
    const text = this.lines[line - 1] ?? '';
    const start = column ?? Math.max(0, text.search(/\S/)) + 1;
    const token = this.tokens.find((each) => each.line === line && each.column === column);
    const misspelt = token?.text === '.' ? /^\.\w*/.exec(text.slice(start - 1))?.[0] : undefined;
    return this.range(line, start, (misspelt ?? token?.text ?? text.slice(start - 1).trimEnd()).length);
  }

  range(line: number, column: number, length: number): Range {
    const character = column - 1 + this.shift(line - 1);
    return { start: { line: line - 1, character }, end: { line: line - 1, character: character + length } };
  }

  /** The index of the name that a position is in or directly after, or -1. */
  nameAt({ line, character }: Position): number {
    const at = character - this.shift(line) + 1;
    return this.tokens.findIndex(
      (each) =>
        each.kind === 'name' && each.line === line + 1 && each.column <= at && at <= each.column + each.text.length,
    );
  }

  /** The tokens before a position, and the start of the name or text that is being typed there. Nothing in a comment. */
  typedAt({ line, character }: Position): { before: Token[]; word: Token } | undefined {
    const typed = (this.lines[line] ?? '').slice(0, Math.max(0, character - this.shift(line)));
    // One more letter makes a token even of a word that is not yet begun.
    const before = tokenize([...this.lines.slice(0, line), `${typed}x`]).slice(0, -1);
    const last = before.pop();
    if (!last || last.line !== line + 1 || last.column + last.text.length !== typed.length + 2) return undefined;
    return { before, word: { ...last, text: last.text.slice(0, -1) } };
  }

  private shift(line: number): number {
    return Number(this.hasMark && line === 0);
  }
}

function outlinesOf(statement: Statement): RelationOutline[] {
  if (statement.kind !== 'relation') return [];
  const { name, columns = [], sentence, location } = statement;
  return [{ name, columns: columns.map((each) => ({ name: each.name, type: each.type.name })), sentence, location }];
}
