import { join } from 'node:path';
import { loadProject } from '../../../../../facts/spine/project/load-project';
import { bgstm } from '../../../../support/cli';
import { scratch } from '../../../../support/scratch';
import { refusal } from '../../loading';
import { gapsOf, newClone, reader, valuesOf } from './projects';

const read = reader('csv');
const SHEET = `Bug ID,Title,Status,Severity,Fix commit,Fixed on,Tests
BUG-1,Total,Fixed,Major,4f2a9c1,2026-03-01,TC-1; UT-2
BUG-2,Tax,Reopened,Blocker,-,,
BUG-3,Font,Won't fix,,,,
BUG-1,Total,Fixed,,,,TC-3
`;

test('a sheet of defects gives their state, fix and tests', () => {
  const project = read({ a: SHEET });
  expect(valuesOf(project, 'defect')).toEqual({ 'BUG-1': 'fixed', 'BUG-2': 'open', 'BUG-3': 'not-fixed' });
  expect(valuesOf(project, 'defect_severity')).toEqual({ 'BUG-1': 'high', 'BUG-2': 'critical' });
  expect(valuesOf(project, 'fix_commit')).toEqual({ 'BUG-1': '4f2a9c1' });
  expect(valuesOf(project, 'fixed_at')).toEqual({ 'BUG-1': Date.parse('2026-03-01') });
  expect(
    project.facts
      .rows('verified_by')
      .map(([, test]) => test)
      .sort(),
  ).toEqual(['TC-1', 'TC-3', 'UT-2']);
});

test.each([
  ['defects.csv', 'ID,Status,Severity\nD-1,Open,High\n', 1],
  ['a.csv', 'ID,Status,Severity\nD-1,Fixed,High\n', 1],
  ['a.csv', 'ID,Status,Severity\nR-1,Open,High\n', 0],
  ['a.csv', 'Risk ID,Status,Severity,Defect ID\nR-1,Open,High,D-1\n', 0],
])('%s with %j holds %i defects', (name, text, count) => {
  expect(read({ [name]: text }).facts.rows('defect')).toHaveLength(count);
});

test.each<[string, string, object?]>([
  ['D-1,Closed,Low', 'ambiguous', { statuses: { Closed: 'fixed' } }],
  ['D-1,Parked,Low', 'status "Parked"', { statuses: { Parked: 'open' } }],
  ['D-1,Open,Spicy', 'severity "Spicy"', { severities: { Spicy: 'high' } }],
  ['D-1,,Low', 'has no status'],
  ['D-1,Open,Low\nD-1,Fixed,Low', 'listed twice'],
])('refuses %j', (...[row, message, remedy]) => {
  const a = `Defect ID,Status,Severity\n${row}\n`;
  expect(refusal(() => read({ a }))).toContain(message);
  if (remedy) expect(read({ a }, remedy).facts.rows('defect')).toHaveLength(1);
});

test('open defects with no column of severities make the sheet partial', () => {
  expect(gapsOf(read({ a: 'Defect ID,Status\nD-1,Open\nD-2,Fixed\n' }))).toMatch(/leaves out the severity.*: D-1$/);
});

test('git gives the fix that the sheet does not', () => {
  const { commit, project } = newClone();
  const sha = commit('Round the total\n\nFixes D-1');
  expect(valuesOf(read({ a: 'Defect ID,Status\nD-1,Fixed\n' }, {}, project), 'fix_commit')).toEqual({ 'D-1': sha });
});

test.each([
  ['csv', 'junit'],
  ['junit', 'csv'],
])('an annotated test verifies a defect with %s listed before %s', (...kinds) => {
  const sources = kinds.map((kind) => ({ kind, path: `${kind}.txt`, sha: '4f2a9c1', time: '2026-03-01T10:00:00Z' }));
  const folder = scratch({
    'bgstm.json': JSON.stringify({ version: 1, release: { id: 'R', candidate: '4f2a9c1' }, sources }),
    'csv.txt': 'Defect ID,Status\nD-1,Fixed\n',
    'junit.txt': '<testsuite><testcase name="TC-1"><property name="issue" value="D-1"/></testcase></testsuite>',
  });
  expect(valuesOf(loadProject(join(folder, 'bgstm.json')), 'verified_by')).toEqual({ 'D-1': 'TC-1' });
});

test("init does not take the sheet for Bugzilla's", async () => {
  const cwd = scratch({ 'list.csv': SHEET });
  await bgstm(['init'], { cwd });
  expect((await bgstm(['sources'], { cwd })).stdout).toMatch(/csv, [^]*defects 3/);
});
