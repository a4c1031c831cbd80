import { refuse } from '../../../engine/problems';
import { listSome } from '../../../facts/lists';
import { DEFAULT_PACK } from '../../packs';
import type { Pack } from '../../shared/pack';
import { beyondConcerns } from '../assess/concerns';
import type { Assessment, Concern, Finding } from '../assessment';
import { differenceOf, findingsById, type Difference } from './compare-facts';

/** An assessment held against an earlier one. The field names are public interface. */
export interface BaselineComparison {
  /** As the user gave it. */
  readonly file: string;
  readonly changes: Difference;
  /** Present only with `--fail-on new`. */
  readonly gate?: Gate;
}

export interface Gate {
  readonly passed: boolean;
  /** One sentence for any format to show beside the verdict. */
  readonly summary: string;
  /** What is new. The id is null for a verdict that no finding accounts for. */
  readonly failures: readonly { readonly finding_id: string | null; readonly reason: string }[];
}

export interface Baseline {
  readonly file: string;
  readonly assessment: Assessment;
}

const REMEDY = 'Write the baseline again with "bgstm check --format json".';

/** A baseline excuses findings, so it must have judged real facts by the same model. */
export function checkBaseline({ file, assessment }: Baseline, pack: Pack): void {
  const { assumptions, verdict, pack: judge = DEFAULT_PACK } = assessment;
  if (assumptions) refuse('The baseline rests on --assume or --without.', REMEDY, { file });
  if (judge !== pack.name) refuse(`The baseline comes from another pack: ${judge}.`, REMEDY, { file });
  if (!pack.verdicts.has(verdict)) {
    refuse(`The baseline comes from another pack: ${pack.name} has no verdict ${verdict}.`, REMEDY, { file });
  }
}

export function compareWithBaseline(baseline: Baseline, now: Assessment, gating?: Pack): BaselineComparison {
  const { file, assessment: then } = baseline;
  return { file, changes: differenceOf(then, now), ...(gating && { gate: gateOf(then, now, gating) }) };
}

const blocks = ({ severity, status }: Finding): boolean => severity === 'blocking' && status === 'open';

function gateOf(then: Assessment, now: Assessment, pack: Pack): Gate {
  const earlier = findingsById(then);
  const gap = pack.verdicts.get(now.verdict) === 'holds' ? undefined : newGap(then, now);
  const failures = [
    ...(gap ? [{ finding_id: null, reason: gap }] : []),
    ...now.findings.filter(blocks).flatMap((finding) => {
      const reason = whyNew(earlier.get(finding.finding_id), finding);
      return reason ? [{ finding_id: finding.finding_id, reason }] : [];
    }),
  ];
  const passed = failures.length === 0;
  const outcome = passed
    ? `passed on the baseline: nothing that blocks is new. The verdict is ${now.verdict}`
    : `failed: ${failures.length} ${failures.length === 1 ? 'blocker is' : 'blockers are'} new since the baseline`;
  return { passed, summary: `${now.assumptions ? 'Under the assumptions, the' : 'The'} gate ${outcome}.`, failures };
}

/** A verdict can fail with no finding to show for it, as when no obligation lists a test. */
function newGap(then: Assessment, now: Assessment): string | undefined {
  const isBare = ({ findings }: Assessment) => !findings.some(blocks);
  if (isBare(now) && !(isBare(then) && then.verdict === now.verdict)) {
    return `the verdict is ${now.verdict} with no blocking finding, which it was not in the baseline`;
  }
  // An old finding must not hide that nothing is asked of the release any more.
  return now.obligations.length === 0 && then.obligations.length > 0 ? 'every obligation is gone' : undefined;
}

function whyNew(then: Finding | undefined, now: Finding): string | undefined {
  if (!then) return 'it is not in the baseline';
  if (!blocks(then)) return `it was ${then.status === 'waived' ? 'waived' : `a ${then.severity}`} in the baseline`;
  const added = beyondConcerns(now.concerns ?? [], then.concerns ?? []);
  if (added.length === 0) return undefined;
  if (then.concerns) return `it now concerns ${listSome(added.map(describeConcern))}`;
  return hasNoNewTuple(then, now)
    ? undefined
    : 'the baseline does not list its tests and browsers, and its evidence may differ; write the baseline again';
}

function hasNoNewTuple({ derivation: then }: Finding, { derivation: now }: Finding): boolean {
  const known = new Set(then.roots);
  return now.omitted === 0 && now.roots.every((root) => known.has(root));
}

function describeConcern({ test, browser }: Concern): string {
  return [test, browser].filter(Boolean).join(' on ');
}
