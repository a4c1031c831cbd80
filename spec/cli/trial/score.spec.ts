import { stringify } from 'yaml';
import { FIELDS } from '../../../facts/trial/record';
import { bgstm, scratch } from '../../support/cli';

type Fields = Record<string, unknown>;

/** Every record here is a made-up arithmetic example. Nobody took part. */
function madeUp(mode: string, fields: Fields = {}): Fields {
  const minutes = typeof fields.total_minutes === 'number' ? fields.total_minutes : 100;
  return {
    version: 1,
    facts_digest: 'sha256:made-up',
    mode,
    participant_role: 'made-up example',
    start_time: '1970-01-01T00:00:00Z',
    end_time: new Date(Math.round(minutes * 60_000)).toISOString(),
    total_minutes: minutes,
    reporting_minutes: 0,
    findings_identified: 5,
    false_positives: 1,
    false_negatives: 6,
    source_artifacts_inspected: 1,
    release_recommendation: 'made-up example',
    confidence_1_to_5: 3,
    ...fields,
  };
}

const scoreFiles = (u: string | Uint8Array, a: string | Uint8Array, ...flags: string[]) =>
  bgstm(['trial', 'score', 'u.yaml', 'a.yaml', ...flags], { cwd: scratch({ 'u.yaml': u, 'a.yaml': a }) });

const scoreText = (u: Fields, a: Fields, ...flags: string[]) =>
  scoreFiles(stringify(madeUp('unassisted', u)), stringify(madeUp('assisted', a)), ...flags);

async function score(u: Fields, a: Fields) {
  const { code, stdout } = await scoreText(u, a, '--format', 'json');
  return { code, ...JSON.parse(stdout) };
}

const found = (real: number, wrong: number) => ({
  findings_identified: real + wrong,
  false_positives: wrong,
  false_negatives: 10 - real,
});
const took = (total: number, reporting = 0) => ({ total_minutes: total, reporting_minutes: reporting });

test.each<[string, Fields, Fields, string[]]>([
  ['equal records meet nothing', {}, {}, []],
  ['exactly 25% less time is enough', {}, took(75), ['time']],
  ['a thousandth of a minute more is not', {}, took(75.001), []],
  ['25% is exact where floating point falls short', took(1.2), took(0.9), ['time']],
  ['assisted reporting is not added to the total', {}, took(75, 70), ['time']],
  ['unassisted reporting is not added to the total', took(100, 90), took(76), []],
  ['two more problems are enough', {}, found(6, 1), ['problems']],
  ['"none" is 0', {}, { ...found(6, 0), false_positives: 'None' }, ['problems']],
  ['one more is not', {}, found(5, 0), []],
  ['one more false positive is material', {}, found(9, 2), []],
  ['dropping a false positive finds no problem', found(4, 3), found(4, 0), []],
  ['more problems count even when they took longer', {}, { ...found(6, 0), ...took(200) }, ['problems']],
  ['both can be met', {}, { ...found(6, 1), ...took(50) }, ['time', 'problems']],
  [
    'lists are counted',
    {},
    { findings_identified: [...'abcdef'], false_positives: [], false_negatives: 4 },
    ['problems'],
  ],
  ['times may be a minute off', { end_time: '1970-01-01T01:41:00Z' }, { end_time: '1970-01-01T02:39:00+01:00' }, []],
  [
    'case, spacing and quotes do not matter',
    { mode: 'Unassisted', participant_role: 'Made up Example', total_minutes: '100' },
    took(75),
    ['time'],
  ],
])('%s', async (_name, u, a, met) => {
  const { code, result, thresholds } = await score(u, a);
  expect(thresholds).toMatchObject(['time', 'problems'].map((name) => ({ name, met: met.includes(name) })));
  expect([code, result]).toEqual(met.length > 0 ? [0, 'SUPPORTED'] : [1, 'NOT_SUPPORTED']);
});

