import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, type Command, measure } from './measure';
import { scaled } from './random';
import { type Bench, count, type Row, within } from './row';

const RULES = `.decl alert(id: symbol, file: symbol, line: number, score: number)
.input alert
.decl grave(n: number)
grave(N) :- N = count : { alert(_, _, _, Score), Score >= 7 }.
`;

/** A project that reads alerts in each format and counts some, against `run` on the same rules and rows. */
export function dataRows(bench: Bench): Row[] {
  const alerts = Array.from({ length: scaled(100_000, bench.scale) }, (_, at) => ({
    id: `ALERT-${at}`,
    file: `src/part-${at % 97}/file-${at % 1009}.ts`,
    line: at % 800,
    score: at % 10,
  }));
  const grave = alerts.filter(({ score }) => score >= 7).length;
  const lines = (separator: string) => alerts.map((alert) => `${Object.values(alert).join(separator)}\n`).join('');
  const verify = (output: string) => {
    if (!new RegExp(`\\b${grave}\\b`).test(output)) throw new Error('the count of alerts is wrong');
  };

  function query(file: string, text: string, mapping?: object): Command {
    const cwd = join(bench.folder, `data-${file}`);
    const sources = mapping ? [{ kind: 'data', path: file, relations: { alert: mapping } }] : [];
    const project = { version: 1, release: { id: 'R', candidate: 'a'.repeat(40) }, rules: ['policy.dl'], sources };
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, file), text);
    writeFileSync(join(cwd, 'policy.dl'), RULES);
    writeFileSync(join(cwd, 'alone.dl'), `${RULES}.output grave(IO=stdout)\n`);
    writeFileSync(join(cwd, 'bgstm.json'), JSON.stringify(project));
    return { ...bgstm(['query', 'grave(N)']), cwd, verify };
  }

  const ours = {
    '`.input`': query('alert.facts', lines('\t')),
    JSON: query('alerts.json', JSON.stringify({ alerts }), { each: '$.alerts[*]' }),
    'JSON Lines': query('alerts.jsonl', alerts.map((alert) => `${JSON.stringify(alert)}\n`).join(''), { each: '$[*]' }),
    CSV: query('alerts.csv', `id,file,line,score\n${lines(',')}`, {}),
  };
  const run = { ...ours['`.input`'], ...bgstm(['run', 'alone.dl']) };
  const [theirs, ...measured] = measure([run, ...Object.values(ours)], bench);
  return Object.keys(ours).map((format, at) => ({
    work: `Own data, ${count(alerts.length)} rows by ${format}`,
    ours: measured[at],
    comparison: within(2, '`run`', theirs),
  }));
}
