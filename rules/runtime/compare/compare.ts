import type { Assessment, Changes, ComparedFinding } from '../assessment';

/** All that a comparison reads. Any assessment is one. */
export interface Comparable extends Pick<Assessment, 'verdict' | 'obligations'> {
  readonly findings: readonly ComparedFinding[];
}

export function compareAssessments(before: Comparable, after: Comparable): Changes {
  const [earlier, later] = [before, after].map(
    (side) => new Map(comparableOf(side).findings.map((finding) => [finding.finding_id, finding])),
  );
  return {
    verdict: { before: before.verdict, after: after.verdict },
    obligations: movedObligations(before, after),
    appeared: [...later.values()].filter(({ finding_id }) => !earlier.has(finding_id)),
    gone: [...earlier.values()].filter(({ finding_id }) => !later.has(finding_id)),
    changed: [...later.values()].flatMap((now) => {
      const then = earlier.get(now.finding_id);
      return then && JSON.stringify(then) !== JSON.stringify(now) ? [{ before: then, after: now }] : [];
    }),
  };
}

export function isUnchanged({ verdict, obligations, appeared, gone, changed }: Changes): boolean {
  return verdict.before === verdict.after && [obligations, appeared, gone, changed].every(({ length }) => length === 0);
}

/** An assessment without its proofs and citations, small enough to keep. */
export function comparableOf({ verdict, obligations, findings }: Comparable): Comparable {
  return { verdict, obligations, findings: findings.map(summaryOf) };
}

export function summaryOf({
  finding_id,
  rule,
  severity,
  refutes,
  status,
  claim,
  reason,
}: ComparedFinding): ComparedFinding {
  return { finding_id, rule, severity, refutes, status, claim, reason };
}

function movedObligations(before: Comparable, after: Comparable): Changes['obligations'] {
  const [earlier, later] = [before, after].map(statusesOf);
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .sort()
    .map((id) => ({ id, before: earlier.get(id) ?? null, after: later.get(id) ?? null }))
    .filter((move) => move.before !== move.after);
}

/** A user's rule or an assumption can give an obligation a second status. */
function statusesOf({ obligations }: Comparable): Map<string, string> {
  const statuses = new Map<string, string>();
  for (const { id, status } of obligations)
    statuses.set(id, statuses.has(id) ? `${statuses.get(id)}, ${status}` : status);
  return statuses;
}
