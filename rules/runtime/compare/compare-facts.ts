import { plainName } from '../../../engine/language/names';
import { groupBy, inTurns } from '../../../facts/lists';
import type { Origin } from '../../../facts/origin';
import { assessedAt } from '../../shared/relations';
import { beyondConcerns, listedColumns } from '../assess/concerns';
import type { Assessment, Changes, Concern, DerivationStep, Finding } from '../assessment';
import { compareAssessments, summaryOf } from './compare';

/** Where a proof ends: a fact that a source states, or one that does not hold. */
export interface Ground {
  readonly id: string;
  readonly kind: 'source' | 'absent';
  readonly sentence: string;
  readonly origin?: Origin;
}

/** What entered and left the proofs of a finding, or of the findings that bear on an obligation. */
export interface Cause {
  readonly id: string;
  readonly entered: readonly Ground[];
  readonly left: readonly Ground[];
  /** Whether a proof on either side is shortened, so that more may have changed. */
  readonly partial: boolean;
}

/** Changes with the facts behind them. A finding whose facts alone differ counts as changed. */
export interface Difference extends Changes {
  readonly behind: {
    readonly findings: readonly Cause[];
    /** `through` has the ids of the findings that moved and bear on it. */
    readonly obligations: readonly (Cause & { readonly through: readonly string[] })[];
  };
}

type Grounds = ReadonlyMap<string, Ground>;

export function differenceOf(before: Assessment, after: Assessment): Difference {
  const changes = compareAssessments(before, after);
  const [earlier, later] = [before, after].map(findingsById);
  const causeOf = causeFinder(before, after);
  const reworded = new Set(changes.changed.map((move) => move.after.finding_id));

  const findings = [...new Set([...later.keys(), ...earlier.keys()])].flatMap((id) => {
    const [then, now] = [earlier.get(id), later.get(id)];
    const cause = causeOf(id, then ? [then] : [], now ? [now] : []);
    const same = then && now && !reworded.has(id) && sameConcerns(then, now);
    return same && cause.entered.length + cause.left.length === 0 ? [] : [cause];
  });
  const changed = findings.flatMap(({ id }) => {
    const [then, now] = [earlier.get(id), later.get(id)];
    return then && now ? [{ before: summaryOf(then), after: summaryOf(now) }] : [];
  });

  const moved = new Set(findings.map(({ id }) => id));
  const [bore, bear] = [before, after].map(findingsByObligation);
  const obligations = changes.obligations.map(({ id }) => {
    const [then, now] = [bore, bear].map((side) => (side.get(id) ?? []).filter((each) => moved.has(each.finding_id)));
    return { ...causeOf(id, then, now), through: [...new Set([...now, ...then].map((each) => each.finding_id))] };
  });
  return { ...changes, changed, behind: { findings, obligations } };
}

export function findingsById({ findings }: Assessment): Map<string, Finding> {
  return new Map(findings.map((finding) => [finding.finding_id, finding]));
}

function findingsByObligation({ findings }: Assessment): Map<string, Finding[]> {
  const pairs = findings.flatMap((finding) => finding.quality_obligation_ids.map((id) => ({ id, finding })));
  const groups = groupBy(pairs, ({ id }) => id);
  return new Map(Array.from(groups, ([id, group]) => [id, group.map(({ finding }) => finding)]));
}

function causeFinder(before: Assessment, after: Assessment) {
  const [allEarlier, allLater] = [before, after].map(({ findings }) => groundsOf(findings));
  return (id: string, then: readonly Finding[], now: readonly Finding[]): Cause => {
    const [earlier, later] = [then, now].map(groundsOf);
    const partial = [...then, ...now].some(isShortened);
    return { id, entered: beyond(later, earlier, allEarlier), left: beyond(earlier, later, allLater), partial };
  };
}

/**
 * First come those that no proof of the other assessment uses, as they are the likeliest to be news. Source facts and
 * absences take turns, since a move can come of either.
 */
function beyond(own: Grounds, other: Grounds, elsewhere: Grounds): Ground[] {
  const moved = [...own].filter(([key]) => !other.has(key));
  return [false, true].flatMap((isKnown) => {
    const grounds = moved.flatMap(([key, ground]) => (elsewhere.has(key) === isKnown ? ground : []));
    return inTurns(groupBy(grounds, ({ kind }) => kind).values());
  });
}

/** The key leaves out the line and the pointer, so a fact that moves within its file stays the same. */
function groundsOf(findings: readonly Finding[]): Grounds {
  const grounds = new Map<string, Ground>();
  for (const finding of findings) {
    for (const { id, kind, sentence, origin } of leavesOf(finding)) {
      if (kind !== 'source' && kind !== 'absent') continue;
      grounds.set(`${id}\n${origin?.file ?? ''}`, { id, kind, sentence, ...(origin && { origin }) });
    }
  }
  return grounds;
}

/**
 * Source facts in the order of the proof, and absences nearest the finding first. What dates the assessment is left
 * out: that is the latest run, which would make each waived finding a changed one in every comparison.
 */
function leavesOf({ derivation: { roots, steps } }: Finding): DerivationStep[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const reached = new Set(roots.flatMap((id) => byId.get(id) ?? []));
  for (const step of reached) {
    if (plainName(step.relation ?? '') === assessedAt.name) continue;
    for (const premise of (step.premises ?? []).flatMap((id) => byId.get(id) ?? [])) reached.add(premise);
  }
  const sources = steps.filter((step) => step.kind === 'source' && reached.has(step));
  return [...sources, ...[...reached].filter(({ kind }) => kind === 'absent')];
}

function isShortened({ derivation: { omitted, steps } }: Finding): boolean {
  return omitted > 0 || steps.some(({ kind, truncated }) => kind === 'folded' || truncated);
}

/** By the columns that both have, so that an older assessment does not make every finding a changed one. */
function sameConcerns({ concerns: then }: Finding, { concerns: now }: Finding): boolean {
  if (!then || !now) return true;
  const columns = listedColumns(then).filter((column) => listedColumns(now).includes(column));
  const narrowed = (concerns: readonly Concern[]) =>
    concerns
      .map((each) => Object.fromEntries(columns.map((column) => [column, each[column] ?? null])))
      .filter((each) => Object.values(each).some((value) => value !== null));
  const [earlier, later] = [then, now].map(narrowed);
  return beyondConcerns(earlier, later).length + beyondConcerns(later, earlier).length === 0;
}
