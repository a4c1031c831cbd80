import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, type Command, measure } from './measure';
import { scaled, times } from './random';
import { type Bench, count, type Row, within } from './row';

const TESTS = 5000;
const SHA = 'a'.repeat(40);
const START = Date.UTC(2026, 3, 13);

type Spelling = (instant: number) => string;

const iso: Spelling = (instant) => new Date(instant).toISOString();
const dayFirst: Spelling = (instant) => iso(instant).replace(/(\d+)-(\d+)-(\d+)T([\d:]+).*/, '$3.$2.$1 $4');

/** A sheet of results with a time on each row, and so a run for each, against a tenth of it. */
export function csvRows(bench: Bench): Row[] {
  const rows = scaled(200_000, bench.scale, 10);

  function check(size: number, spell: Spelling, timezone?: string): Command {
    const cwd = join(bench.folder, `csv-${size}-${spell.name}`);
    const line = (at: number) =>
      `TC-${at % TESTS},${at % TESTS === 0 ? 'fail' : 'pass'},${spell(START + at * 20_000)}\n`;
    const obligations = times(Math.min(size, TESTS), (test) => ({ id: `QO-${test}`, tests: [`TC-${test}`] }));
    const sources = [{ kind: 'csv', path: 'results.csv', sha: SHA, timezone }];
    const project = { version: 1, release: { id: 'R', candidate: SHA }, sources, obligations };
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'results.csv'), `Test,Outcome,Date\n${times(size, line).join('')}`);
    writeFileSync(join(cwd, 'bgstm.json'), JSON.stringify(project));
    const verify = (output: string) => {
      const ids = JSON.parse(output).findings.map((finding: { finding_id: string }) => finding.finding_id);
      if (ids.join() !== 'failed-obligation:QO-0') throw new Error(`the findings are ${ids.slice(0, 5).join(', ')}`);
    };
    return { ...bgstm(['check', '--format', 'json'], [1]), cwd, verify };
  }

  const tenth = Math.ceil(rows / 10);
  const [small, plain, zoned] = measure(
    [check(tenth, iso), check(rows, iso), check(rows, dayFirst, 'Europe/Berlin')],
    bench,
  );
  const work = `\`check\`, ${count(rows)} CSV rows`;
  return [
    { work: `${work}, each with its own time`, ours: plain, comparison: within(12, `${count(tenth)} rows`, small) },
    { work: `${work}, day first with a \`timezone\``, ours: zoned, comparison: within(1.25, 'ISO 8601', plain) },
  ];
}
