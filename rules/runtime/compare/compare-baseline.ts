import { refuse } from '../../../engine/problems';
import { listSome } from '../../../facts/lists';
import { DEFAULT_PACK } from '../../packs';
import { gatePasses, newBlocker, newGap } from '../../shared/baseline';
import type { Evaluation, Pack } from '../../shared/pack';
import type { Assessment, Finding } from '../assessment';
import { caseValues, ruleAndSubject, withBaseline, type GatedEvaluation } from './baseline-facts';
import { differenceOf, findingsById, type Difference } from './compare-facts';
import type { AssessmentFile } from './read-assessment';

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

const REMEDY = 'Write the baseline again with "bgstm check --format json".';

/** A baseline excuses findings, so it must have judged real facts by the same model. */
export function checkBaseline({ file, assessment }: AssessmentFile, pack: Pack): void {
  const { assumptions, verdict, pack: judge = DEFAULT_PACK } = assessment;
  if (assumptions) refuse('The baseline rests on --assume or --without.', REMEDY, { file });
  if (judge !== pack.name) refuse(`The baseline comes from another pack: ${judge}.`, REMEDY, { file });
  if (!pack.verdicts.has(verdict)) {
    refuse(`The baseline comes from another pack: ${pack.name} has no verdict ${verdict}.`, REMEDY, { file });
  }
}

export function compareWithBaseline(
  baseline: AssessmentFile,
  now: Assessment,
  gating?: Evaluation,
): BaselineComparison {
  const { file, assessment: then } = baseline;
  const gate = gating && gateOf(withBaseline(gating, now, baseline), then, now);
  return { file, changes: differenceOf(then, now), ...(gate && { gate }) };
}

/** Words what the rules of `shared/baseline.ts` decided. */
function gateOf(gated: GatedEvaluation, then: Assessment, now: Assessment): Gate {
  const { model } = gated;
  const earlier = findingsById(then);
  const gaps = model.rows({ relation: newGap, values: [] }, 1);
  const failures = [
    ...gaps.map(([cause]) => ({ finding_id: null, reason: gapReason(String(cause), now) })),
    ...now.findings.flatMap((finding) =>
      model.rows({ relation: newBlocker, values: ruleAndSubject(finding) }).map(([, , cause]) => ({
        finding_id: finding.finding_id,
        reason: blockerReason(String(cause), gated, earlier.get(finding.finding_id), finding),
      })),
    ),
  ];
  const passed = model.has({ relation: gatePasses, values: [] });
  const outcome = passed
    ? `passed on the baseline: nothing that blocks is new. The verdict is ${now.verdict}`
    : `failed: ${failures.length} ${failures.length === 1 ? 'blocker is' : 'blockers are'} new since the baseline`;
  return { passed, summary: `${now.assumptions ? 'Under the assumptions, the' : 'The'} gate ${outcome}.`, failures };
}

function gapReason(cause: string, { verdict }: Assessment): string {
  if (cause === 'no-obligations') return 'every obligation is gone';
  return `the verdict is ${verdict} with no blocking finding, which it was not in the baseline`;
}

function blockerReason(cause: string, gated: GatedEvaluation, then: Finding | undefined, now: Finding): string {
  switch (cause) {
    case 'appeared':
      return 'it is not in the baseline';
    case 'did-not-block':
      return `it was ${then?.status === 'waived' ? 'waived' : `a ${then?.severity}`} in the baseline`;
    case 'concerns-more':
      return `it now concerns ${listSome(newCases(gated, now))}`;
    case 'may-concern-more': {
      const listed = gated.pack.concernColumns.map((column) => `${column}s`).join(' and ');
      return `the baseline does not list its ${listed}, and its evidence may differ; write the baseline again`;
    }
    default:
      throw new Error(`The cause ${cause} has no words.`);
  }
}

function newCases({ pack, model, newCase }: GatedEvaluation, finding: Finding): string[] {
  const columns = pack.concernColumns;
  return (finding.concerns ?? [])
    .filter((each) =>
      model.has({ relation: newCase, values: [...ruleAndSubject(finding), ...caseValues(each, columns)] }),
    )
    .map((each) => Object.values(each).filter(Boolean).join(' on '));
}
