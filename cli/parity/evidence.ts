import { contentDigest } from '../../facts/content-digest';
import type { Logged, Run } from '../../facts/parity/events';
import type { ParityProject } from '../../facts/parity/project';
import { ledgerOf, ledgerVersion } from '../../facts/parity/state';
import type { ParityStore } from '../../facts/parity/store';
import type { Occurrence } from '../../facts/parity/transcript-summary';
import type { Judgement } from '../../rules/parity/judge';
import type { ParityBundle as Evidence } from '../../schemas/types';
import { counterexampleOf } from './counterexample';

export type { Evidence };

/** Raised when the same transcript may give other differences. */
export const COMPARATOR = 1;

/** The bundle of a run, in the order in which it is read. It holds no time of its own, so its address has none. */
export function evidenceOf(
  project: ParityProject,
  store: ParityStore,
  log: readonly Logged[],
  run: Logged<Run>,
  { verdict, reasons, compared, diverged, open, uses }: Judgement,
): Evidence {
  const adapter = project.adapters.find(({ id }) => id === run.adapter);
  if (!adapter) throw new Error(`Run ${run.number} is of an adapter that the project lacks.`);
  const units = project.units.filter((unit) => unit.adapter === adapter.id && (run.unit ?? unit.id) === unit.id);
  const before = log.filter(({ number }) => number < run.number);
  const obstacles = reasons.map(({ reason, detail }) => `${reason}: ${detail}`);
  return {
    version: 1,
    verdict,
    reason: verdict === 'UNVERIFIABLE' ? (obstacles[0] ?? null) : null,
    counterexample: verdict === 'DIVERGED' ? counterexampleOf(store, run, open) : null,
    ledger: {
      version: ledgerVersion(before, adapter.id),
      entries: ledgerOf(before, adapter.id).map(
        ({ number, at, path, header, tap, request, excuses, reason, by, reviewer }) => ({
          entry: number,
          ...{ path, header, tap, request, excuses, reason, by, reviewer, at },
          uses: uses.get(number) ?? 0,
        }),
      ),
      always_ignored: 'Date, and hop-by-hop and framing headers',
    },
    not_captured: [...adapter.not_captured],
    unit_id: run.unit ?? null,
    adapter: adapter.id,
    fixture_class: run.unit === undefined ? 'self-check' : units[0].class,
    fixtures: { compared, diverged },
    differences: { open: open.length, digest: digestOf(open) },
    obstacles,
    basis: run.basis,
    comparator: COMPARATOR,
    replay: {
      live: 'bgstm parity replay BUNDLE --live',
      offline: 'bgstm parity replay BUNDLE',
      needs:
        'BUNDLE is this file, in a copy of its store. --live also needs parity.yaml, the labs and the masking key.',
      transcript: run.transcript,
      units: units.map(({ id, requests }) => ({ id, requests })),
      reads: adapter.reads,
      writes: adapter.writes,
      // Where a tap connects may hold a password, and plays no part in a verdict.
      taps: adapter.taps.map((tap) => ({ ...tap, legacy: '', candidate: '' })),
    },
  };
}

function digestOf(open: readonly Occurrence[]): string {
  const digests = open.map(({ fixture, step, part, tap, path, kind, legacy, candidate }) =>
    contentDigest([fixture, step, part, tap, path, kind, legacy, candidate], 32),
  );
  return contentDigest(digests.sort(), 64);
}

/** The verdict contract has exactly these fields. */
export function contractOf(evidence: Evidence, uri: string, at: string) {
  return {
    verdict: evidence.verdict,
    unit_id: evidence.unit_id ?? evidence.adapter,
    adapter: evidence.adapter,
    fixture_class: evidence.fixture_class,
    evidence_bundle_uri: uri,
    normalization_ledger_ref: evidence.ledger.version,
    counterexample: evidence.counterexample,
    reason: evidence.reason,
    generated_at: at,
  };
}
