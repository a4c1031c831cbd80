import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { effectsOf, failure, liveSqlite, seenBy, tapping } from './tapping';

describe('a state query on SQLite', () => {
  it('gives the rows before and after, from a database that its service holds open', async () => {
    const { file, run } = liveSqlite("CREATE TABLE t (id, s); INSERT INTO t VALUES (1, 'open')");
    const taps = await tapping({ legacy: file, state: 'SELECT * FROM t; -- all of it' });
    expect(await seenBy(taps, () => run("UPDATE t SET s = 'paid'"))).toEqual({
      before: [{ id: 1, s: 'open' }],
      after: [{ id: 1, s: 'paid' }],
    });
    await taps.close();
  });

  it('loses nothing of a value', async () => {
    const state = `SELECT 9223372036854775807 i, 0.1 + 0.2 r, x'ff00' b, 'a' || char(0) || 'é' t, '' e, NULL n, '12' s,
      '{"b": 9007199254740993, "a": 1.50}' j, '{bad' k, '{"$base64":"/wA="}' l`;
    const [{ json }] = await effectsOf(await tapping({ legacy: liveSqlite('').file, state }));
    expect(json).toContain(
      '"after":[{"i":9223372036854775807,"r":0.30000000000000004,"b":{"$base64":"/wA="},"t":"a\\u0000é","e":"","n":null,' +
        '"s":"12","j":{"b": 9007199254740993, "a": 1.50},"k":"{bad","l":"{\\"$base64\\":\\"/wA=\\"}"}]',
    );
  });

  it.each([
    ['SELECT * FROM t', 'abc'],
    ["SELECT * FROM (SELECT * FROM t ORDER BY name DESC) WHERE name <> 'order by' -- order by", 'abc'],
    ['SELECT * FROM t ORDER BY name DESC', 'cba'],
  ])('orders the rows of %s as %s, whatever their generated ids', async (state, order) => {
    const id = (digit: number) => `'${`${digit}`.repeat(8)}-0000-4000-8000-000000000000'`;
    const { file } = liveSqlite(`CREATE TABLE t (id, name);
      INSERT INTO t VALUES (${id(1)}, 'b'), (${id(2)}, 'c'), (${id(3)}, 'a')`);
    const { after } = await seenBy(await tapping({ legacy: file, state }));
    expect(after.map(({ name }: { name: string }) => name).join('')).toBe(order);
  });

  it('only reads', async () => {
    const { file } = liveSqlite('CREATE TABLE t (id); INSERT INTO t VALUES (1)');
    for (const state of ['DELETE FROM t RETURNING id', 'SELECT 1; DELETE FROM t', `VACUUM INTO '${file}.copy'`]) {
      await expect(effectsOf(await tapping({ legacy: file, state }))).rejects.toMatchObject(failure('The tap it'));
    }
    expect((await seenBy(await tapping({ legacy: file, state: 'SELECT * FROM t' }))).after).toEqual([{ id: 1 }]);
    expect(existsSync(`${file}.copy`)).toBe(false);
  });

  const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';
  it.each([
    ['SELECT * FROM absent', {}, 'no such table: absent.'],
    ['SELECT 1 a, 2 a', {}, 'two columns named a'],
    [`${ENDLESS} SELECT i FROM n`, {}, 'more than 10000 rows'],
    ['SELECT zeroblob(2000)', { body_bytes: 1000 }, '1000 bytes'],
    [`${ENDLESS} SELECT count(*) FROM n`, { response_ms: 200 }, 'no answer in 200 ms'],
  ])('fails on %s', async (state, limits, detail) => {
    const taps = await tapping({ legacy: liveSqlite('').file, state }, limits);
    await expect(effectsOf(taps)).rejects.toMatchObject(failure(detail));
  });

  it('does not take a missing file for an empty one', async () => {
    const taps = await tapping({ legacy: 'absent.db', state: 'SELECT 1' });
    await expect(effectsOf(taps)).rejects.toMatchObject(failure('does not exist'));
  });

  it('tells of a write after the last turn', async () => {
    const { file, run } = liveSqlite('CREATE TABLE t (id); INSERT INTO t VALUES (1)');
    const taps = await tapping({ legacy: file, state: 'SELECT * FROM t' });
    await effectsOf(taps);
    run('DELETE FROM t');
    await expect(taps.close()).rejects.toMatchObject(failure('rows change on the legacy side', 'late_event'));
  });

  it('follows a reset that replaces the file', async () => {
    const seeded = (id: number) => liveSqlite(`PRAGMA journal_mode = DELETE; CREATE TABLE t AS SELECT ${id} id`).file;
    const file = seeded(1);
    const taps = await tapping({ legacy: file, state: 'SELECT * FROM t' });
    await effectsOf(taps);
    await taps.aside(async () => {
      rmSync(file);
      renameSync(seeded(2), file);
    });
    expect((await seenBy(taps)).before).toEqual([{ id: 2 }]);
  });

  it('refuses one file for both sides, under any name', async () => {
    const { file } = liveSqlite('');
    symlinkSync(file, `${file}.link`);
    await expect(tapping({ legacy: file, candidate: `${file}.link`, state: 'SELECT 1' })).rejects.toMatchObject(
      failure('Both sides use one database'),
    );
  });
});

describe('an outbox query on SQLite', () => {
  it('gives the rows that were added, equal ones too, and lets sent rows go', async () => {
    const { file, run } = liveSqlite("CREATE TABLE o (kind); INSERT INTO o VALUES ('old'), ('paid')");
    const taps = await tapping({ legacy: file, outbox: 'SELECT kind FROM o' });
    expect(await effectsOf(taps, () => run("INSERT INTO o VALUES ('paid'), ('paid')"))).toEqual([
      { tap: 'it', json: '{"rows":[{"kind":"paid"},{"kind":"paid"}]}' },
    ]);
    run('DELETE FROM o');
    expect(await seenBy(taps)).toEqual({ rows: [] });
  });

  it('still sends the request after a late row, and fails it', async () => {
    const { file, run } = liveSqlite('CREATE TABLE o (kind)');
    const taps = await tapping({ legacy: file, outbox: 'SELECT kind FROM o' });
    await effectsOf(taps);
    run("INSERT INTO o VALUES ('late')");
    const send = jest.fn();
    await expect(effectsOf(taps, send)).rejects.toMatchObject(failure('settle_ms', 'late_event'));
    expect(send).toHaveBeenCalledTimes(1);
  });
});
