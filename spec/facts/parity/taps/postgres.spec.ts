import { Client } from 'pg';
import { describeWith, PASSWORD, relayTo, type Running, startPostgres } from './servers';
import { effectsOf, failure, seenBy, tapping } from './tapping';

describeWith('postgresql', 'taps on PostgreSQL', () => {
  let server: Running;
  const at = (database = 'postgres', password = PASSWORD, port = server.port) =>
    `postgres://lab:${encodeURIComponent(password)}@127.0.0.1:${port}/${database}`;
  async function run(sql: string, database?: string) {
    const client = new Client(at(database));
    await client.connect();
    return client.query(sql).finally(() => client.end());
  }

  beforeAll(async () => {
    server = await startPostgres();
    await run(`ALTER ROLE lab SET timezone = 'Asia/Tokyo'; ALTER ROLE lab SET datestyle = 'German';
      CREATE TABLE kept AS SELECT 1 id; CREATE SEQUENCE ids; CREATE TABLE outbox (id serial, payload jsonb)`);
  });
  afterAll(() => server?.stop());

  it("loses nothing of a value, whatever the server's defaults", async () => {
    const state = `SELECT 9223372036854775807 i, 1.10::numeric n, 'NaN'::float8 f, true b, NULL z, '\\xff00'::bytea y,
      '2026-01-02 03:04:05.123456+01'::timestamptz t, '{"n": 9007199254740993}'::jsonb j, '{"a":1, "a":2}'::json k, '7' s`;
    const [{ json }] = await effectsOf(await tapping({ legacy: 'env:DB', state }, {}, { DB: at() }));
    expect(json).toContain(
      '"after":[{"i":9223372036854775807,"n":1.10,"f":"NaN","b":true,"z":null,"y":{"$base64":"/wA="},' +
        '"t":"2026-01-02 02:04:05.123456+00","j":{"n": 9007199254740993},"k":{"a":1, "a":2},"s":"7"}]',
    );
  });

  it('gives the rows that a request added to an outbox', async () => {
    const taps = await tapping({ legacy: at(), outbox: 'SELECT * FROM outbox;' });
    const queue = (n: number) => run(`INSERT INTO outbox (payload) VALUES ('{"n":${n}}')`);
    expect(await seenBy(taps, () => queue(7))).toEqual({ rows: [{ id: 1, payload: { n: 7 } }] });
    expect(await seenBy(taps, () => queue(8))).toEqual({ rows: [{ id: 2, payload: { n: 8 } }] });
  });

  it('sees no change in an update that only moves a row', async () => {
    await run('CREATE TABLE moved AS SELECT generate_series(8, 11) id');
    const taps = await tapping({ legacy: at(), state: 'SELECT * FROM moved' });
    const { before, after } = await seenBy(taps, () => run('UPDATE moved SET id = 8 WHERE id = 8'));
    expect(after).toEqual([8, 9, 10, 11].map((id) => ({ id })));
    expect(before).toEqual(after);
  });

  it.each([
    'DELETE FROM kept RETURNING id',
    'WITH gone AS (DELETE FROM kept RETURNING id) SELECT * FROM gone',
    'SELECT 1; COMMIT; DELETE FROM kept',
    "SELECT nextval('ids')",
  ])('refuses to write by %s', async (state) => {
    await expect(effectsOf(await tapping({ legacy: at(), state }))).rejects.toMatchObject(failure('The tap it'));
    expect((await run('SELECT id, is_called FROM kept, ids')).rows).toEqual([{ id: 1, is_called: false }]);
  });

  it.each([
    ['SELECT generate_series(1, 100000000)', {}, 'more than 10000 rows'],
    ["SELECT repeat('x', 5000000)", { body_bytes: 1000 }, '1000 bytes'],
    ['SELECT pg_sleep(60)', { response_ms: 200 }, /no answer in 200 ms|statement timeout/],
  ])('stops %s at its limit', async (state, limits, detail) => {
    await expect(effectsOf(await tapping({ legacy: at(), state }, limits))).rejects.toMatchObject(failure(detail));
  });

  it('keeps a password out of what the server says', async () => {
    const refused = await tapping({ legacy: at('postgres', 'wr0ng'), state: 'SELECT 1' });
    await expect(effectsOf(refused)).rejects.toMatchObject(failure('password authentication failed for user "lab".'));
    const echoed = await tapping({ legacy: at(encodeURIComponent(PASSWORD)), state: 'SELECT 1' });
    await expect(effectsOf(echoed)).rejects.toMatchObject(failure('database "***" does not exist'));
  });

  it('fails when the server goes away', async () => {
    const relay = await relayTo(server.port);
    const taps = await tapping({ legacy: at('postgres', PASSWORD, relay.port), state: 'SELECT 1' });
    await expect(effectsOf(taps, relay.stop)).rejects.toMatchObject(failure('The tap it failed on the legacy side'));
  });

  it('lets a reset drop the database', async () => {
    const create = async (id: number) => {
      await run('CREATE DATABASE shop');
      await run(`CREATE TABLE t AS SELECT ${id} id`, 'shop');
    };
    await create(1);
    const taps = await tapping({ legacy: at('shop'), candidate: at(), state: 'SELECT * FROM t' });
    await effectsOf(taps);
    await taps.aside(() => run('DROP DATABASE shop').then(() => create(2)));
    expect((await seenBy(taps)).before).toEqual([{ id: 2 }]);
  });
});
