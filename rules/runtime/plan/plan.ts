import type { Evaluation } from '../../shared/pack';
import type { Action, Proposal } from '../../shared/planner';
import { openFinding } from '../../shared/relations';
import { releaseOf, verdictOf } from '../assess/assess';
import { departuresOf } from '../assess/departures';
import { projectFinding } from '../assess/project-finding';
import type { Assessment, Departures, Finding } from '../assessment';
import { assumptionsOf } from '../what-if/assumptions';
import { blockingIds, prune, type Forecast } from './prune';

/** What `bgstm plan --format json` prints, but for the quoting of commands. The field names are public interface. */
export interface Plan extends Pick<Assessment, 'version' | 'release' | 'assumptions' | 'verdict'>, Departures {
  readonly actions: readonly CheckedAction[];
  readonly verdict_after: string;
  readonly not_cleared: readonly Remainder[];
  /** False if the search for needless actions stopped at its limit. */
  readonly minimal: boolean;
}

export interface CheckedAction extends Action {
  /** The findings that it serves. */
  readonly findings: readonly string[];
  /** Those of them that are gone once the whole plan is carried out. */
  readonly clears: readonly string[];
}

export interface Remainder extends Pick<Finding, 'finding_id' | 'claim' | 'next_step'> {
  /** Whether it only arises once the plan is carried out. */
  readonly new: boolean;
}

/** `trials` limits the evaluations spent on leaving things out. By default it falls with the size of the release. */
export function planOf(evaluation: Evaluation, trials?: number): Plan {
  const assumptions = assumptionsOf(evaluation);
  const proposals = evaluation.pack.planner?.()(evaluation) ?? [];
  const before = blockingIds(evaluation);
  const after = prune(evaluation, proposals, trials);
  return {
    version: 1,
    release: releaseOf(evaluation),
    ...(assumptions && { assumptions }),
    ...departuresOf(evaluation),
    verdict: verdictOf(evaluation),
    actions: proposals.flatMap((proposal) => checked(proposal, after)),
    verdict_after: verdictOf(after.evaluation),
    not_cleared: remaindersOf(after.evaluation, before),
    minimal: after.minimal,
  };
}

function checked({ parts, describe }: Proposal, after: Forecast): CheckedAction[] {
  const kept = parts.filter((part) => after.parts.has(part));
  if (kept.length === 0) return [];
  const findings = [...new Set(kept.flatMap((part) => part.findings))].sort();
  const clears = findings.filter((id) => !after.blocking.has(id));
  return [{ ...describe((part) => after.parts.has(part)), findings, clears }];
}

function remaindersOf(evaluation: Evaluation, before: ReadonlySet<string>): Remainder[] {
  return evaluation.findingRules.flatMap((rule) =>
    evaluation.model.rows({ relation: openFinding, values: [rule.name, undefined, 'blocking'] }).map(([, subject]) => {
      const found = { rule, subject: String(subject), severity: 'blocking' } as const;
      const { finding_id, claim, next_step } = projectFinding(evaluation, found, { limit: 0 });
      return { finding_id, claim, next_step, new: !before.has(finding_id) };
    }),
  );
}
