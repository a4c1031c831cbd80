import { isUtf8 } from 'node:buffer';
import type { Directive } from '../../engine/parser/parse-program';
import { InputError, type Problem } from '../../engine/problems';
import type { Dictionary } from '../../engine/storage/dictionary';
import type { FactSet } from '../../engine/storage/fact-set';
import { sourceStamp } from '../../engine/storage/stamps';
import type { Table } from '../../engine/storage/table';
import { LIMITS } from '../files/limits';
import { lineChunks, type ByteSource } from './line-chunks';
import { PlainLine } from './plain-line';
import type { SymbolCache } from './symbol-cache';
import { delimiterOf, endsInQuotes, valuesOf } from './text-line';

const LINE_FEED = 10;
/** One ASCII character that no number holds. */
const PLAIN_DELIMITER = /^(?![\d-])[\t -~]$/;

/** Reads one `.input`. The origin of a tuple is `base` plus its line. */
export class FactsReader {
  /** The last line read. */
  line = 0;
  private readonly table: Table;
  private readonly dictionary: Dictionary;
  private readonly plain?: PlainLine;
  private readonly problems: Problem[] = [];
  /** The lines of a tuple whose quoted field is still open. */
  private open: string[] = [];

  constructor(
    private readonly input: Directive,
    private readonly source: ByteSource,
    private readonly base: number,
    facts: FactSet,
    symbols: SymbolCache,
  ) {
    const { relation, rfc4180, columns } = input;
    const delimiter = delimiterOf(input);
    this.table = facts.writable(relation);
    this.dictionary = facts.dictionary;
    if (PLAIN_DELIMITER.test(delimiter) && relation.columns.length > 0 && !rfc4180 && !columns) {
      this.plain = new PlainLine(relation, delimiter.charCodeAt(0), this.table.key, this.dictionary, symbols);
    }
  }

  read(): void {
    for (const chunk of lineChunks(this.source)) {
      this.readChunk(chunk, isUtf8(chunk) ? this.plain : undefined);
      if (this.isHopeless()) break;
    }
    if (this.open.length > 0) this.addTuple();
    if (this.problems.length > 0) throw new InputError(this.problems);
  }

  private isHopeless(): boolean {
    return this.problems.length >= LIMITS.problemsShown;
  }

  private readChunk(chunk: Buffer, plain: PlainLine | undefined): void {
    const { table, base } = this;
    let at = this.line === 0 ? this.readAsText(chunk, 0) : 0;
    while (at < chunk.length) {
      const next = plain ? plain.read(chunk, at) : -1;
      if (next >= 0) table.queue(sourceStamp(base + ++this.line));
      at = next >= 0 ? next : this.readAsText(chunk, at);
    }
  }

  /** Returns where the next line starts. */
  private readAsText(chunk: Buffer, start: number): number {
    const end = chunk.indexOf(LINE_FEED, start);
    const bytes = chunk.subarray(start, end);
    const text = bytes.toString();
    this.line++;
    if (isUtf8(bytes)) {
      const goesOn = this.input.rfc4180 && endsInQuotes(text, delimiterOf(this.input), this.open.length > 0);
      this.open.push(text);
      if (!goesOn) this.addTuple();
    } else {
      this.report({ message: 'The line is not valid UTF-8 text.', remedy: 'Save the file as UTF-8.' }, this.line);
    }
    return this.isHopeless() ? chunk.length : end + 1;
  }

  private addTuple(): void {
    const { open, input, table } = this;
    const line = this.line - open.length + 1;
    this.open = [];
    if (line === 1 && input.headers) return;
    const values = valuesOf(open.join('\n').replace(/\r$/, ''), input);
    if (values === undefined) return;
    if (!Array.isArray(values)) return this.report(values, line);
    values.forEach((value, column) => (table.key[column] = this.dictionary.encode(value)));
    table.queue(sourceStamp(this.base + line));
  }

  private report(problem: Problem, line: number): void {
    this.problems.push({ ...problem, location: { file: this.source.name, line } });
  }
}
