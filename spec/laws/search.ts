import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../oracle/dice';
import { type Judgement, judgementOf } from '../oracle/judge';
import { bgstm } from '../support/cli';
import { type Files, scratch } from '../support/scratch';
import { FORMATS } from './formats';
import type { Format } from './formats/format';
import { filesOf, type Holdings, type Needs, readyRelease } from './release';
import { day } from './repository';

/** The trials of each kind of change. For a longer search: `PROPERTY_RUNS=20 PROPERTY_SEED=7 npx jest spec/laws`. */
export const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 2);

/** The same dice for the same words, so that a test fails alone as it does among the rest. */
export const diceFor = (...words: unknown[]) =>
  new Dice(
    createHash('sha256')
      .update([SEED, ...words].join())
      .digest()
      .readInt32BE(),
  );

export interface Checked extends Judgement {
  readonly code: number;
  readonly error: string;
}

const RECORDS = 'bgstm.records.yaml';

/** Every check that any law makes is also held to the law of plain READY. */
async function check(files: Files): Promise<Checked> {
  const { code, stdout, stderr } = await bgstm(['check', '--format', 'json'], { cwd: scratch(files) });
  if (code >= 3) return { code, error: stderr, verdict: 'none', obligations: {}, findings: {} };
  const judgement = judgementOf(JSON.parse(stdout));
  const statuses = new Set(Object.values(judgement.obligations));
  if (judgement.verdict === 'READY') expect(statuses).toEqual(new Set(['supported']));
  return { code, error: stderr, ...judgement };
}

/** Many changes start from one release. A repository counts as part of the files, as they name its head. */
const checks = new Map<string, Promise<Checked>>();

/** One release, as it is changed, decided upon and checked through the command line. */
export class Trial {
  private records: Record<string, string> = {};

  constructor(
    readonly release: Holdings,
    readonly dice: Dice,
  ) {}

  files() {
    return { ...filesOf(this.release), ...this.records };
  }

  check(): Promise<Checked> {
    const key = JSON.stringify(this.files());
    if (!checks.has(key)) checks.set(key, check(this.files()));
    return checks.get(key)!;
  }

  async expectReady(): Promise<void> {
    const start = await this.check();
    if (start.verdict !== 'READY') throw new Error(`The start is not READY: ${JSON.stringify(start)}`);
  }

  async record(command: 'waive' | 'reconcile' | 'confirm', ...args: string[]): Promise<void> {
    const cwd = scratch(this.files());
    const reason = command === 'confirm' ? [] : ['--reason', 'Looked into'];
    const until = command === 'waive' ? ['--until', day(28)] : [];
    const line = [command, ...args, ...reason, ...until, '--by', 'QA lead', '--at', day(13)];
    expect(await bgstm(line, { cwd })).toMatchObject({ code: 0 });
    this.records = { [RECORDS]: readFileSync(join(cwd, RECORDS), 'utf8') };
  }

  /** Waives each finding that blocks, as a person who had read them would. */
  async waiveAll(): Promise<void> {
    const { findings } = await this.check();
    const open = Object.keys(findings).filter((id) => /^blocking(?!.*waived)/.test(findings[id]));
    expect(open).not.toEqual([]);
    for (const id of open) await this.record('waive', id);
    expect(await this.check()).toMatchObject({ code: 0, verdict: 'READY_WITH_RESIDUAL_RISK' });
  }
}

export interface Change {
  readonly name: string;
  readonly needs?: Needs;
  /** Whether a format can express it. All can by default. */
  readonly fits?: (format: Format) => boolean;
  /** Makes the change to a ready release. */
  readonly make: (release: Holdings, dice: Dice, trial: Trial) => unknown;
}

/** One change for each spelling in one list of each format. */
export function eachSpelling<Kind extends Change>(
  list: 'failed' | 'retried' | 'relapsed' | 'unrun' | 'red',
  change: (spelling: string) => Kind,
): Kind[] {
  return FORMATS.flatMap((format) =>
    format[list].map((spelling) => {
      const made = change(spelling);
      return { ...made, name: `${made.name}, in ${format.name}: ${spelling}`, fits: (other) => other === format };
    }),
  );
}

async function startOf({ name, needs, fits }: Change, round: number): Promise<Trial> {
  const able = FORMATS.filter((format) => !needs?.records || format.records.includes(needs.records));
  const formats = diceFor(name).shuffled(able.filter(fits ?? (() => true)));
  const format = formats[round % formats.length];
  const trial = new Trial(readyRelease(diceFor(format.name, round), format, needs), diceFor(name, round));
  await trial.expectReady();
  return trial;
}

/** Holds a law against each kind of change, each time from a release that was first shown to be READY. */
export function holdLaw<Kind extends Change>(
  changes: readonly Kind[],
  law: (checked: Checked, change: Kind) => void,
): void {
  const reached = new Set<string>();
  for (const change of changes) {
    test(change.name, async () => {
      for (let round = 0; round < RUNS; round++) {
        const trial = await startOf(change, round);
        const start = JSON.stringify(trial.files());
        try {
          await change.make(trial.release, trial.dice, trial);
          if (JSON.stringify(trial.files()) !== start) reached.add(change.name);
          law(await trial.check(), change);
        } catch (error) {
          const files = Object.entries(trial.files()).map(([path, text]) => `${path}: ${text}`);
          const place = `Seed ${SEED}, round ${round}, in ${trial.release.format.name}`;
          throw new Error([(error as Error).message, place, ...files].join('\n\n'), { cause: error });
        }
      }
    });
  }

  test('the search made every kind of change', () => {
    expect([...reached]).toEqual(changes.map(({ name }) => name));
  });
}

/** Exit 3 would be no answer: it is for input that we do not accept. */
export function expectBlocked(checked: Checked): void {
  expect(checked).toEqual({ ...checked, verdict: expect.stringMatching(/^(NOT_READY|INSUFFICIENT_EVIDENCE)$/) });
  expect([1, 2]).toContain(checked.code);
}
