import { CaseList, CaseSet, type ReportedCase } from '../../../../facts/spine/readers/test-reports/case-list';
import { Column } from '../../../../facts/spine/readers/test-reports/column';
import { findTestIds } from '../../../../facts/spine/readers/test-reports/test-ids';
import { seededRandom, times } from '../../../bench/random';

const passing = (name: string, project?: string): ReportedCase => ({
  name,
  project,
  ids: [],
  attempts: [{ outcome: 'pass' }],
});

test('a column gives back what it was given, in any order', () => {
  const values = [undefined, false, 0, 1, -1, 0.5, 2 ** 31 - 1, 2 ** 31, '', '1', 'a long text with "quotes" \ud800'];
  const random = seededRandom(1);
  for (let round = 0; round < 200; round++) {
    const given = times(30, () => values[random.below(1 + (round % values.length))]).reverse();
    const column = new Column<unknown>();
    for (const value of given) column.push(value);
    expect(given.map((_, row) => column.at(row))).toEqual(given);
  }
});

describe('a set of cases', () => {
  test('tells one name in several projects apart', () => {
    const list = CaseList.of([passing('a'), passing('a', ''), passing('a', 'x'), passing('xa', ''), passing('a', 'x')]);
    const set = new CaseSet();
    expect(list.names.map((_, row) => set.add(list, row))).toEqual([true, true, true, true, false]);
  });

  test('tells apart more names than its hashes can', () => {
    const random = seededRandom(2);
    const names = times(300_000, (at) => `${random.below(1e9).toString(36)} ${at}`);
    const list = CaseList.of(names.map((name) => passing(name)));
    expect(new CaseSet().addAll(list).addAll(list).size).toBe(names.length);
  });
});

test.each([
  [['none'], []],
  [['TC-1', 'again TC-1'], ['TC-1']],
  [
    ['TC-2 TC-1', 'TC-2'],
    ['TC-1', 'TC-2'],
  ],
])('the ids in %j are %j, whatever was found before', (texts, ids) => {
  const pattern = /TC-\d+/g;
  findTestIds(pattern, ['TC-1 TC-3']);
  expect(findTestIds(pattern, texts)).toEqual(ids);
});
