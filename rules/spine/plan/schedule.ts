import type { Model } from '../../../engine/model';
import { obligationEnvironment, obligationTest } from '../../../facts/spine/relations';
import { lookupIn, rowsByFirst, rowsOf } from '../../shared/text-rows';
import { contradicted } from '../contradiction';
import { bestOf, distinct, entryOf } from './collections';
import * as needs from './needs';
import { type TargetEnvironment, environmentsFor } from './run-environments';

/** One test on one browser. */
export interface PlannedCase {
  readonly test: string;
  readonly browser: string;
  readonly variants: Set<string>;
  readonly artifacts: Set<string>;
  readonly findings: Set<string>;
  /** It fails now, and is here only because a whole run is repeated. */
  readonly failing: boolean;
}

export interface ScheduledRun {
  readonly target: TargetEnvironment;
  /** The incomplete runs that it makes up for. */
  readonly repeats: readonly string[];
  /** By test. */
  readonly cases: Map<string, PlannedCase[]>;
}

/** A pass of any one of the tests. */
interface Demand {
  readonly finding: string;
  readonly obligation: string;
  readonly tests: readonly string[];
  readonly browser?: string;
  readonly artifact?: string;
}

/** Fits every need into few runs, and into a test that runs anyway where it can. */
export function schedule(model: Model): ScheduledRun[] {
  const scheduler = new Scheduler(model);
  const demands = demandsOf(model).filter((demand) => scheduler.usableTests(demand).length > 0);
  const definitionsOf = lookupIn(model, obligationEnvironment);
  const repeats = rowsOf(model, needs.needsRepeat).filter(
    ([run]) => !model.has({ relation: needs.needsCapture, values: [run] }),
  );
  const definitions = distinct(demands.flatMap(({ obligation }) => definitionsOf(obligation)));
  const runs = environmentsFor(model, distinct(repeats.map(([, environment]) => environment)), definitions).map(
    (target) => ({
      target,
      repeats: repeats.filter(([, environment]) => environment === target.environment).map(([run]) => run),
      cases: new Map<string, PlannedCase[]>(),
    }),
  );

  const owed = rowsByFirst(model, needs.needsCase);
  for (const run of runs) {
    for (const repeated of run.repeats) {
      for (const [test, browser, variant] of owed.get(repeated) ?? []) {
        scheduler.add(run, test, browser, `incomplete-run:${repeated}`).variants.add(variant);
      }
    }
  }
  // What only some environments can serve goes first, so that the rest can share its tests.
  const isFree = ({ obligation }: Demand) => Number(definitionsOf(obligation).length === 0);
  for (const demand of demands.toSorted((a, b) => isFree(a) - isFree(b))) {
    const asked = definitionsOf(demand.obligation);
    const accepted = runs.filter(({ target }) => asked.every((definition) => target.definitions.includes(definition)));
    scheduler.serve(demand, accepted);
  }
  return runs;
}

/** Browsers come first, as a test that runs for one of them needs no second run. */
function demandsOf(model: Model): Demand[] {
  const testsOf = lookupIn(model, obligationTest);
  const verifiers = lookupIn(model, needs.verifier);
  const of = ([rule, obligation]: string[]) => ({ finding: `${rule}:${obligation}`, obligation });
  return [
    ...rowsOf(model, needs.needsBrowser).map((row) => ({ ...of(row), tests: testsOf(row[1]), browser: row[2] })),
    ...rowsOf(model, needs.needsTest).map((row) => ({ ...of(row), tests: [row[2]] })),
    ...rowsOf(model, needs.needsArtifact).map((row) => ({ ...of(row), tests: testsOf(row[1]), artifact: row[2] })),
    ...rowsOf(model, needs.needsVerification).map(([defect, obligation]) => ({
      finding: `unverified-defect:${defect}`,
      obligation,
      tests: verifiers(defect),
    })),
  ];
}

class Scheduler {
  private readonly failingOn;
  private readonly attached;
  private readonly kept;
  private readonly seen;
  private readonly cases;
  private readonly missing;
  private readonly disputed;

  constructor(model: Model) {
    this.failingOn = lookupIn(model, needs.failing);
    this.attached = lookupIn(model, needs.hasAttached);
    this.kept = lookupIn(model, needs.keepsArtifact);
    this.seen = rowsByFirst(model, needs.lastSeen);
    this.cases = rowsByFirst(model, needs.lastCase);
    this.missing = new Set(rowsOf(model, needs.needsTest).map(([, , test]) => test));
    this.disputed = new Set(rowsOf(model, contradicted).map(([test]) => test));
  }

  /** A failure is fixed, and never outvoted. */
  usableTests({ tests, browser }: Demand): string[] {
    return tests.filter((test) => !this.failingOn(test).some((on) => browser === undefined || on === browser));
  }

  serve(demand: Demand, runs: readonly ScheduledRun[]): void {
    const options = this.usableTests(demand).flatMap((test) => runs.map((run) => ({ test, run })));
    const best = bestOf(options, ({ test, run }) => this.merit(demand, test, run));
    if (!best) return;
    const { test, run } = best;
    const browser = demand.browser ?? run.cases.get(test)?.[0].browser ?? this.lastBrowser(test);
    const planned = this.add(run, test, browser, demand.finding);
    if (demand.artifact !== undefined) planned.artifacts.add(demand.artifact);
    for (const variant of this.variantsOf(test, browser)) planned.variants.add(variant);
  }

  add(run: ScheduledRun, test: string, browser: string, finding: string): PlannedCase {
    const cases = entryOf(run.cases, test, () => []);
    const planned = cases.find((each) => each.browser === browser) ?? {
      test,
      browser,
      variants: new Set<string>(),
      artifacts: new Set(this.kept(test)),
      findings: new Set<string>(),
      failing: this.failingOn(test).includes(browser),
    };
    if (!cases.includes(planned)) cases.push(planned);
    planned.findings.add(finding);
    return planned;
  }

  /** In order of weight: known to give what is asked, scheduled already, due to run for its own sake, and steady. */
  private merit({ browser, artifact }: Demand, test: string, run: ScheduledRun): number {
    const fits = (on: string) => browser === undefined || on === browser;
    const able =
      artifact === undefined
        ? (this.seen.get(test)?.some(([on]) => fits(on)) ?? true)
        : this.attached(test).includes(artifact);
    const cases = run.cases.get(test) ?? [];
    const scheduled = cases.some((each) => fits(each.browser));
    const due = cases.length === 0 && this.missing.has(test);
    return 8 * Number(able) + 4 * Number(scheduled) + 2 * Number(due) + Number(!this.disputed.has(test));
  }

  private lastBrowser(test: string): string {
    return bestOf(this.seen.get(test) ?? [], ([, time]) => Number(time))?.[0] ?? '';
  }

  private variantsOf(test: string, browser: string): string[] {
    const variants = (this.cases.get(test) ?? []).filter(([on]) => on === browser).map(([, variant]) => variant);
    return variants.length > 0 ? variants : [''];
  }
}