test.each<[string, Fields, Fields, string[]]>([
  ['other facts', { facts_digest: 'sha256:other' }, {}, ['other_facts']],
  ['two assisted records', { mode: 'assisted' }, {}, ['same_mode']],
  ['two unassisted records', {}, { mode: 'unassisted' }, ['same_mode']],
  ['swapped records', { mode: 'assisted' }, { mode: 'unassisted' }, ['wrong_mode', 'wrong_mode']],
  ['another role', { participant_role: 'other made-up example' }, {}, ['other_role']],
  ['an end before the start', { start_time: '1970-01-02T00:00:00Z' }, {}, ['ends_before_start']],
  ['a longer span', { end_time: '1970-01-01T01:41:01Z' }, {}, ['times_disagree']],
  ['a shorter span', { end_time: '1970-01-01T01:38:59Z' }, {}, ['times_disagree']],
  ['no time at all', took(0), {}, ['no_time']],
  ['more reporting than total', took(100, 101), {}, ['reporting_exceeds_total']],
  ['more false positives than findings', { false_positives: 6 }, {}, ['false_exceeds_findings']],
  ...FIELDS.flatMap((field) =>
    [undefined, null, ' '].map((value): [string, Fields, Fields, string[]] => [
      `${field} as ${JSON.stringify(value)}`,
      { [field]: value },
      {},
      ['blank'],
    ]),
  ),
])('half the time is inconclusive with %s', async (_name, u, a, rules) => {
  const scored = await score(u, { ...took(50), ...a });
  expect(scored).toMatchObject({
    code: 2,
    result: 'INCONCLUSIVE',
    thresholds: [],
    reasons: rules.map((rule) => ({ rule })),
  });
  expect(scored.comparison).toBeUndefined();
});

test('a near miss does not read as 25%', async () => {
  expect((await score({}, took(75.001))).comparison).toMatchObject({ minutes_saved: 24.999, percent_saved: 24.99 });
});

test('faster but worse work is supported, with cautions', async () => {
  const { code, stdout } = await scoreText({}, { ...took(50), ...found(3, 2) });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Caution: .*fewer real problems.\nCaution: .*more false positives/);
});

test("problems beyond the marker's list count, with a caution", async () => {
  expect(await score({}, { findings_identified: 7 })).toMatchObject({ code: 0, cautions: [{ rule: 'other_key' }] });
});

test('a terminal escape stays text', async () => {
  expect((await scoreText({}, { release_recommendation: '\u001b[2J' })).stdout).toContain('\\u001b[2J');
});

test('UTF-16 with CRLF, and JSON, read the same', async () => {
  const saved = Buffer.from(`\ufeff${stringify(madeUp('unassisted')).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await scoreFiles(saved, JSON.stringify(madeUp('assisted')))).toEqual(await scoreText({}, {}));
});

test.each<[Fields, RegExp]>([
  [{ version: 2 }, /version 2/],
  [{ total_minuts: 1 }, /Did you mean "total_minutes"/],
  [{ reporting_minutes: -1 }, /reporting_minutes/],
  [{ reporting_minutes: 'ten' }, /reporting_minutes/],
  [{ reporting_minutes: 0.0001 }, /three decimals/],
  [{ false_positives: 0.5 }, /false_positives/],
  [{ findings_identified: ['a', 'a'] }, /findings_identified/],
  [{ confidence_1_to_5: 6 }, /confidence_1_to_5/],
  [{ mode: 'solo' }, /solo/],
  [{ start_time: '1970-01-01 00:00' }, /no zone/],
])('%j is bad input, in both files at once', async (fields, message) => {
  const { code, stdout, stderr } = await scoreText(fields, fields);
  expect([code, stdout]).toEqual([3, '']);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/u\.yaml:\d[^]*a\.yaml:\d/);
});

test.each([
  ['score u.yaml', /two records/],
  ['score u.yaml a.yaml', /u\.yaml/],
  ['score u.yaml a.yaml --output x', /--output is for trial packet/],
  ['packet x y', /--output/],
  ['packet --format json', /--format is for trial score/],
  ['other', /packet/],
])('trial %s is refused', async (line, message) => {
  const { code, stderr } = await bgstm(['trial', ...line.split(' ')], { cwd: scratch() });
  expect(code).toBe(3);
  expect(stderr).toMatch(message);
});
