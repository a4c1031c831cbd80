import { Socket } from 'node:net';
import type { Server } from './address';
import { type Limits, loadClient, MOST_ITEMS, type Table, tooLarge } from './source';
import { bytesJson, numberJson, textJson } from './values';

/** So that two servers with other defaults write one value alike. */
const SETTINGS = [
  "timezone = 'UTC'",
  "datestyle = 'ISO'",
  "intervalstyle = 'iso_8601'",
  'extra_float_digits = 3',
  "bytea_output = 'hex'",
];
/** What the protocol adds to the rows' own bytes is allowed for generously; the exact limit is checked later. */
const WIRE_FACTOR = 4;
const WIRE_BYTES = 65_536;

export async function connectPostgres(
  server: Server,
  limits: Limits,
  closed: AbortSignal,
): Promise<(query: string) => Promise<Table>> {
  const { Client, types } = loadClient('pg@8', (): typeof import('pg') => require('pg'));
  const { BOOL, BYTEA, JSON: PLAIN_JSON, JSONB, INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC } = types.builtins;
  const cellJson = (text: string | null, type: number) => {
    if (text === null) return 'null';
    if (type === BOOL) return `${text === 't'}`;
    if (type === PLAIN_JSON || type === JSONB) return text;
    if (type === BYTEA) return bytesJson(Buffer.from(text.slice(2), 'hex'));
    return [INT2, INT4, INT8, FLOAT4, FLOAT8, NUMERIC].includes(type) ? numberJson(text) : textJson(text);
  };

  const socket = new Socket();
  closed.addEventListener('abort', () => socket.destroy());
  // Each field is given, or the client would take it from PGHOST, ~/.pgpass and the like.
  const client = new Client({
    ...server.endpoints[0],
    user: server.user,
    password: () => server.password,
    database: server.name,
    ssl: server.tls,
    application_name: 'bgstm',
    stream: () => socket,
    types: { getTypeParser: () => (text: string) => text },
  });
  // A connection that breaks while idle fails the next query.
  client.on('error', () => {});
  await client.connect();

  let received = 0;
  const { stream } = client.connection;
  stream.on('data', (chunk: Buffer) => {
    received += chunk.length;
    if (received > limits.body_bytes * WIRE_FACTOR + WIRE_BYTES) stream.destroy(tooLarge('rows', limits));
  });
  const settings = [...SETTINGS, `statement_timeout = ${limits.response_ms}`].map((each) => `SET LOCAL ${each}`);
  return async (query) => {
    received = 0;
    await client.query(['BEGIN READ ONLY', ...settings].join(';'));
    // The extended protocol takes one statement, so a query can't end the read-only transaction and go on.
    const declaration = { text: `DECLARE tap NO SCROLL CURSOR FOR ${query}`, queryMode: 'extended' };
    await client.query(declaration);
    const fetch = { text: `FETCH ${MOST_ITEMS + 1} FROM tap`, rowMode: 'array' } as const;
    const { fields, rows } = await client.query<(string | null)[]>(fetch);
    await client.query('ROLLBACK');
    return {
      columns: fields.map(({ name }) => name),
      rows: rows.map((row) => fields.map(({ dataTypeID }, at) => cellJson(row[at] ?? null, dataTypeID))),
    };
  };
}
