import { linkTrusted } from '../../engine/checks/link';
import { sayFact } from '../../engine/language/sentences';
import type { Relation, Value } from '../../engine/language/syntax';
import { evaluate, type Model } from '../../engine/model';
import { andMore } from '../../facts/lists';
import type { LoadedFacts } from '../../facts/loaded-facts';
import type { Logged, Run, Verdict } from '../../facts/parity/events';
import { factsOfRuns, factsOfUnits } from '../../facts/parity/load-parity';
import type { ParityProject, Unit } from '../../facts/parity/project';
import { readingOf, type Sources } from '../../facts/parity/record-run';
import { compared } from '../../facts/parity/relations';
import type { ParityStore } from '../../facts/parity/store';
import type { Failure } from '../../facts/parity/traffic';
import { type Occurrence, TranscriptSummary } from '../../facts/parity/transcript-summary';
import { obligationStatus } from '../shared/relations';
import { entryUses } from './notes';
import { parity } from './pack';
import { diverges, OBSTACLES, runVerdict } from './runs';
import { currentRun, divergence, GATE_REASONS, gateOpen } from './units';

const REASONS_OF_A_KIND = 5;

/** What the rules derive for one run. */
export interface Judgement {
  readonly verdict: Verdict;
  /** What kept it from PARITY other than a divergence, the most basic first. A DIVERGED run may have some. */
  readonly reasons: Failure[];
  /** Of distinct fixtures, as is `diverged`. */
  readonly compared: number;
  readonly diverged: number;
  /** Each difference that has no excuse and is not in doubt, in the order of the transcript. */
  readonly open: Occurrence[];
  /** How many differences each entry excused, by its number. An entry that excused none is left out. */
  readonly uses: Map<number, number>;
}

export function judgeRun(
  project: ParityProject,
  store: ParityStore,
  log: readonly Logged[],
  run: Logged<Run>,
): Judgement {
  const model = modelOf(factsOfRuns({ project, store, log, runs: [run] }));
  const ofRun = (relation: Relation) => model.rows({ relation, values: [run.number] });
  const divergences = model.rows({ relation: diverges, values: [undefined, run.number] }).map(([id]) => id);
  const open = occurrencesOf({ project, store, log }, run, new Set(divergences));
  return {
    verdict: ofRun(runVerdict)[0][1] as Verdict,
    reasons: OBSTACLES.flatMap(({ relation, reason }) =>
      ofRun(relation)
        .slice(0, REASONS_OF_A_KIND)
        .map((values) => ({ reason: reason ?? String(values[1]), detail: sentenceOf(relation, values) })),
    ),
    compared: Number(ofRun(compared)[0][1]),
    diverged: new Set(open.map(({ fixture }) => fixture)).size,
    open,
    uses: new Map(ofRun(entryUses).flatMap(([, entry, times]) => (times ? [[Number(entry), Number(times)]] : []))),
  };
}

/** What the rules derive for a unit as it is today. */
export interface Gate {
  readonly open: boolean;
  readonly reasons: string[];
  readonly status: Verdict;
  /** The names of the relations behind the reasons. Unlike those, they quote no traffic. */
  readonly causes: string[];
  /** Its latest run, unless something changed since. */
  readonly current?: number;
  /** The runs that show it to diverge as it is today. */
  readonly divergedIn: number[];
}

export function judgeGate(project: ParityProject, store: ParityStore, unit: Unit): Gate {
  const model = modelOf(factsOfUnits(project, store, [unit]));
  const reasons = GATE_REASONS.flatMap((relation) => {
    const pattern = { relation, values: [] };
    const shown = model.rows(pattern, REASONS_OF_A_KIND).map((values) => sentenceOf(relation, values));
    return [...shown, ...andMore(model.count(pattern) - shown.length, ' like that')];
  });
  const ofUnit = (relation: Relation) => model.rows({ relation, values: [unit.id] }).map(([, value]) => value);
  return {
    open: model.has({ relation: gateOpen, values: [unit.id] }),
    reasons,
    status: ofUnit(obligationStatus)[0] as Verdict,
    causes: GATE_REASONS.filter((relation) => model.count({ relation, values: [] }) > 0).map(({ name }) => name),
    current: ofUnit(currentRun).map(Number).at(0),
    divergedIn: model.distinct({ relation: divergence, values: [] }, [2]).map(([run]) => Number(run)),
  };
}

function modelOf({ facts }: LoadedFacts): Model {
  return evaluate(linkTrusted(parity.modules), facts);
}

function sentenceOf(relation: Relation, values: readonly Value[]): string {
  const text = sayFact({ relation, values });
  const sentence = relation.sentence?.startsWith('{') ? text : text[0].toUpperCase() + text.slice(1);
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** The transcript is read a second time, so that a run at parity never holds its many excused differences. */
function occurrencesOf(sources: Sources, run: Logged<Run>, ids: ReadonlySet<Value>): Occurrence[] {
  const occurrences: Occurrence[] = [];
  if (ids.size === 0) return occurrences;
  new TranscriptSummary(readingOf(sources, run), ({ id }, difference, step) => {
    if (ids.has(id)) occurrences.push(Object.assign(difference, step));
  });
  return occurrences;
}
