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
  const facts = rule.evidence.flatMap((evidence) => {
    const { relation } = evidence;
    const given = relation.columns.map(({ name }) => (name === subjectColumn(rule, evidence) ? subject : undefined));
    return model.rows({ relation, values: given }, TUPLES_READ).map((values) => ({ relation, values }));
  });
  return pack.details(model, subject, facts);
}
