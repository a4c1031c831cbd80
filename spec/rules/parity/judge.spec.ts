import fc from 'fast-check';
import { rmSync } from 'node:fs';
import { loadParity } from '../../../facts/parity/load-parity';
import * as relations from '../../../facts/parity/relations';
import { judgeRun } from '../../../rules/parity/judge';
import { writeFiles } from '../../support/cli';
import { answer, PROJECT, step, storedRuns } from './stored-runs';

const outcome = ({ verdict, reasons, open }) =>
  [verdict, ...reasons.map(({ reason }) => reason), ...open.map(({ path, kind }) => `${path}:${kind}`)].join(' ');
const same = step('{}', '{}');
const different = step('{"total":1}', '{"total":2}');

describe('an entry', () => {
  const [one, two] = ['{"id":1,"n":0}', '{"id":2,"n":0}'];
  const items = (type, id) => `{"items":[{"type":"${type}","id":${id}}],"n":0}`;
  const both = ['value', 'type'];
  test.each([
    ['excuses a value', [{ path: '$.id' }], one, two, 'PARITY'],
    ['not a type', [{ path: '$.id' }], one, '{"id":"1","n":0}', 'DIVERGED $.id:type'],
    ['not a missing field', [{ path: '$.id' }], one, '{"n":0}', 'DIVERGED $.id:missing'],
    ['unless it says so', [{ path: '$.id', excuses: ['missing'] }], one, '{"n":0}', 'PARITY'],
    ['may excuse an extra field', [{ path: '$.id', excuses: ['extra'] }], '{"n":0}', one, 'PARITY'],
    [
      'not what is below its node',
      [{ path: '$.a' }],
      `{"a":${one},"b":0}`,
      `{"a":${two},"b":0}`,
      'DIVERGED $.a.id:value',
    ],
    ['not another request', [{ path: '$.id', request: 'GET /users/*' }], one, two, 'DIVERGED $.id:value'],
    ['not the body, if it is for a tap', [{ path: '$.id', tap: 'out' }], one, two, 'DIVERGED $.id:value'],
    ['not the body, if it is for a header', [{ header: 'id' }], one, two, 'DIVERGED $.id:value'],
    ['takes a filter', [{ path: '$.items[?@.type=="x"].id' }], items('x', 1), items('x', 2), 'PARITY'],
    [
      'whose test both sides must meet',
      [{ path: '$.items[?@.id==1].id' }],
      items('x', 1),
      items('x', 2),
      'DIVERGED $.items[0].id:value',
    ],
    ['takes odd names', [{ path: `$["a'\\\\\\n"]` }], `{"a'\\\\\\n":1,"n":0}`, `{"a'\\\\\\n":2,"n":0}`, 'PARITY'],
    ['is refused if self-reviewed', [{ path: '$.id', reviewer: ' Ann' }], one, two, 'DIVERGED $.id:value'],
    ...['$.*', '$..*', '$[?@]', "$['id','n']"].map((path) => [
      `is refused as ${path}`,
      [{ path }],
      one,
      two,
      'DIVERGED $.id:value',
    ]),
    ['is refused for all of an envelope', [{ path: '$.a.*' }], `{"a":${one}}`, `{"a":${two}}`, 'DIVERGED $.a.id:value'],
    ['is refused for all of a list', [{ path: '$[*]' }], '[1]', '[2]', 'DIVERGED $[0]:value'],
    [
      'is refused if all may be lost',
      [{ path: '$.a', excuses: ['type'] }],
      `{"a":${one}}`,
      '{"a":null}',
      'DIVERGED $.a:type',
    ],
    ['is refused for a text', [{ path: '$' }], 'one', 'two', 'DIVERGED $:value'],
    ['may name the only field', [{ path: '$.id' }], '{"id":1}', '{"id":2}', 'PARITY'],
    [
      'conflicts with one of another kind',
      [{ path: '$.id' }, { path: '$..id', excuses: ['type'] }],
      one,
      two,
      'UNVERIFIABLE ledger_conflict',
    ],
    ['not with one that agrees', [{ path: '$.id' }, { path: '$..id', excuses: both }], one, two, 'PARITY'],
    [
      'never excuses the status',
      [{ header: 'status' }, { path: '$.status' }],
      one,
      answer(one, [], 201),
      'DIVERGED status:value',
    ],
  ])('%s', (_name, entries, legacy, candidate, expected) => {
    const lab = storedRuns();
    entries.forEach(lab.exclude);
    lab.selfCheck();
    expect(outcome(lab.verify(step(legacy, candidate)))).toBe(expected);
  });

  test('that counts from the end is evaluated in each body', () => {
    const lab = storedRuns(['/orders/1', '/orders/2']);
    lab.exclude({ path: '$.a[-1]' });
    lab.selfCheck();
    const run = lab.verify(step('{"a":[1],"n":0}', '{"a":[2],"n":0}'), step('{"a":[1,0],"n":0}', '{"a":[2,0],"n":0}'));
    expect(run).toMatchObject({ verdict: 'DIVERGED', compared: 2, diverged: 1, open: [{ path: '$.a[0]' }] });
  });

  test('counts from its self-check to its reversal, and old runs keep their verdicts', () => {
    const lab = storedRuns();
    const entry = lab.exclude({ path: '$.id' });
    const runs = [lab.verify(step(one, two))];
    expect(lab.selfCheck(step(one, two)).verdict).toBe('PARITY');
    runs.push(lab.verify(step(one, two)));
    lab.append({ event: 'reversal', entry, by: 'bob', reason: 'Ids matter' });
    runs.push(lab.verify(step(one, two)));
    const expected = ['UNVERIFIABLE ledger_unchecked', 'PARITY', 'DIVERGED $.id:value'];
    expect(runs.map(outcome)).toEqual(expected);
    expect(runs.map(({ uses }) => [...uses])).toEqual([[], [[entry, 1]], []]);
    expect(runs.map(({ run }) => outcome(judgeRun(lab.project, lab.store, lab.store.log(), run)))).toEqual(expected);
  });
});

