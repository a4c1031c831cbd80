import { link } from '../../../engine/checks/link';
import type { Relation } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { FactSet } from '../../../engine/storage/fact-set';
import { contentDigest } from '../../../facts/content-digest';
import { successBounds, trialsNeeded } from '../../../facts/parity/binomial';
import type { Logged, Run, Verdict } from '../../../facts/parity/events';
import type { ParityProject } from '../../../facts/parity/project';
import type { Oracle } from '../../../facts/parity/read-oracle';
import type { ParityStore } from '../../../facts/parity/store';
import type { Fixture, TranscriptPart } from '../../../facts/parity/traffic';
import { judgeGate, judgeRun } from '../judge';
import rollup, { discrepancy, measured, oracle, result, target, tooSmall, unitLeftOut, WHOLE } from './rules';

/** Both are fractions, as are the rates of a rollup. */
export interface Aim {
  readonly target: number;
  readonly confidence: number;
}

export interface Rollup extends Aim {
  readonly version: 1;
  readonly verdict: Verdict;
  readonly lower_bound: number | null;
  readonly observed: number | null;
  readonly sample: number;
  readonly diverged: number;
  /** Only if the sample is too small. */
  readonly sample_needed: number | null;
  readonly window: { readonly from: string; readonly to: string } | null;
  readonly units: { readonly counted: string[]; readonly diverged: string[]; readonly left_out: string[] };
  readonly oracle: Oracle | null;
  readonly discrepancy: string | null;
}

export function rollUp(project: ParityProject, store: ParityStore, aim: Aim, books?: Oracle): Rollup {
  const { sample, diverged, units, times } = sampleOf(project, store);
  const bounds = successBounds(diverged, sample, aim.confidence);
  const share = (failures: number, trials: number) =>
    Number((BigInt(trials - failures) * BigInt(WHOLE)) / BigInt(trials));

  const facts = new FactSet();
  facts.add(target, [Math.round(aim.target * WHOLE)]);
  if (sample > 0)
    facts.add(measured, [share(diverged, sample), Math.floor(bounds.lower * WHOLE), Math.ceil(bounds.upper * WHOLE)]);
  for (const unit of units.left_out) facts.add(unitLeftOut, [unit]);
  if (books) facts.add(oracle, [books.source, share(books.mismatched, books.compared)]);
  const model = evaluate(link([rollup]), facts);
  const first = (relation: Relation) => model.rows({ relation, values: [] }).at(0);

  return {
    version: 1,
    verdict: first(result)?.[0] as Verdict,
    lower_bound: sample > 0 ? bounds.lower : null,
    observed: sample > 0 ? 1 - diverged / sample : null,
    ...aim,
    sample,
    diverged,
    sample_needed: first(tooSmall) ? trialsNeeded(diverged, aim.target, aim.confidence) : null,
    window: times.length > 0 ? { from: times[0], to: times[times.length - 1] } : null,
    units,
    oracle: books ?? null,
    discrepancy: first(discrepancy)?.[0].toString() ?? null,
  };
}

/** A run that met an obstacle adds its divergences and no passes. */
function sampleOf(project: ParityProject, store: ParityStore) {
  const log = store.log();
  const runs = log.filter((each) => each.event === 'run');
  const units: Rollup['units'] = { counted: [], diverged: [], left_out: [] };
  const [passed, failed] = [new Set<string>(), new Set<string>()];
  const times: string[] = [];
  for (const unit of project.units) {
    const { current, divergedIn, status } = judgeGate(project, store, unit);
    let isComplete = false;
    for (const run of runs.filter(({ number }) => number === current || divergedIn.includes(number))) {
      const { open, reasons } = judgeRun(project, store, log, run);
      const requestsOf = (fixture: string) => identityOf(store, run.adapter, fixture);
      for (const fixture of new Set(open.map((each) => each.fixture))) failed.add(requestsOf(fixture));
      if (reasons.length === 0) for (const fixture of fixturesOf(store, run)) passed.add(requestsOf(fixture));
      if (reasons.length === 0 || open.length > 0) times.push(run.at);
      isComplete ||= reasons.length === 0 && run.number === current;
    }
    units[isComplete ? 'counted' : 'left_out'].push(unit.id);
    if (status === 'DIVERGED') units.diverged.push(unit.id);
  }
  return { sample: new Set([...passed, ...failed]).size, diverged: failed.size, units, times: times.sort() };
}

function fixturesOf(store: ParityStore, { transcript }: Logged<Run>): string[] {
  return transcript.flatMap((part) => store.get<TranscriptPart>(part)?.replayed.map(({ fixture }) => fixture) ?? []);
}

/** A request that is recorded again, with another trace id or time in its answer, is a new fixture but no new trial. */
function identityOf(store: ParityStore, adapter: string, fixture: string): string {
  const requests = store
    .get<Fixture>(fixture)
    ?.steps.map(({ request: { method, target, body } }) => [method, target, body]);
  return contentDigest([adapter, requests ?? fixture], 32);
}
