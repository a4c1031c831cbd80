import { focus } from '../../engine/evaluation/focus';
import { printFact } from '../../engine/language/printer';
import type { Pattern, Program } from '../../engine/language/syntax';
import { Model } from '../../engine/model';
import { parsePattern } from '../../engine/parser/parse-query';
import { derivationOf } from '../../rules/runtime/derivation';
import { openAbsences, whyNot, type Explainable } from '../../rules/runtime/explain/why-not';
import type { Extent } from '../flags/extent-flags';
import type { FactExplanation } from '../formats/documents';

/** The id of an absence, `!fact`, asks about the fact. */
export function parseQuestion(text: string, program: Program): Pattern {
  return parsePattern(text.replace(/^\s*!/, ''), program.relations);
}

/** The proofs of the facts that match, or why none does. */
export function explainFact(evaluation: Explainable, pattern: Pattern, extent: Extent): FactExplanation {
  const { loaded } = evaluation;
  const model = new Model(focus(evaluation.model.database, [pattern]));
  const proofs = model.rows(pattern, extent.limit).flatMap((values) => {
    const fact = { relation: pattern.relation, values };
    const proof = model.prove(fact, extent);
    // Asking for a folded fact is the way to open it.
    return (proof?.kind === 'folded' ? model.prove(fact, { unfold: true }) : proof) ?? [];
  });
  const derivation = derivationOf(proofs, loaded.originOf, model.count(pattern) - proofs.length);
  const fact = printFact(pattern);
  if (proofs.length === 0) return { fact, derivation, whyNot: whyNot(evaluation, pattern, extent) };
  return { fact, derivation, opened: extent.absences ? openAbsences(evaluation, derivation, extent) : undefined };
}
