import { join } from 'node:path';
import { describeWithSamples } from '../../../../support/shared-samples';
import { refusal } from '../../loading';
import { fixed, readFiles, remarks, valuesOf } from './exports';

describeWithSamples('real Bugzilla exports', (folder) => {
  const sample = (name: string) => join(folder, 'sources', 'bugzilla', name);
  const read = (name: string) => readFiles({}, { path: sample(name) });

  test("Mozilla's bugs with their history", () => {
    const project = read('bmo-bugs-with-history.json');
    expect(valuesOf(project, 'defect')).toEqual({
      'BUG-1320195': 'open',
      'BUG-1572869': 'open',
      'BUG-1388990': 'fixed',
      'BUG-1389220': 'fixed',
      'BUG-1389136': 'not-fixed',
      'BUG-1372243': 'not-fixed',
      'BUG-1559674': 'not-fixed',
    });
    expect(valuesOf(project, 'fixed_at')).toEqual({
      'BUG-1388990': Date.parse('2017-08-12T23:00:36Z'),
      'BUG-1389220': Date.parse('2017-09-21T13:32:59Z'),
    });
    expect(remarks(project)).toContain('not in the export: BUG-1389136 (1388761)');
  });

  test('a history alone gives the last fix, and shows that the list is missing', () => {
    const project = read('bmo-history-reopened.json');
    expect(valuesOf(project, 'fixed_at')).toEqual({ 'BUG-1254980': Date.parse('2016-03-26T02:12:27Z') });
    expect(project.sources[0].extent).toBe('partial');
  });

  test('comments link five commits, of which commit_links chooses one', () => {
    const files = { 'bugs.json': { bugs: [fixed(1254980)] } };
    const path = ['bugs.json', sample('bmo-comments.json'), sample('bmo-history-reopened.json')];
    const all = readFiles(files, { path });
    expect(all.sources[0].read.comments).toBe(110);
    expect(valuesOf(all, 'fix_commit')).toEqual({});
    expect(remarks(all)).toContain('(135d56485c8f 3aa0586fd8ce 5be27e14eef4 61c878404745 946feaef8a9c)');
    const central = readFiles(files, { path, commit_links: '/mozilla-central/' });
    expect(valuesOf(central, 'fix_commit')).toEqual({ 'BUG-1254980': '946feaef8a9c' });
  });

  test("Red Hat's CLOSED WONTFIX is not fixed", () => {
    expect(valuesOf(read('redhat-bug.json'), 'defect')).toEqual({ 'BUG-1165434': 'not-fixed' });
  });

  test('a CSV list has no fix times, and this one no severities', () => {
    const project = read('buglist.csv');
    const statuses = { 'BUG-15': 'fixed', 'BUG-17': 'fixed', 'BUG-18': 'fixed', 'BUG-19': 'open', 'BUG-20': 'open' };
    expect(valuesOf(project, 'defect')).toEqual(statuses);
    expect(valuesOf(project, 'fixed_at')).toEqual({});
    expect(project.sources[0].gaps).toEqual([expect.stringMatching(/severity.*: BUG-19, BUG-20$/)]);
  });

  test('an authentication error is not zero bugs', () => {
    expect(refusal(() => read('error.json'))).toContain('API key authentication is required');
  });
});