describe('a run', () => {
  const hung = { failure: { reason: 'response_timeout', detail: 'No answer came.' } };
  const refused = answer('{}', [], 401);
  const prepare = (candidate) => step('{}', candidate, '/login', { compared: false });
  test.each([
    ['ignores Date', [step(answer('{}', [['Date', 'a']]), answer('{}', [['Date', 'b']])), same], 'PARITY'],
    ['with two 401s', [step(refused, refused), same], 'UNVERIFIABLE status_unlike_recorded'],
    ['with a legacy 401', [step(refused, '{}'), same], 'UNVERIFIABLE status_unlike_recorded'],
    ['with a hung candidate', [step('{}', hung), same], 'UNVERIFIABLE response_timeout'],
    ['with that and a difference', [step('{}', hung), different], 'DIVERGED response_timeout $.total:value'],
    ['with a difference after it', [[prepare(hung), different], same], 'UNVERIFIABLE response_timeout'],
    ['with a refused preparation', [[prepare(refused), different], same], 'UNVERIFIABLE preparation_failed'],
    ['does not compare a preparation', [[prepare('{"a":1}'), same], same], 'PARITY'],
    ['that leaves out a fixture', [same], 'UNVERIFIABLE incomplete_replay'],
    ['that holds nothing', [], 'UNVERIFIABLE no_fixture incomplete_replay'],
  ])('%s', (_name, fixtures, expected) => {
    expect(outcome(storedRuns(['/orders/1', '/orders/2']).verify(...fixtures))).toBe(expected);
  });

  test('whose transcript was destroyed is unverifiable', () => {
    const lab = storedRuns();
    const { run } = lab.verify(same);
    lab.append({ event: 'destruction', fixture: 'other', removed: run.transcript, by: 'ann', reason: 'Erasure' });
    rmSync(lab.store.fileOf(run.transcript[0]).path);
    expect(judgeRun(lab.project, lab.store, lab.store.log(), run).reasons[0].reason).toBe('fixture_destroyed');
    expect(lab.gate().open).toBe(false);
  });

  test("is unverifiable only if the legacy side varies on its own unit's requests", () => {
    const lab = storedRuns();
    expect(outcome(lab.selfCheck(step('{"a":1}', '{"a":2}', '/users/1')))).toBe('DIVERGED $.a:value');
    expect(outcome(lab.verify(same))).toBe('PARITY');
    lab.selfCheck(different);
    expect(lab.gate().reasons).toEqual([expect.stringMatching(/disagreed with itself at \$\.total/)]);
    expect(outcome(lab.verify(different))).toBe('UNVERIFIABLE legacy_inconsistent');
  });

  test('gives as many tuples for a thousand fixtures as for ten', () => {
    const [few, many] = [10, 1000].map((length) => {
      const targets = Array.from({ length }, (_, at) => `/orders/${at}`);
      const lab = storedRuns(targets);
      lab.verify(...targets.map((target, at) => step(`[${at}]`, answer('[-1]', [['ETag', target]]), target)));
      const { facts } = loadParity(`${lab.cwd}/parity.yaml`);
      return Object.values(relations).reduce((sum, { name }) => sum + facts.size(name), 0);
    });
    expect(few).toBeGreaterThan(10);
    expect(many).toBe(few);
  });
});

