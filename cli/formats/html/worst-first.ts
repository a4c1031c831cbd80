import type { Finding } from '../../../rules/assessment';

const WEIGHTS = ['refutes', 'blocking', 'warning', 'note', 'waived'] as const;

/** The heading under which a finding is counted and filtered. */
export function kindOf({ status, severity }: Finding): Finding['severity'] | 'waived' {
  return status === 'waived' ? status : severity;
}

/** Within one weight the rules take turns, so that a flood from one does not crowd out the others. */
export function worstFirst(findings: readonly Finding[]): Finding[] {
  const turns = new Map<string, number>();
  return findings
    .map((finding) => {
      const kind = kindOf(finding);
      const weight = WEIGHTS.indexOf(kind === 'blocking' && finding.refutes ? 'refutes' : kind);
      const key = `${weight} ${finding.rule}`;
      const turn = turns.get(key) ?? 0;
      turns.set(key, turn + 1);
      return { finding, weight, turn };
    })
    .sort((a, b) => a.weight - b.weight || a.turn - b.turn)
    .map(({ finding }) => finding);
}
