import type { Model } from '../../engine/evaluation/model';
import { printFact } from '../../engine/language/printer';
import type { Pattern, Program } from '../../engine/language/syntax';
import { parsePattern } from '../../engine/parser/parse-query';
import type { LoadedInputs } from '../../facts/datalog/load-inputs';
import { derivationOf } from '../../rules/derivation';
import type { Lines } from '../io';
import { parseLimit } from '../proof-flags';
import { counted } from '../text/layout';
import { proofTree } from '../text/proof-tree';
import { safeJson, safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';

const DEFAULT_LIMIT = 20;

interface ProofFlags {
  readonly format?: string;
  readonly unfold?: boolean;
  readonly limit?: string;
}

export interface Question extends Omit<ProofFlags, 'limit'> {
  readonly pattern: Pattern;
  readonly limit: number;
}

export function questionOf(fact: string, { format, unfold, limit }: ProofFlags, program: Program): Question {
  return { pattern: parsePattern(fact, program.relations), format, unfold, limit: parseLimit(limit) ?? DEFAULT_LIMIT };
}

export function proofLines(
  { pattern, format, unfold, limit }: Question,
  model: Model,
  originOf: LoadedInputs['originOf'],
  terminal: Terminal,
): Lines {
  const proofs = model.rows(pattern, limit).flatMap((values) => {
    const fact = { relation: pattern.relation, values };
    const proof = model.prove(fact, { unfold });
    // Asking for a folded fact is the way to open it.
    return (proof?.kind === 'folded' ? model.prove(fact, { unfold: true }) : proof) ?? [];
  });
  const matches = model.count(pattern);
  const derivation = derivationOf(proofs, originOf, matches - proofs.length);
  const fact = printFact(pattern);
  if (format === 'json') return [safeJson({ fact, holds: matches > 0, derivation })];

  const outcome = matches === 0 ? 'does not hold' : matches === 1 ? 'holds' : `holds for ${matches} facts`;
  const notes: string[] = [];
  if (derivation.omitted > 0)
    notes.push(`${counted(derivation.omitted, 'more fact')} not shown: add --limit ${matches}.`);
  if (derivation.steps.some(({ kind }) => kind === 'folded')) notes.push('Add --unfold to open every folded chain.');
  return [
    `${terminal.colors.bold(safeText(fact))} ${outcome}.`,
    ...proofTree(derivation, terminal, { spaced: true }),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}