describe('the gate', () => {
  test.each([
    ['candidate files', (lab) => writeFiles(lab.cwd, { 'app.js': 'two' })],
    ['ledger', (lab) => lab.exclude({ header: 'etag' })],
    ['fixtures', (lab) => lab.record({ id: 'second', fixtures: [{ address: 'f', requests: ['GET /orders/2'] }] })],
    ['masking', (lab) => lab.project.adapters[0].mask.push({ header: 'x-device' })],
  ])('closes when the %s change', (ground, change) => {
    const lab = storedRuns(undefined, PROJECT.replace('not_captured', 'mask: []\n    not_captured'));
    expect(lab.gate()).toMatchObject({ open: false, reasons: ['get-order was never verified.'] });
    const { run } = lab.verify(same);
    expect(lab.gate()).toMatchObject({ open: true, reasons: [] });
    change(lab);
    expect(lab.gate()).toMatchObject({ open: false, reasons: [`The ${ground} changed since run ${run.number}.`] });
  });

  test("closes when a recording loses one of the unit's exchanges", () => {
    const lab = storedRuns();
    const lose = (request) => lab.record({ id: request, fixtures: [], lost: [{ reason: 'r', detail: 'd', request }] });
    lab.verify(same);
    lose('GET /users/1');
    expect(lab.gate().open).toBe(true);
    lose('GET /orders/2');
    expect(lab.gate()).toMatchObject({ open: false, reasons: [expect.stringContaining('lost GET /orders/2')] });
  });

  test.each([true, false])('stays closed after a lucky run, until something changes (verdict logged: %s)', (logs) => {
    const lab = storedRuns();
    const { run, verdict } = lab.verify(different);
    if (logs) lab.append({ event: 'verdict', unit: 'get-order', run: run.number, verdict, bundle: 'b' });
    lab.verify(same);
    expect(lab.gate()).toMatchObject({ open: false, reasons: [/nothing changed/, /total/].map(expect.stringMatching) });
    writeFiles(lab.cwd, { 'app.js': 'two' });
    lab.verify(same);
    expect(lab.gate().open).toBe(true);
  });
});

test('any single change to a response outside the ledger is an unexcused difference', () => {
  const lab = storedRuns();
  lab.exclude({ path: '$..noise' });
  lab.exclude({ header: 'ETag' });
  lab.selfCheck();

  const key = fc.constantFrom('a', 'b', 'noise', 'noise.a', "it's", '0', '');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 0, 1, 2.5, '', '1', 'é'),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json'), { maxKeys: 3 }),
    ),
  }));
  /** Every document that is one edit away, but for another value of the same type at `noise`. */
  function* edits(value, name?) {
    for (const other of [null, false, 7, '7', [], {}]) {
      const isNoise = name === 'noise' && typeof other === typeof value && typeof other !== 'object';
      if (!isNoise && JSON.stringify(other) !== JSON.stringify(value)) yield other;
    }
    if (Array.isArray(value)) {
      yield [...value, 0];
      for (const [at, item] of value.entries()) {
        yield value.toSpliced(at, 1);
        for (const edit of edits(item)) yield value.with(at, edit);
      }
    } else if (value && typeof value === 'object') {
      yield { ...value, added: 0 };
      for (const [each, member] of Object.entries(value)) {
        yield { ...value, [each]: undefined };
        for (const edit of edits(member, each)) yield { ...value, [each]: edit };
      }
    }
  }
  const cookies = [
    ['Set-Cookie', 'a=1'],
    ['Set-Cookie', 'b=2'],
  ];
  const steps = fc.sample(json, { seed: 13, numRuns: 150 }).flatMap((data) => {
    const textOf = (value, noise) => JSON.stringify({ data: value, noise });
    const legacy = answer(textOf(data, 1), [['ETag', '1'], ...cookies]);
    const [text, headers] = [textOf(data, 2), [['ETag', '2'], ...cookies]];
    const changed = [
      ...[...edits(data)].map((edit) => answer(textOf(edit, 2), headers)),
      ...headers.map((_, at) => answer(text, headers.toSpliced(at, 1))),
      answer(text, [...headers, ['ETag', '3']]),
      answer(text, headers.with(2, ['Set-Cookie', 'b=3'])),
      answer(text, headers, 203),
      answer(text.slice(0, -1), headers),
      answer(text.replace('{', '{"noise":2,'), headers),
    ];
    return [step(legacy, answer(text, headers), '/orders/same'), ...changed.map((each) => step(legacy, each))];
  });

  const diverging = new Set(lab.verify(...steps).open.map(({ fixture }) => Number(fixture)));
  expect(steps.length).toBeGreaterThan(3000);
  expect(steps.filter(({ request }, at) => diverging.has(at) === (request.target === '/orders/same'))).toEqual([]);
});
