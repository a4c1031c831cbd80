import type { Address } from './address';
import { connectPostgres } from './postgres';
import { type Limits, type Message, MOST_ITEMS, type Table, TapFault, tooLarge, within } from './source';
import { connectSqlite } from './sqlite';
import { canonical, inStableOrder, objectJson } from './values';

export interface Row {
  readonly json: string;
  readonly payload?: string;
}

const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|--.*|\/\*[^]*?\*\//g;

/** One read-only query, run as often as it is asked for. It connects on use. */
export class Query {
  private link = new AbortController();
  private run?: (sql: string) => Promise<Table>;
  private readonly sql: string;
  private readonly ordered: boolean;

  constructor(
    private readonly address: Address,
    sql: string,
    private readonly limits: Limits,
    private readonly payload?: string,
  ) {
    let bare = sql.replace(QUOTED_OR_COMMENT, (each) => (/^['"]/.test(each) ? '_' : ' ').repeat(each.length));
    this.sql = sql.slice(0, bare.replace(/[;\s]+$/, '').length);
    while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, ' ');
    this.ordered = /\border\s+by\b/i.test(bare);
  }

  async rows(): Promise<Row[]> {
    const { columns, rows } = await this.table();
    const twice = columns.find((name, at) => columns.indexOf(name) !== at);
    if (twice !== undefined) throw new TapFault(`Its query has two columns named ${twice}. Rename one with AS.`);
    const payload = this.payload === undefined ? undefined : columns.indexOf(this.payload);
    if (payload === -1) {
      throw new TapFault(`Its query has no column ${this.payload}. Set payload to the column with the message's body.`);
    }
    const found = rows.map((cells) => ({
      json: objectJson(cells.map((cell, at) => [columns[at]!, cell])),
      payload: payload === undefined ? undefined : cells[payload],
    }));
    const bytes = found.reduce((sum, { json }) => sum + Buffer.byteLength(json), 0);
    if (found.length > MOST_ITEMS || bytes > this.limits.body_bytes) throw tooLarge('rows', this.limits);
    return found;
  }

  inOrder(rows: readonly Row[]): readonly Row[] {
    return this.ordered ? rows : inStableOrder(rows, ({ json }) => json);
  }

  close(): void {
    this.link.abort();
    [this.link, this.run] = [new AbortController(), undefined];
  }

  private async table(): Promise<Table> {
    const { address, limits, link } = this;
    try {
      this.run ??= await within(
        limits,
        'boot_ms',
        address.kind === 'sqlite'
          ? connectSqlite(address.file, limits, link.signal)
          : connectPostgres(address, limits, link.signal),
      );
      return await within(limits, 'response_ms', this.run(this.sql));
    } catch (error) {
      this.close();
      throw error;
    }
  }
}

/** The rows of `after` that `before` lacks. Equal rows count one by one. */
export function rowsAdded(before: readonly Row[], after: readonly Row[]): Row[] {
  const left = tally(before.map(({ json }) => json));
  return after.filter(({ json }) => {
    const count = left.get(json) ?? 0;
    left.set(json, count - 1);
    return count <= 0;
  });
}

/** How many messages carried each row's payload. Rows with one payload share its messages evenly. */
export function deliveriesOf(rows: readonly Row[], messages: readonly Message[]): number[] {
  const payloads = rows.map(({ payload = 'null' }) => canonical(payload));
  const [queued, sent] = [tally(payloads), tally(messages.map(({ body }) => canonical(body)))];
  return payloads.map((payload) => {
    const [rowsLeft, messagesLeft] = [queued.get(payload)!, sent.get(payload) ?? 0];
    const share = Math.ceil(messagesLeft / rowsLeft);
    queued.set(payload, rowsLeft - 1);
    sent.set(payload, messagesLeft - share);
    return share;
  });
}

function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}
