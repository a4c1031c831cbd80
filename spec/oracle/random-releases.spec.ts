import { Dice } from './dice';
import { judge, projectOf } from './judge';
import { judgePlainly } from './plain/judge-plainly';
import { randomRelease } from './random-release';

/** Set the variable for a longer search. */
const COUNT = Number(process.env.BGSTM_RANDOM_RELEASES ?? 300);

const samples = Array.from({ length: COUNT }, (_, seed) => {
  const { release, asOf } = randomRelease(new Dice(seed));
  return { seed, release, asOf, expected: judgePlainly(release, asOf) };
});

test('the rules and a plain reading of them agree on random releases', () => {
  for (const { seed, release, asOf, expected } of samples) {
    expect({ seed, ...judge(projectOf(release), asOf) }).toEqual({ seed, ...expected });
  }
});

test('the random releases reach every verdict, status, rule and severity', () => {
  const reached = samples.flatMap(({ expected: { verdict, obligations, findings } }) => [
    verdict,
    ...Object.values(obligations),
    ...Object.entries(findings).map(([id, grade]) =>
      grade.endsWith('waived') ? 'waived' : `${id.split(':')[0]} ${grade}`,
    ),
  ]);
  expect(new Set(reached)).toEqual(
    new Set([
      ...['READY', 'READY_WITH_RESIDUAL_RISK', 'INSUFFICIENT_EVIDENCE', 'NOT_READY'],
      ...['supported', 'insufficient', 'unsupported', 'contradicted', 'failed'],
      'waived',
      'change-not-in-candidate warning',
      'contradiction blocking review',
      'disputed-run blocking',
      'disputed-run note',
      'environment-mismatch note',
      'failed-obligation blocking refutes',
      'failing-test blocking refutes',
      'flaky-test warning',
      'incomplete-run blocking',
      'incomplete-run note',
      'insufficient-evidence blocking',
      'open-defect blocking refutes',
      'orphan-test note',
      'outdated-trace warning',
      'skipped-case warning',
      'stale-execution note',
      'uncovered-risk blocking',
      'uncovered-risk warning',
      'unexplained-build-failure blocking',
      'unsupported-obligation blocking',
      'unverified-defect blocking',
    ]),
  );
});
