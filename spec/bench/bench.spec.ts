import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../rules/runtime/assess/assess';
import { scratch } from '../support/scratch';
import { digestOf, requireSameAnswers, requireSizes } from './answers';
import { compiled } from './engines';
import { impliedFindings, requireFindings } from './implied-findings';
import { measure, node, outputOf, summarize } from './measure';
import { parseOptions } from './options';
import { generateRelease, writeRelease, type Shape } from './release';
import { times } from './random';
import { within, type Row } from './row';
import { resultOf, table } from './table';
import { cliffRows, generalRows, geometricMean, largerRows, sparseRows } from './workload-rows';
import { GENERAL, reorderings, WORKLOADS } from './workloads';

const TOY: Shape = {
  commits: 60,
  runs: 12,
  obligations: 40,
  changes: 20,
  defects: 60,
  evidenceFrom: 'candidate',
  runFiles: 0,
};

const { evidence, rank } = WORKLOADS;

function script(body: string): string {
  const path = join(scratch({ peer: `#!/bin/sh\n${body}\n` }), 'peer');
  chmodSync(path, 0o755);
  return path;
}

describe('the generators', () => {
  test('give the same input every time', () => {
    const written = () => readFileSync(writeRelease(generateRelease(TOY), scratch()), 'utf8');
    const workloads = () => Object.values(WORKLOADS).map((generate) => [generate(0.001), generate(0.001, true)]);
    expect([workloads(), written()]).toEqual([workloads(), written()]);
  });

  test('give the stated sizes', () => {
    const sizes = (name: string, scale: number) =>
      Object.values(WORKLOADS[name](scale).facts).map((text) => text.split('\n').length - 1);
    expect(sizes('closure', 1)).toEqual([5000]);
    expect(sizes('evidence', 0.01)).toEqual([10_000, 200, 50, 5]);
    expect(sizes('andersen', 1)).toEqual([400, 900, 200, 200]);
    expect(sizes('cspa', 1)).toEqual([185, 100]);
    expect(sizes('cspa', 10)).toEqual([1850, 1000]);
    expect(sizes('hops', 1)).toEqual([5500]);
  });

  test.each(Object.keys(GENERAL))('give %s the same rules in every form, to be compiled once', (name) => {
    expect(GENERAL[name](0.002, true).rules).toEqual(GENERAL[name](0.001).rules);
  });

  test('reorder the bodies and keep their premises', () => {
    const workload = evidence(0.002);
    const premises = ({ rules }: typeof workload) => rules.map((rule) => rule.split(/ :- |, /).sort());
    const others = reorderings(workload);
    expect(new Set([workload, ...others].map(({ rules }) => String(rules))).size).toBe(5);
    for (const other of others) expect(premises(other)).toEqual(premises(workload));
  });

  test('move an aggregate as one premise', () => {
    expect(reorderings(rank(0.001))[0].rules).toEqual([
      'last10(r) :- n < 10, n = count : { run(_,u), u > t }, run(r,t)',
    ]);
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
  const paths = (...tuples: string[]) => new Map([['path', digestOf(Buffer.from(`${tuples.join('\n')}\n`))]]);
  const toy = (workload: string) => ({ folder: scratch(), workloads: [workload], repeats: 1, scale: 0.0001 });

  test('accept the same tuples in another order', () => {
    expect(() => requireSameAnswers(paths('1,2', '2,3'), paths('2,3', '1,2'), 'Soufflé')).not.toThrow();
  });

  test.each([
    ['as many tuples, one of them wrong', paths('1,2', '3,2')],
    ['values swapped between tuples', paths('1,3', '2,2')],
    ['a missing tuple', paths('1,2')],
    ['a missing relation', new Map()],
  ])('refuse %s', (_, theirs) => {
    expect(() => requireSameAnswers(paths('1,2', '2,3'), theirs, 'Soufflé')).toThrow('path differs');
  });

  test.each([
    ['samegen', generalRows, 'sg differs: bgstm has 780 tuples, and Soufflé 1'],
    ['samegen', sparseRows, 'sg differs: bgstm has 78 tuples, and Soufflé 1'],
    ['rank', cliffRows, 'last10 differs: bgstm has 10 tuples, and Soufflé 1'],
  ])('fail %s when Soufflé gives another answer', (workload, rowsOf, error) => {
    const souffle = script('echo 1 | tee "$4/sg.csv" > "$4/last10.csv"');
    expect(rowsOf({ ...toy(workload), souffle })).toMatchObject([{ error }]);
  });

  test('let a cliff be measured without Soufflé', () => {
    const comparison = { name: 'an empty program', factor: 5 };
    expect(cliffRows(toy('rank'))).toMatchObject([{ work: 'rank, 10 answers', comparison }]);
  });

  test("do not take our own output for Soufflé's", () => {
    const rows = cliffRows({ ...toy('rank'), souffle: script('') });
    expect(rows).toMatchObject([{ error: expect.stringContaining('last10.csv') as string }]);
  });

  test('fail a larger form when 0.1.0 counts otherwise', () => {
    const released = scratch({ 'dist/cli/main.js': 'console.log("last10\\t9")' });
    expect(largerRows({ ...toy('rank'), released })).toEqual([
      { work: 'rank, ten times larger', error: '0.1.0 gave last10 9 tuples, not 10' },
    ]);
  });

  test.each(['path\t2\n', 'other\t1\n', ''])('refuse a timed run that prints %j for one tuple', (output) => {
    expect(() => requireSizes(output, new Map([['path', 1]]), 'bgstm')).toThrow('not 1');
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

describe('the processes', () => {
  test('are stopped at their limit', () => {
    const endless = { ...node(['-e', 'setInterval(() => {}, 1000)']), limitSeconds: 0.1 };
    expect(measure([endless], { folder: scratch(), repeats: 1 })).toMatchObject([{ stopped: true }]);
  });

  test('of Soufflé are compiled again only for another program or binary', () => {
    const [folder, cache] = [scratch({ 'a.dl': 'a', 'same.dl': 'a', 'b.dl': 'b' }), scratch()];
    const souffle = script(`cat "$3" >> "${folder}/log"; touch "$2"`);
    const compile = (program: string) => compiled(souffle, cache)(join(folder, program), folder);
    ['a.dl', 'same.dl', 'b.dl', 'a.dl'].forEach(compile);
    writeFileSync(souffle, '# another build\n', { flag: 'a' });
    compile('a.dl');
    expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('aba');
  });
});

describe('the table', () => {
  const peer = (seconds?: number) =>
    ({ kind: 'faster', factor: 4, name: 'peer', theirs: seconds === undefined ? undefined : { seconds } }) as const;
  const row: Row = { work: 'work', ours: { seconds: 1, peakBytes: 100 }, comparison: peer(4), maxBytes: 100 };

  test.each<[string, Partial<Row>]>([
    ['met', {}],
    ['met', { comparison: within(2, 'other', { seconds: 0.5 }) }],
    ['NOT MET: time', { comparison: peer(3.9) }],
    ['NOT MET: time', { comparison: within(2, 'other', { seconds: 0.4 }) }],
    ['NOT MET: memory', { maxBytes: 99 }],
    ['not judged: no peer', { comparison: peer() }],
    ['met', { comparison: within(1, 'other', { seconds: 5, stopped: true }) }],
    ['not judged: other was stopped', { comparison: within(1, 'other', { seconds: 0.5, stopped: true }) }],
    ['not judged: no GNU time', { ours: { seconds: 1 } }],
  ])('says "%s" for %j', (result, change) => {
    expect(resultOf({ ...row, ...change })).toBe(result);
  });

  test('judges only the full size', () => {
    expect(table([row], 1)).toMatch(/4\.00× faster .*\| met /);
    expect(table([row], 0.5)).toContain('not judged: scale 0.5');
  });

  test('shows a stopped process as a bound', () => {
    const comparison = within(1, '0.1.0', { seconds: 5.01, stopped: true });
    expect(table([{ ...row, comparison }], 1)).toMatch(/0\.1\.0: over 5 s +\| ≤ 0\.20× /);
  });

  test('gives the geometric mean of all eight workloads, or none', () => {
    const rows = times(8, (at) => ({ ...row, comparison: within(2, 'peer', { seconds: at % 2 ? 8 : 0.5 }) }));
    expect(table(geometricMean(rows), 1)).toMatch(/\| 0\.50× +\| ≤ 0\.8× .*\| met /);
    expect(geometricMean([...rows.slice(1), { work: 'work', error: 'differs' }])).toEqual([]);
  });

  test('takes the median time and the highest peak', () => {
    const samples = [10, 2, 3].map((seconds) => ({ seconds, peakBytes: seconds }));
    expect(summarize(samples)).toEqual({ seconds: 3, peakBytes: 10, stopped: false });
  });
});

describe('the options', () => {
  test('are read as the manual shows them', () => {
    const page = readFileSync(join(__dirname, '..', '..', 'docs', 'internals/performance.md'), 'utf8');
    const shown = [...page.matchAll(/^npm run bench -- (.*)$/gm)].map(([, args]) => parseOptions(args.split(' ')));
    expect(shown).toEqual([{ only: ['general', 'sparse'], workloads: ['closure', 'evidence'], repeats: 1, scale: 1 }]);
  });

  test.each(['--only=closures', '--workloads=general', '--repeats=0', '--repeats=x', '--scale=2'])(
    'refuse %s',
    (option) => {
      expect(() => parseOptions([option])).toThrow(option.split('=')[0]);
    },
  );
});
