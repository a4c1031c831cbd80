import { refuse } from '../../../engine/problems';
import { listSome } from '../../../facts/lists';
import { DEFAULT_PACK } from '../../packs';
import { gatePasses, newBlocker, newGap, removedDemand, removedObligation } from '../../shared/baseline';
import type { Evaluation, Pack } from '../../shared/pack';
import { rowsOf } from '../../shared/text-rows';
import type { Assessment, Concern, Finding } from '../assessment';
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
  /** What is new. The id is null for what no finding accounts for. */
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
  const gaps = model.rows({ relation: newGap, values: [] });
  const failures = [
    ...gaps.flatMap(([cause]) => gapReasons(String(cause), gated, now)).map((reason) => ({ finding_id: null, reason })),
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

function gapReasons(cause: string, { model }: GatedEvaluation, { verdict }: Assessment): string[] {
  switch (cause) {
    case 'no-obligations':
      return ['every obligation is gone'];
    case 'removed-obligation':
      return rowsOf(model, removedObligation).map(([obligation]) => `the obligation ${obligation} is gone`);
    case 'removed-demand':
      return rowsOf(model, removedDemand).map(([obligation, demand]) => `${obligation} no longer calls for ${demand}`);
    default:
      return [`the verdict is ${verdict} with no blocking finding, which it was not in the baseline`];
  }
}

function blockerReason(cause: string, gated: GatedEvaluation, then: Finding | undefined, now: Finding): string {
  switch (cause) {
    case 'appeared':
      return 'it is not in the baseline';
    case 'did-not-block':
      return `it was ${then?.status === 'waived' ? 'waived' : `a ${then?.severity}`} in the baseline`;
    case 'concerns-more':
      return `it now concerns ${listSome(newCases(gated, now))}`;
    case 'may-concern-more':
      return 'the baseline does not list its tests and browsers, and its evidence may differ; write the baseline again';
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
    .map(caseInWords);
}

function caseInWords({ test, browser, ...rest }: Concern): string {
  const named = Object.entries(rest).flatMap(([column, value]) => (value ? `${column} ${value}` : []));
  const [main, more] = [[test, browser].filter(Boolean).join(' on '), named.join(', ')];
  return main && more ? `${main} (${more})` : main || more || 'a case that names nothing';
}
