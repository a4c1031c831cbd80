import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type Limits, loadClient, MOST_ITEMS, type Table, TapFault, tooLarge } from './source';
import { bytesJson, numberJson, textJson } from './values';

type Cell = null | bigint | number | string | Uint8Array;
type Reply = { columns: string[]; rows: Cell[][] } | { error: string } | { tooLarge: true };

/**
 * The client is synchronous, so only a process of its own can be stopped at a limit. The file is opened for each
 * query, since a reset may replace it. As a subquery, the user's text can be nothing but one SELECT. Text is read as
 * bytes, because the client would cut it at a NUL.
 */
const READER = `
const { DatabaseSync } = require(process.argv[1]);
process.on('message', ({ file, query, timeout, mostRows, mostBytes }) => {
  let database;
  const read = () => {
    database = new DatabaseSync(file, { readOnly: true, timeout });
    const columns = database.prepare(query).columns().map(({ name }) => name);
    if (columns.length === 0) return { error: 'The query must be a SELECT, since a tap only reads.' };
    const names = columns.map((_, at) => 'c' + at);
    const utf8 = database.prepare('PRAGMA encoding').get().encoding === 'UTF-8';
    const cells = names.map((c) => (utf8 ? \`iif(typeof(\${c}) = 'text', CAST(\${c} AS BLOB), \${c})\` : c));
    const statement = database.prepare(\`WITH bgstm_tap(\${names}) AS (\${query}\\n) SELECT \${cells} FROM bgstm_tap\`);
    statement.setReadBigInts(true);
    statement.setReturnArrays(true);
    const rows = [];
    for (const row of statement.iterate()) {
      for (const cell of row) mostBytes -= cell?.length ?? 0;
      if (rows.push(row) > mostRows || mostBytes < 0) return { tooLarge: true };
    }
    return { columns, rows };
  };
  let reply;
  try {
    reply = read();
  } catch (error) {
    reply = { error: error.message };
  }
  database?.close();
  process.send(reply);
});
// Ctrl-C ends a recording, which then asks once more. This process ends with its channel.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
process.send({});
`;

export async function connectSqlite(
  file: string,
  limits: Limits,
  closed: AbortSignal,
): Promise<(query: string) => Promise<Table>> {
  const client = loadClient('@photostructure/sqlite@1', () => require.resolve('@photostructure/sqlite'));
  const reader = spawn(process.execPath, ['-e', READER, client], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  });
  closed.addEventListener('abort', () => reader.kill('SIGKILL'));
  const ended = new AbortController();
  reader.on('exit', () => ended.abort()).on('error', () => ended.abort());
  const reply = async () => {
    const [message] = await once(reader, 'message', { signal: ended.signal }).catch(() => {
      throw new TapFault('The SQLite client stopped. Check that @photostructure/sqlite loads on this machine.');
    });
    return message as Reply;
  };
  await reply();

  return async (query) => {
    if (!existsSync(file)) throw new TapFault("Its SQLite file does not exist. A path starts at the project's folder.");
    reader.send({ file, query, timeout: limits.response_ms, mostRows: MOST_ITEMS, mostBytes: limits.body_bytes });
    const answer = await reply();
    if ('error' in answer) throw new TapFault(answer.error);
    if ('tooLarge' in answer) throw tooLarge('rows', limits);
    return { columns: answer.columns, rows: answer.rows.map((row) => row.map(cellJson)) };
  };
}

function cellJson(cell: Cell): string {
  if (typeof cell === 'bigint' || typeof cell === 'number') return numberJson(`${cell}`);
  return typeof cell === 'string' ? textJson(cell) : bytesJson(cell);
}
