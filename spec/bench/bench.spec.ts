import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../rules/runtime/assess/assess';
import { scratch } from '../support/scratch';
import { digestsOf, requireSameAnswers, requireSizes } from './answers';
import { impliedFindings, requireFindings } from './implied-findings';
import { node, outputOf, summarize } from './measure';
import { parseOptions } from './options';
import { generateRelease, writeRelease, type Shape } from './release';
import { within, type Row } from './row';
import { resultOf, table } from './table';
import { againstClingo } from './workload-rows';
import { closure, evidence, reorderings } from './workloads';

const TOY: Shape = {
  commits: 60,
  runs: 12,
  obligations: 40,
  changes: 20,
  defects: 60,
  evidenceFrom: 'candidate',
  runFiles: 0,
};

describe('the generators', () => {
  test('give the same input every time', () => {
    const written = () => readFileSync(writeRelease(generateRelease(TOY), scratch()), 'utf8');
    expect([closure(0.001), evidence(0.002), written()]).toEqual([closure(0.001), evidence(0.002), written()]);
  });

  test('give the stated sizes', () => {
    expect(new Set(closure(1).facts.edge.map(String)).size).toBe(5000);
    expect(Object.values(evidence(0.01).facts).map((rows) => rows.length)).toEqual([10_000, 200, 50, 5]);
  });

  test('reorder the bodies and keep their premises', () => {
    const workload = evidence(0.002);
    const premises = ({ rules }: typeof workload) => rules.map(([head, ...body]) => [head, body.sort()]);
    const others = reorderings(workload);
    expect(new Set([workload, ...others].map(({ rules }) => String(rules))).size).toBe(5);
    for (const other of others) expect(premises(other)).toEqual(premises(workload));
  });

  test.each<Partial<Shape>>([{}, { evidenceFrom: 'history' }, { runFiles: 3 }])(
    'imply the findings that bgstm reports, with %j',
    (change) => {
      const release = generateRelease({ ...TOY, ...change });
      const { findings } = assess({ project: writeRelease(release, scratch()) });
      expect(findings.map((finding) => finding.finding_id).sort()).toEqual([...impliedFindings(release)].sort());
      expect(new Set(findings.map((finding) => finding.rule)).size).toBeGreaterThanOrEqual(5);
    },
  );
});

describe('the checks', () => {
  const paths = (...tuples: string[]) => digestsOf(new Map([['path', tuples]]));

  test('accept the same tuples in another order', () => {
    expect(() => requireSameAnswers(paths('1,2', '2,3'), paths('2,3', '1,2'), 'clingo')).not.toThrow();
  });

  test.each([
    ['as many tuples, one of them wrong', paths('1,2', '3,2')],
    ['a missing tuple', paths('1,2')],
    ['a missing relation', digestsOf(new Map())],
  ])('refuse %s', (_, theirs) => {
    expect(() => requireSameAnswers(paths('1,2', '2,3'), theirs, 'clingo')).toThrow('path differs');
  });

  test('stop a benchmark whose peer gives a wrong answer', () => {
    const folder = scratch({ peer: '#!/bin/sh\necho "path(1,2)"\nexit 30\n' });
    const clingo = join(folder, 'peer');
    chmodSync(clingo, 0o755);
    const bench = { folder, clingo, repeats: 1, scale: 1 };
    expect(() => againstClingo('closure', closure(0.0001), { factor: 4, maxBytes: 1 }, bench)).toThrow(
      'path differs: bgstm has 100 tuples, and clingo 1',
    );
  });

  test.each(['path\t2\n', 'size(path,2)', ''])('refuse a timed run that prints %j for one tuple', (output) => {
    expect(() => requireSizes(output, paths('1,2'))).toThrow('not 1');
  });

  test('refuse a process that fails', () => {
    expect(() => outputOf(node(['-e', 'process.exit(4)']), scratch())).toThrow('ended with 4');
  });

  test.each([
    ['READY', ['a:1'], 'the verdict is READY'],
    ['NOT_READY', ['a:2'], 'lacks a:1'],
    ['NOT_READY', ['a:1', 'a:2'], 'nothing implies a:2'],
    ['NOT_READY', ['a:1', 'a:1'], 'repeats'],
  ])('refuse a report of %s with %j', (verdict, ids, message) => {
    const report = JSON.stringify({ verdict, findings: ids.map((id) => ({ finding_id: id })) });
    expect(() => requireFindings(report, new Set(['a:1']))).toThrow(message);
  });
});

describe('the table', () => {
  const clingo = (seconds?: number) =>
    ({ kind: 'faster', factor: 4, name: 'clingo', theirs: seconds === undefined ? undefined : { seconds } }) as const;
  const row: Row = { work: 'work', ours: { seconds: 1, peakBytes: 100 }, comparison: clingo(4), maxBytes: 100 };

  test.each<[string, Partial<Row>]>([
    ['met', {}],
    ['met', { comparison: within(2, 'other', { seconds: 0.5 }) }],
    ['NOT MET: time', { comparison: clingo(3.9) }],
    ['NOT MET: time', { comparison: within(2, 'other', { seconds: 0.4 }) }],
    ['NOT MET: memory', { maxBytes: 99 }],
    ['not judged: no clingo', { comparison: clingo() }],
    ['not judged: no GNU time', { ours: { seconds: 1 } }],
  ])('says "%s" for %j', (result, change) => {
    expect(resultOf({ ...row, ...change })).toBe(result);
  });

  test('judges only the full size', () => {
    expect(table([row], 1)).toMatch(/4\.00× faster .*\| met /);
    expect(table([row], 0.5)).toContain('not judged: scale 0.5');
  });

  test('takes the median time and the highest peak', () => {
    const samples = [10, 2, 3].map((seconds) => ({ seconds, peakBytes: seconds }));
    expect(summarize(samples)).toEqual({ seconds: 3, peakBytes: 10 });
  });
});

describe('the options', () => {
  test('are read as the manual shows them', () => {
    const page = readFileSync(join(__dirname, '..', '..', 'docs', 'internals/performance.md'), 'utf8');
    const shown = [...page.matchAll(/^npm run bench -- (.*)$/gm)].map(([, args]) => parseOptions(args.split(' ')));
    expect(shown).toEqual([{ only: ['closure', 'evidence'], repeats: 1, scale: 1 }]);
  });

  test.each(['--only=closures', '--repeats=0', '--repeats=x', '--scale=2'])('refuse %s', (option) => {
    expect(() => parseOptions([option])).toThrow(option.split('=')[0]);
  });
});
