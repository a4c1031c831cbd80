import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, type Command, measure } from './measure';
import { scaled } from './random';
import { type Bench, count, type Row, within } from './row';

const FILES = 1000;
const LINES = 40;
const FIX = 'Check the length of the query, CVE-2020-10001';

/** Every tenth commit is a merge. The range fixes an issue with no test, and reverts one of the oldest commits. */
export function writeLongHistory(folder: string, commits: number, inRange: number): void {
  const edits = new Map<number, string[]>();
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const edit = (at: number) => {
    const file = (at * 7) % FILES;
    const lines = edits.get(file) ?? Array.from({ length: LINES }, (_, line) => `const line${line} = ${file};`);
    lines[Math.floor(at / FILES) % LINES] = `const changed = ${at};`;
    edits.set(file, lines);
    return `M 644 inline src/part${file % 32}/file${file}.js\n${data(`${lines.join('\n')}\n`)}`;
  };
  const messages = new Map([
    [2, FIX],
    [commits - 5, 'Round the total\n\nFixes #12'],
    [commits - 4, `Revert "${FIX}"`],
  ]);
  const stream = Array.from({ length: commits }, (_, index) => {
    const at = index + 1;
    const message = messages.get(at) ?? `Change number ${at}\n\nThe body says why, in about as many words as is usual.`;
    return [
      `commit refs/heads/main\nmark :${at}\ncommitter Dev <dev@example.com> ${1_500_000_000 + 60 * at} +0000\n`,
      data(message),
      at % 10 === 0 ? `from :${at - 3}\nmerge :${at - 1}\n${edit(at - 2)}${edit(at - 1)}` : edit(at),
      (commits - at) % inRange === 0 && at < commits ? `reset refs/tags/v1.${at}.0\nfrom :${at}\n` : '',
    ].join('');
  });
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd: folder });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, input: stream.join('') });
  const project = {
    version: 1,
    release: { id: 'next', candidate: 'HEAD', since: 'last-tag' },
    sources: [{ kind: 'git', path: '.' }],
  };
  writeFileSync(join(folder, 'bgstm.json'), JSON.stringify(project));
}

export function rangeRows(bench: Bench): Row[] {
  const commits = 10 * scaled(10_000, bench.scale, 20);
  const inRange = 10 * scaled(50, bench.scale, 2);
  const folder = join(bench.folder, 'clone');
  writeLongHistory(folder, commits, inRange);
  const verify = (report: string) => {
    const found = JSON.parse(report).findings.map(({ finding_id }: { finding_id: string }) => finding_id.split(':')[0]);
    const lacking = ['reverted-change', 'fix-without-test'].filter((rule) => !found.includes(rule));
    if (lacking.length > 0) throw new Error(`the report lacks ${lacking.join(' and ')}`);
  };
  const log = (...args: string[]): Command => ({ file: 'git', args: ['-C', folder, 'log', ...args], exitCodes: [0] });
  const check = { ...bgstm(['check', '--format', 'json', '--project', folder], [2]), verify };
  const [ours, history, patches] = measure([check, log(), log('--patch', `v1.${commits - inRange}.0..`)], bench);
  const comparison = within(3, '`git log`, and `git log --patch` of the range', {
    seconds: history.seconds + patches.seconds,
  });
  return [
    { work: `\`check\`, ${count(commits)} commits in git, ${count(inRange)} since the last tag`, ours, comparison },
  ];
}
