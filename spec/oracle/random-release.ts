import { day, reconcile, waive } from './cases';
import type { Dice } from './dice';
import { evidenceOf } from './plain/evidence';
import { groundsOf } from './plain/findings';
import { concernsOf, judgePlainly } from './plain/judge-plainly';
import type { Commit, Defect, Obligation, Release, Result, Run } from './release';

const TESTS = ['T1', 'T2', 'T3', 'T4'];
const BROWSERS = ['firefox', 'webkit'];
const ARTIFACTS = ['log', 'video'];
const LEVELS = ['low', 'medium', 'high', 'critical', undefined] as const;
const LONG_AGO = '2026-02-01T12:00:00Z';
const SHAS = ['k0', 'k1', 'k2', 'k3', 'k4', 'k5', 'k6'];

/** The rules whose findings are plainly about certain tests, so that a waiver's `tests` has one meaning. */
const ABOUT_TESTS = /^(failed|unsupported)-obligation|^(failing|flaky|orphan)-test|^(stale|environment|outdated)-/;

/** Likewise for a waiver's `concerns`. */
const ABOUT_CASES = /^(failed-obligation|failing-test):/;

const named = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);

/** Small pools make names and times collide. A calm release has few faults, so that the ready verdicts occur too. */
class Author {
  private readonly trouble: number;
  private readonly variety: number;
  private readonly candidate: string;
  /** What this release has much of: picks across branches, reverts, or results that disagree. */
  private readonly theme: 'picks' | 'reverts' | 'disputes' | undefined;

  constructor(private readonly dice: Dice) {
    this.trouble = dice.one([0.03, 0.15, 0.3, 0.4]);
    this.variety = dice.one([0, 0.2, 0.6]);
    this.theme = dice.one(['picks', 'reverts', 'disputes', undefined]);
    // What a revert after the candidate makes stale is left open: no result from there can qualify.
    this.candidate = dice.one(SHAS.slice(this.theme === 'reverts' ? -1 : -3));
  }

  release(): Release {
    const { dice } = this;
    const obligations = [...named('O', 1 + dice.below(3)).map((id) => this.obligation(id)), ...this.policies()];
    const someObligations = (probability: number) => dice.some(obligations, probability).map(({ id }) => id);
    const risks = named('K', dice.below(3));
    const requirements = named('Q', 2);
    const runs = named('R', 1 + dice.below(5)).map((id) => this.run(id));
    return {
      version: 1,
      release: { id: 'REL', candidate: this.candidate, time: dice.maybe(0.5, this.time()) },
      policy: dice.maybe(0.6, { retries: dice.one(['last-attempt', 'last-attempt', 'contradiction', undefined]) }),
      requirements: requirements.map((id) => ({
        id,
        risks: dice.some(risks, 0.5),
        obligations: someObligations(0.4),
        modified_at: dice.maybe(this.trouble, this.time()),
      })),
      risks: risks.map((id) => ({ id, severity: dice.one(LEVELS), obligations: someObligations(0.9 - this.trouble) })),
      obligations,
      tests: dice.some(TESTS, 0.4).map((id) => ({ id, secondary: dice.one([true, false, undefined]) })),
      environment_definitions: [{ id: 'DEF', properties: { db: 'real', ...dice.maybe(0.5, { pay: 'sandbox' }) } }],
      environments: [
        { id: 'E1', properties: { db: 'real', pay: 'sandbox' } },
        { id: 'E2', definition: 'DEF', properties: dice.one([{ db: 'mock' }, { db: 'real' }, undefined]) },
      ],
      commits: this.commits(),
      builds: SHAS.map((sha) => ({ id: `B-${sha}`, sha })),
      changes: dice
        .some(named('C', 3), this.theme === 'picks' || this.theme === 'reverts' ? 0.8 : this.trouble * 1.5)
        .map((id) => ({
          id,
          requirements: [dice.one(requirements)],
          sha: dice.maybe(0.8, dice.one(SHAS)),
          // No commit can revert a change that was not yet made.
          time: this.theme === 'reverts' ? '2026-01-15T12:00:00Z' : this.time(),
        })),
      links: dice.some(TESTS, 0.25).map((test) => ({
        requirement: dice.one(requirements),
        test,
        confirmed_at: dice.maybe(0.8, this.time()),
      })),
      runs,
      defects: dice
        .some(named('D', 3), this.theme === 'reverts' ? 0.8 : this.trouble + 0.1)
        .map((id) => this.defect(id)),
      reconciliations: dice.some([...TESTS, ...TESTS], 0.6).map((test) =>
        reconcile(dice.one(['pass', 'fail']), dice.shuffled(runs.map(({ id }) => id)).slice(0, 1 + dice.below(5)), {
          test,
          browser: dice.maybe(this.variety, dice.one(BROWSERS)),
          variant: dice.maybe(this.variety / 2, 'v'),
        }),
      ),
    };
  }

  time(): string {
    return day(1 + this.dice.below(6));
  }

  /** A commit is weeks older or weeks newer than every run, which keeps clear of how far a clock can be out. */
  private commits(): Commit[] {
    const { dice } = this;
    const time = () => (dice.chance(this.trouble / 3) ? day(28) : LONG_AGO);
    if (this.theme === 'reverts') return this.trunk().map((commit) => ({ ...commit, time: LONG_AGO }));
    const listed = dice.some(SHAS, dice.one([1, 1, 0.8, 0.3]));
    return listed.map((sha) => ({ ...this.commit(sha), time: dice.maybe(0.5, time()) }));
  }

