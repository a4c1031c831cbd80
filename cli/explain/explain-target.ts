import { unhidden } from '../../engine/language/names';
import { findingOf, summarize } from '../../rules/runtime/assess/assess';
import { openAbsences } from '../../rules/runtime/explain/why-not';
import type { Evaluation } from '../../rules/shared/pack';
import { raised } from '../../rules/shared/relations';
import { refuseFinding, withFullHash } from '../finding-ids';
import type { Extent } from '../flags/extent-flags';
import type { FactExplanation, FindingExplanation } from '../formats/documents';
import { explainFact, parseQuestion } from './explain-fact';

/** The why or the why-not of a finding id or a fact. */
export function explainTarget(
  evaluation: Evaluation,
  target: string,
  extent: Extent,
): FindingExplanation | FactExplanation {
  return isFact(target, evaluation)
    ? explainFact(evaluation, parseQuestion(target, evaluation.model.program), extent)
    : explainFinding(
        evaluation,
        withFullHash(target, () => findingIds(evaluation)),
        extent,
      );
}

/** A finding's subject may hold brackets too, but only after its colon. */
function isFact(target: string, { model }: Evaluation): boolean {
  return (
    /^[^:]*\(/.test(target) ||
    model.program.relations.has(target.trim()) ||
    !!unhidden(model.program.relations, target.trim())
  );
}

function explainFinding(evaluation: Evaluation, id: string, extent: Extent): FindingExplanation | FactExplanation {
  const finding = findingOf(evaluation, id, extent);
  if (finding)
    return { finding, opened: extent.absences ? openAbsences(evaluation, finding.derivation, extent) : undefined };
  const rule = evaluation.findingRules.find(({ name }) => id.startsWith(`${name}:`));
  const subject = rule ? id.slice(rule.name.length + 1) : '';
  if (!rule || !isMentioned(subject, evaluation)) return refuseTarget(evaluation, id);
  return { findingId: id, ...explainFact(evaluation, { relation: raised, values: [rule.name, subject] }, extent) };
}

/** A subject that no fact names is a misspelling. */
function isMentioned(subject: string, { model }: Evaluation): boolean {
  const relations = [...model.program.relations.values()];
  return [...relations.filter(({ input }) => input), ...relations.filter(({ input }) => !input)].some((relation) =>
    relation.columns.some((_column, at, columns) =>
      model.has({ relation, values: columns.map((_other, each) => (each === at ? subject : undefined)) }),
    ),
  );
}

function refuseTarget(evaluation: Evaluation, target: string): never {
  const ids = findingIds(evaluation);
  const names = target.includes(':') ? ids : evaluation.model.program.relations.keys();
  const advice = 'Give an id that "bgstm check --all" lists, or a fact such as relation("value").';
  return refuseFinding(target, ids, names, advice);
}

function findingIds(evaluation: Evaluation): string[] {
  return summarize(evaluation).findings.map((finding) => finding.finding_id);
}
