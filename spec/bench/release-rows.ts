import { join } from 'node:path';
import { impliedFindings, requireFindings } from './implied-findings';
import { bgstm, measure, node, ROOT, type Command } from './measure';
import { TESTS_PER_OBLIGATION } from './outcomes';
import { scaled } from './random';
import { generateRelease, shaOf, writeRelease, type Shape } from './release';
import { count, MB, within, type Bench, type Row } from './row';

const NOT_READY = [1];
const INSUFFICIENT_EVIDENCE = [2];

export function millionResults(scale: number): Shape {
  return {
    commits: scaled(20_000, scale, 200),
    runs: 200,
    obligations: scaled(1000, scale, 2),
    changes: scaled(500, scale),
    defects: scaled(500, scale),
    evidenceFrom: 'candidate',
    runFiles: 0,
  };
}

const results = ({ runs, obligations }: Shape) => `${count(runs * obligations * TESTS_PER_OBLIGATION)} results`;

function prepare(shape: Shape, { folder }: Bench, name?: string) {
  const release = generateRelease(shape);
  const project = writeRelease(release, folder, name);
  const implied = impliedFindings(release);
  const command = bgstm(['check', '--format', 'json', '--project', project], NOT_READY);
  const check: Command = { ...command, verify: (report) => requireFindings(report, implied) };
  return { project, check };
}

function printing(text: string, command: Command): Command {
  const verify = (output: string) => {
    if (!output.includes(text)) throw new Error(`the output lacks "${text}"`);
  };
  return { ...command, verify };
}

export function releaseRows(evidenceFrom: Shape['evidenceFrom'], bench: Bench): Row[] {
  const shape = { ...millionResults(bench.scale), evidenceFrom };
  const { project, check } = prepare(shape, bench);
  const parse = node(['-e', 'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))', project]);
  const [ours, theirs] = measure([check, parse], bench);
  const work = `\`check\`, ${results(shape)}${evidenceFrom === 'history' ? ', all evidence from history' : ''}`;
  return [{ work, ours, comparison: within(4, '`JSON.parse`', theirs), maxBytes: 400 * MB }];
}

export function tenfoldRows(bench: Bench): Row[] {
  const base = millionResults(bench.scale);
  const shape = { ...base, runs: 10 * base.runs, runFiles: 100 };
  const [small, large] = [prepare(base, bench, 'small').check, prepare(shape, bench, 'large').check];
  // The long run stands between two short ones, whose mean is its yardstick.
  const [before, ours, after] = measure([small, large, small], { ...bench, repeats: 1 });
  const comparison = within(12, results(base), { seconds: (before.seconds + after.seconds) / 2 });
  return [{ work: `\`check\`, ${results(shape)} in ${shape.runFiles} files`, ours, comparison, maxBytes: 4000 * MB }];
}

/** Every test fails, in each of three runs of the candidate. */
export function failingRows(bench: Bench): Row[] {
  const obligations = scaled(5000, bench.scale, 2);
  const shape: Shape = { ...millionResults(bench.scale), commits: 1, runs: 3, obligations, changes: 0, defects: 0 };
  const { runs, ...release } = generateRelease(shape);
  const failed = runs.map((run) => ({ ...run, outcomes: run.outcomes.map(() => 'fail' as const) }));
  const project = writeRelease({ ...release, runs: failed }, bench.folder);
  let size = 0;
  const verify = (report: string) => {
    size = report.length;
    requireFindings(report, impliedFindings({ ...release, runs: failed }));
  };
  const [ours] = measure([{ ...bgstm(['check', '--format', 'json', '--project', project], NOT_READY), verify }], bench);
  return [{ work: `\`check\`, ${count(obligations)} failed obligations, ${Math.round(size / MB)} MB of JSON`, ours }];
}

export function exampleRows(bench: Bench): Row[] {
  const checkBy = (root: string) => {
    const args = ['check', '--project', join(ROOT, 'facts', 'examples', 'checkout')];
    const check = node([join(root, 'dist', 'cli', 'main.js'), ...args], INSUFFICIENT_EVIDENCE);
    return printing('INSUFFICIENT_EVIDENCE', check);
  };
  const commands = [checkBy(ROOT), node(['-e', '0']), ...(bench.released ? [checkBy(bench.released)] : [])];
  const [ours, bare, released] = measure(commands, { ...bench, repeats: 7 * bench.repeats });
  const comparisons = [within(4, '`node -e 0`', bare), within(2, '0.1.0', released)];
  return comparisons.map((comparison) => ({ work: '`check`, the example', ours, comparison }));
}

export function explainRows(bench: Bench): Row[] {
  const shape = millionResults(bench.scale);
  const { project } = prepare(shape, bench);
  const row = (what: string, target: string, query: string): Row => {
    const commands = [
      printing('(rule ', bgstm(['explain', target, '--project', project])),
      printing('True', bgstm(['query', query, '--project', project])),
    ];
    const [ours, theirs] = measure(commands, { ...bench, repeats: 3 * bench.repeats });
    return { work: `\`explain\` ${what}, ${results(shape)}`, ours, comparison: within(1.1, '`query`', theirs) };
  };
  const fact = 'obligation_status("obligation-0", "failed")';
  return [
    row('a fact', fact, fact),
    row('a finding', 'failed-obligation:obligation-0', 'open_finding("failed-obligation", "obligation-0", _)'),
  ];
}

export function longHistoryRows(bench: Bench): Row[] {
  const commits = scaled(100_000, bench.scale, 200);
  const { project, check } = prepare({ ...fewObligations(commits), runs: 20 }, bench);
  const fact = `contains("${shaOf(commits - 1)}", "${shaOf(0)}")`;
  const verify = (proof: string) => {
    // The shortest way down, by first parents, passes six commits in ten.
    const named = new Set(proof.match(/\b[0-9a-f]{40}\b/g)).size;
    if (named < commits / 2) throw new Error(`the unfolded proof names only ${named} commits`);
  };
  const explain = { ...bgstm(['explain', fact, '--unfold', '--project', project]), verify };
  const [checked, explained] = measure([check, explain], { ...bench, repeats: 1 });
  return [
    { work: `\`check\`, ${count(commits)} commits`, ours: checked },
    { work: `\`explain --unfold\`, ${count(commits)} commits`, ours: explained },
  ];
}

/** Four times the runs take 4 times as long if the work is linear, and 16 times if it is quadratic. */
export function growthRows(bench: Bench): Row[] {
  const runs = scaled(1000, bench.scale, 8);
  const checkOf = (size: number) => prepare({ ...fewObligations(2 * size), runs: size }, bench, `of-${size}`).check;
  const [ours, theirs] = measure([checkOf(4 * runs), checkOf(runs)], bench);
  const work = `\`check\`, evidence from history, ${count(4 * runs)} runs on distinct commits`;
  return [{ work, ours, comparison: within(6, `${count(runs)} runs`, theirs) }];
}

function fewObligations(commits: number): Omit<Shape, 'runs'> {
  return { commits, obligations: 10, changes: 2, defects: 5, evidenceFrom: 'history', runFiles: 0 };
}
