import { printFact } from '../../engine/language/printer';
import { parsePattern } from '../../engine/parser/parse-query';
import { didYouMean, refuse } from '../../engine/problems';
import { assessEvaluation, findingOf, releaseOf } from '../../rules/assess';
import type { Derivation, Finding } from '../../rules/assessment';
import { derivationOf } from '../../rules/derivation';
import { command } from '../command';
import { EXPLANATION_FORMATS, formatFlag } from '../formats';
import { print } from '../io';
import { openProjectOf, PROJECT_FLAGS, projectArguments } from '../project-flags';
import { limitFlag, parseLimit, UNFOLD_FLAG } from '../proof-flags';
import { terminalOf } from '../text/terminal';

type Evaluation = ReturnType<typeof openProjectOf>;

interface Extent {
  readonly unfold?: boolean;
  readonly limit: number;
}

const DEFAULT_LIMIT = 20;

export default command({
  positionals: {
    target: { type: 'string', demandOption: true, describe: 'A finding id, or a fact in which _ matches anything' },
  },
  flags: {
    format: formatFlag(EXPLANATION_FORMATS),
    unfold: UNFOLD_FLAG,
    limit: limitFlag(`Prove at most so many facts; ${DEFAULT_LIMIT} by default`),
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm explain RULE:SUBJECT', 'Prove a finding that check reported'],
    [`bgstm explain 'stale("nightly-7")'`, 'Prove the facts that match'],
    ['bgstm explain stale --format json', 'Give the proofs as data'],
  ],
  run(options, io) {
    const extent = { unfold: options.unfold, limit: parseLimit(options.limit) ?? DEFAULT_LIMIT };
    const evaluation = openProjectOf(options, io);
    const { target } = options;
    const subject = isFact(target, evaluation)
      ? explainFact(evaluation, target, extent)
      : { finding: explainFinding(evaluation, target, extent) };
    const explanation = { release: releaseOf(evaluation), projectArguments: projectArguments(options), ...subject };
    print(io.stdout, EXPLANATION_FORMATS[options.format]()(explanation, terminalOf(io.stdout, io.env)));
    return 0;
  },
});

/** A finding's subject may hold brackets too, but only after its colon. */
function isFact(target: string, { model }: Evaluation): boolean {
  return /^[^:]*\(/.test(target) || model.program.relations.has(target.trim());
}

function explainFinding(evaluation: Evaluation, id: string, extent: Extent): Finding {
  return findingOf(evaluation, id, extent) ?? refuse(`This release has no finding "${id}".`, suggest(evaluation, id));
}

function suggest(evaluation: Evaluation, target: string): string {
  const ids = assessEvaluation(evaluation).findings.map((finding) => finding.finding_id);
  const partial = ids.find((id) => id.endsWith(`:${target}`) || id.startsWith(`${target}:`));
  if (partial) return `Did you mean ${JSON.stringify(partial)}?`;
  const fallback = 'Give an id that "bgstm check --all" lists, or a fact such as relation("value").';
  return didYouMean(target, target.includes(':') ? ids : evaluation.model.program.relations.keys(), fallback);
}

function explainFact(
  { model, loaded }: Evaluation,
  text: string,
  { unfold, limit }: Extent,
): { fact: string; derivation: Derivation } {
  const pattern = parsePattern(text, model.program.relations);
  const proofs = model.rows(pattern, limit).flatMap((values) => {
    const fact = { relation: pattern.relation, values };
    const proof = model.prove(fact, { unfold });
    // Asking for a folded fact is the way to open it.
    return (proof?.kind === 'folded' ? model.prove(fact, { unfold: true }) : proof) ?? [];
  });
  const derivation = derivationOf(proofs, loaded.originOf, model.count(pattern) - proofs.length);
  return { fact: printFact(pattern), derivation };
}