  /** A history that git could make: only work that is there is reverted, and only work that is not there is picked. */
  private trunk(): Commit[] {
    const { dice } = this;
    const commits: Commit[] = [
      { sha: 'k0', parents: [] },
      { sha: 'k1', parents: ['k0'] },
      {
        sha: 'k2',
        ...dice.one([{ parents: ['k1'] }, { parents: ['k0', 'k1'] }, { parents: ['k0'], picks: ['k1'] }]),
      } as Commit,
    ];
    /** For each piece of work, the commits that applied and undid it in turn. */
    const works = commits[2].parents[0] === 'k1' ? [['k1'], ['k2']] : [['k2']];
    for (const sha of SHAS.slice(3)) {
      const parents = [commits.at(-1)!.sha];
      if (dice.chance(0.35)) {
        works.push([sha]);
        commits.push({ sha, parents });
        continue;
      }
      const turns = dice.one(works);
      const picked = turns.length % 2 === 0 && dice.chance(0.5);
      commits.push({ sha, parents, ...(picked ? { picks: turns.slice(0, 1) } : { reverts: turns.slice(-1) }) });
      turns.push(sha);
    }
    return commits;
  }

  private commit(sha: string): Commit {
    const { dice } = this;
    const before = SHAS.slice(0, SHAS.indexOf(sha));
    if (this.theme === 'picks') {
      return { sha, parents: dice.shuffled(before).slice(0, 1), picks: dice.shuffled(before).slice(0, dice.below(2)) };
    }
    const parents = before.length ? [dice.one(before.slice(-3)), ...dice.some(before, 0.2)] : [];
    return { sha, parents: [...new Set(parents)], picks: dice.some(before, 0.15) };
  }

  private obligation(id: string): Obligation {
    const { dice } = this;
    return {
      id,
      tests: dice.chance(this.trouble / 4) ? undefined : dice.shuffled(TESTS).slice(0, 1 + dice.below(2)),
      evidence_from: dice.one(['history', 'history', 'candidate', undefined]),
      environment: dice.maybe(0.4, 'DEF'),
      browsers: dice.some(BROWSERS, this.variety / 2),
      artifacts: dice.some(ARTIFACTS, this.theme === 'disputes' ? 0.4 : this.trouble / 2),
    };
  }

  private policies(): Obligation[] {
    const { dice } = this;
    const verification = (id: string): Obligation => ({
      id,
      applies_to: 'fixed-defects',
      environment: dice.maybe(0.4, 'DEF'),
      since: dice.maybe(0.4, this.time()),
    });
    return dice.some([verification('V1'), verification('V2'), { id: 'X', applies_to: 'conflicts' }], 0.45);
  }

  private run(id: string): Run {
    const { dice } = this;
    const sha = dice.chance(this.theme === 'disputes' ? 0.85 : 0.5) ? this.candidate : dice.one(SHAS);
    const build = `B-${dice.chance(this.trouble) ? dice.one(SHAS) : sha}`;
    const incomplete = dice.chance(this.trouble / 2 + 0.05);
    const shard = dice.one(['1/2', '2/2']);
    const losses = {
      lost_shards: dice.maybe(0.4, [shard]),
      expected: dice.some(TESTS, 0.15).map((test) => ({ test })),
    };
    return {
      id,
      ...dice.one([{ sha }, { sha }, { build }, { sha, build }]),
      environment: dice.one(['E1', 'E1', 'E1', 'E2', undefined]),
      time: this.time(),
      complete: incomplete ? false : dice.maybe(0.2, true),
      failure: dice.maybe(this.trouble / 3, 'exit code 1'),
      ...(incomplete ? losses : dice.maybe(0.5, { shards: [shard] })),
      results: dice.some([...TESTS, ...dice.some(TESTS, 0.4)], 1 - this.trouble).map((test) => this.result(test)),
    };
  }

  private result(test: string): Result {
    const { dice } = this;
    return {
      test,
      outcome: dice.chance(this.theme === 'disputes' ? 0.5 : this.trouble)
        ? dice.one(['fail', 'fail', 'fail', 'skip'])
        : 'pass',
      browser: dice.maybe(this.variety, dice.one(BROWSERS)),
      variant: dice.maybe(this.variety / 3, 'v'),
      attempt: dice.maybe(0.6, dice.below(3)),
      artifacts: dice.some(ARTIFACTS, 0.4),
    };
  }

  private defect(id: string): Defect {
    const { dice } = this;
    return {
      id,
      status: dice.one(['fixed', 'fixed', 'fixed', 'open', 'not-fixed']),
      severity: dice.one(LEVELS),
      fix_sha: dice.maybe(0.9, dice.one(SHAS)),
      fixed_at: dice.maybe(0.6, this.time()),
      verified_by: dice.some(TESTS, 0.4),
    };
  }
}

/** A small valid release, with waivers aimed at findings that it has. */
export function randomRelease(dice: Dice): { release: Release; asOf?: string } {
  const author = new Author(dice);
  const release = author.release();
  const grounds = groundsOf(release, evidenceOf(release));
  const waivers = dice.some(Object.keys(judgePlainly(release).findings), dice.one([0, 0.3, 1])).map((id) =>
    waive(id, {
      until: dice.one([author.time(), day(20)]),
      tests: ABOUT_TESTS.test(id) ? dice.maybe(0.5, dice.some(TESTS, 0.6)) : undefined,
      concerns: ABOUT_CASES.test(id) ? dice.maybe(0.5, dice.some(concernsOf(id, grounds), 0.7)) : undefined,
    }),
  );
  return { release: { ...release, waivers }, asOf: dice.maybe(0.3, author.time()) };
}
