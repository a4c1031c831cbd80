import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { stayInProcess } from '../../engine/storage/footprint';
import { freePorts } from '../../facts/parity/lab/free-ports';
import { attempt } from '../attempt';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { type Io, print } from '../io';
import { holdSignals } from '../output/hold-signals';
import { writeFile } from '../output/write-file';
import { wrap } from '../text/layout';
import { shellWord, suggestedCommand } from '../text/phrases';
import { terminalOf } from '../text/terminal';
import type { contractOf } from './evidence';

const MAIN = join(__dirname, '..', 'main.js');
const EXAMPLE = join(join(__dirname, '..', '..').replace(/[\\/]dist$/, ''), 'facts', 'examples', 'parity');
const FILES = ['parity.yaml', 'legacy.cjs', 'candidate.cjs', 'traffic.har'];

interface Step {
  readonly says?: string;
  readonly args: readonly string[];
  readonly exits: number;
}

const STEPS: readonly Step[] = [
  {
    says: 'A shop is being rewritten. Nothing is stored until someone signs off how its traffic is masked.',
    args: ['approve', 'shop', '--by', 'security'],
    exits: EXIT.holds,
  },
  {
    says: "Record the old shop's traffic, here from a HAR file. With --listen PORT, a proxy records it.",
    args: ['record', 'shop', '--har', 'traffic.har', '--origin', 'http://shop.example'],
    exits: EXIT.holds,
  },
  {
    says: 'Replay the old shop against itself, to find its noise.',
    args: ['self-check', 'shop'],
    exits: EXIT.refuted,
  },
  {
    says: 'Excuse the noisy field in the ledger, with a reviewer, and check again.',
    args: [
      ...['exclude', 'shop', '--path', '$.request_id'],
      ...['--reason', 'Random in each response', '--by', 'builder', '--reviewer', 'lead'],
    ],
    exits: EXIT.holds,
  },
  { args: ['self-check', 'shop'], exits: EXIT.holds },
  { says: 'The rewrite lists products as the old shop did.', args: ['verify', 'list-products'], exits: EXIT.holds },
  { says: 'It charges for shipping an order of exactly 50.', args: ['verify', 'get-order'], exits: EXIT.refuted },
  { says: 'No refund was recorded, and missing evidence is no pass.', args: ['verify', 'refund'], exits: EXIT.unknown },
  { says: 'The gate opens only on a current PARITY.', args: ['gate', 'list-products'], exits: EXIT.holds },
  { args: ['gate', 'get-order'], exits: EXIT.refuted },
];

export default command({
  flags: { copy: { type: 'string', describe: 'Write the example to this new folder, and run nothing' } },
  examples: [
    ['bgstm parity demo', 'See PARITY, DIVERGED and UNVERIFIABLE on two small services'],
    ['bgstm parity demo --copy shop', 'Get the example, to type the commands yourself'],
  ],
  epilogue: 'The services listen on free loopback ports. Exits 0 if each step ends as it should.',
  async run({ copy }, io) {
    stayInProcess();
    if (copy === undefined) {
      const shown = showInTemporaryFolder(io);
      holdSignals(shown.catch(() => undefined));
      return shown;
    }
    const folder = resolve(io.cwd, copy);
    if (existsSync(folder) && attempt(() => readdirSync(folder))?.length !== 0) {
      refuse(`${shellWord(copy)} exists.`, 'Name a new folder.');
    }
    await copyExample(folder);
    print(io.stdout, [`Wrote ${FILES.join(', ')} to ${shellWord(copy)}.`]);
    return EXIT.holds;
  },
});

async function copyExample(folder: string): Promise<void> {
  const [legacy, candidate] = await freePorts(2);
  for (const name of FILES) {
    const text = readFileSync(join(EXAMPLE, name), 'utf8');
    const moved = text.replace(/\b400[12]\b/g, (port) => String(port === '4001' ? legacy : candidate));
    writeFile(join(folder, name), name === 'parity.yaml' ? moved : text);
  }
}

async function showInTemporaryFolder(io: Io): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'bgstm-demo-'));
  try {
    await copyExample(folder);
    return show(folder, io);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function show(cwd: string, io: Io): number {
  const { colors, width } = terminalOf(io.stdout, io.env);
  const env = {
    ...io.env,
    BGSTM_PARITY_KEY: randomBytes(32).toString('hex'),
    PATH: [dirname(process.execPath), io.env.PATH ?? ''].join(delimiter),
  };
  for (const { says, args, exits } of STEPS) {
    if (says) print(io.stdout, [colors.dim(`# ${says}`)]);
    print(io.stdout, [colors.bold(`$ ${suggestedCommand(['parity', ...args])}`)]);
    const child = spawnSync(process.execPath, [MAIN, 'parity', ...args], { cwd, env, encoding: 'utf8' });
    if (child.error) throw child.error;
    if (child.signal) return EXIT.fault;
    const isContract = args[0] === 'verify' && child.status === exits;
    const lines = isContract ? summaryOf(JSON.parse(child.stdout), width) : [(child.stdout + child.stderr).trimEnd()];
    print(io.stdout, [...lines, colors.dim(`exit ${child.status}`), '']);
    if (child.status !== exits) {
      print(io.stderr, [`That step should have exited ${exits}, so the demo stops.`]);
      return EXIT.fault;
    }
  }
  print(io.stdout, [
    'verify prints JSON, which is shortened above. To type the commands yourself:',
    '  bgstm parity demo --copy shop && cd shop',
    '  export BGSTM_PARITY_KEY=$(openssl rand -hex 32)',
  ]);
  return EXIT.holds;
}

function summaryOf({ verdict, reason, counterexample }: ReturnType<typeof contractOf>, width: number): string[] {
  if (!counterexample) return [verdict, ...(reason ? wrap(reason, '  ', width) : [])];
  const { request, diff } = counterexample;
  return [
    verdict,
    `  ${request.method} ${request.target}`,
    ...diff.differences.map(({ path, legacy, candidate }) => `  ${path}: legacy ${legacy}, candidate ${candidate}`),
  ];
}
