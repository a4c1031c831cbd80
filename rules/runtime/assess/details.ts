import { subjectColumn } from '../../shared/finding';
import type { Details } from '../../shared/overview';
import type { Evaluation } from '../../shared/pack';
import type { FindingSummary } from '../assessment';

/** Of each kind of evidence, so that details cost the same however large the finding is. */
const TUPLES_READ = 20;

/** What the ids in a finding stand for: titles, failure messages, and who or what ran a test. It needs no proof. */
export function detailsOf(
  { pack, model, findingRules }: Evaluation,
  finding: Pick<FindingSummary, 'finding_id' | 'rule'>,
): Details {
  const rule = findingRules.find(({ name }) => name === finding.rule);
  if (!rule || !pack.details) return { mentions: [], lines: [] };
  const subject = finding.finding_id.slice(rule.name.length + 1);
  const kinds = rule.evidence.flatMap((evidence) => {
    const { relation } = evidence;
    const own = relation.columns.find(({ name }) => name === subjectColumn(rule, evidence));
    const given = relation.columns.map((column) => (column === own ? subject : undefined));
    const facts = model.rows({ relation, values: given }, TUPLES_READ).map((values) => ({ relation, values }));
    return own && facts.length > 0 ? { kind: own.type.name, facts } : [];
  });
  return pack.details(
    model,
    { kind: kinds.at(0)?.kind ?? '', id: subject },
    kinds.flatMap(({ facts }) => facts),
  );
}
