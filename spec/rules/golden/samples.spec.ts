import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../../rules/runtime/assess/assess';
import { describeWithSamples } from '../../support/shared-samples';

/** By the end of a run's id. docs/packs/golden.md lists both reasons. */
const DIFFERENCES = new Map<string, { reason: string; status?: string; outcomes?: Record<string, string> }>([
  [
    '70fb229a0bd1',
    { reason: 'lab-specific derivation', outcomes: { 'discriminating-destination-stays-healthy': 'INCONCLUSIVE' } },
  ],
  ['a034cccd79d6', { reason: 'the validity fold', status: 'CONTRADICTED' }],
]);

describeWithSamples('golden runs', (samples) => {
  const folder = join(samples, 'packs/golden/evidence/runs');
  const runs = readdirSync(folder).map((id) => {
    const difference = DIFFERENCES.get(id.slice(-12));
    return {
      id,
      difference,
      how: difference ? `differs from its stored result by ${difference.reason}` : 'agrees with its stored result',
    };
  });

  test.each(runs)('$id $how', ({ id, difference }) => {
    const stored = JSON.parse(readFileSync(join(folder, id, 'result.json'), 'utf8'));
    const { verdict, obligations, findings } = assess({ pack: 'golden', project: join(folder, id) });
    const status = difference?.status ?? stored.hypothesis_status;
    const outcomes = obligations
      .filter((each) => each.id.startsWith(`${id}/`))
      .map((each) => [each.id.slice(id.length + 1), each.status]);
    expect(obligations).toContainEqual({ id, status });
    expect(Object.fromEntries(outcomes)).toEqual({ ...stored.assertion_outcomes, ...difference?.outcomes });
    expect(findings.some((each) => each.finding_id === `generated_verdict_rejected:${id}`)).toBe(
      difference !== undefined,
    );
    expect(verdict).toBe(status);
  });
});
