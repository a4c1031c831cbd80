import { plainName } from '../../engine/language/names';
import { detailsOf } from '../../rules/runtime/assess/details';
import { otherGroundsOf } from '../../rules/runtime/assess/notices';
import type { Assessment, Finding, FindingSummary } from '../../rules/runtime/assessment';
import { waived } from '../../rules/shared/relations';
import { shortened, theRest } from '../text/layout';
import { departureLists, describeOverride } from '../text/overrides';
import { describeRelease, basisSentences } from '../text/phrases';
import type { Report } from './documents';
import { ofKind } from './finding-kinds';

const MOST_GROUNDS = 5;
const MOST_DETAILS = 2;
const LONGEST_GROUND = 400;

export const OTHER_GROUNDS = 'Grounds that are not findings';
export const UNDER_ASSUMPTIONS = 'Under assumptions: these are not the facts that the sources give.';

export function assumptionSentences({ assumptions }: Assessment): string[] {
  if (!assumptions) return [];
  return [
    ...assumptions.assumed.map((fact) => `Assumed: ${fact}`),
    ...assumptions.without.map((pattern) => `Left out: every fact that matches ${pattern}`),
  ];
}

export function overrideSentences({ overrides = [] }: Assessment): string[] {
  return overrides.map((override) => `The project overrides ${override.rule} ${describeOverride(override)}.`);
}

/** Whatever a reader must know before relying on the verdict. */
export function caveatsOf(assessment: Assessment): string[] {
  return [
    ...(assessment.assumptions ? [UNDER_ASSUMPTIONS] : []),
    ...assumptionSentences(assessment),
    ...overrideSentences(assessment),
    ...departureLists(assessment).flatMap(([, sentences]) => sentences),
  ];
}

/** Where no finding blocks, what else keeps the verdict from the best, such as that no obligation lists a test. */
export function groundSentences({ assessment, evaluation }: Report): string[] {
  if (ofKind('blocking', assessment.findings).length > 0) return [];
  const { shown, total } = otherGroundsOf(evaluation, MOST_GROUNDS);
  const rest = theRest(total, shown.length, (more) => `${more} left out.`);
  return [...shown.map(({ sentence }) => shortened(sentence, LONGEST_GROUND)), ...rest];
}

export function verdictSentence(assessment: Assessment): string {
  const { release, verdict } = assessment;
  return [`The verdict on ${describeRelease(release)} is ${verdict}.`, ...basisSentences(assessment)].join(' ');
}

export function findingParagraphs({ claim, reason, next_step }: Finding): string[] {
  return [claim, reason && `Why: ${reason}`, next_step && `Next: ${next_step}`].filter(Boolean);
}

/** Who waived a finding, until when and why. */
export function waiverSentences({ derivation: { roots, steps } }: Finding): string[] {
  return steps
    .filter(({ id, relation }) => plainName(relation ?? '') === waived.name && roots.includes(id))
    .map(({ sentence }) => sentence);
}

/** The subject's title, and the messages of its first failing tests. */
export function detailSentences({ evaluation }: Pick<Report, 'evaluation'>, finding: FindingSummary): string[] {
  const { subject, lines } = detailsOf(evaluation, finding);
  const told = lines
    .filter(({ quoted }) => quoted)
    .slice(0, MOST_DETAILS)
    .map(({ label, id, text }) => `${label} ${id}: ${text.split('\n', 1)[0]}`);
  return [...(subject?.title ? [`${subject.id}: ${subject.title}`] : []), ...told].map((each) =>
    shortened(each, LONGEST_GROUND),
  );
}
