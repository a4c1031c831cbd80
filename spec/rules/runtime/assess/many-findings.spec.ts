import { join } from 'node:path';
import { jsonReport } from '../../../../cli/formats/json';
import { assessEvaluation, findingOf } from '../../../../rules/runtime/assess/assess';
import { openProject } from '../../../../rules/runtime/assess/open-project';
import { scratch } from '../../../support/scratch';

/** The first obligation's two tests fail in two runs. Each of the others has a finding for want of evidence. */
function evaluationWith(findings: number) {
  const results = ['A', 'B'].map((test) => ({ test, outcome: 'fail' }));
  const project = {
    version: 1,
    release: { id: 'R', candidate: 'c1' },
    obligations: Array.from({ length: findings }, (_, at) => ({ id: `Q${at}`, tests: at ? [`T${at}`] : ['A', 'B'] })),
    runs: ['R1', 'R2'].map((id) => ({ id, sha: 'c1', time: '2026-01-01T10:00Z', results })),
  };
  return openProject({ project: join(scratch({ 'bgstm.json': project }), 'bgstm.json') });
}

const failure = (test: string, run: string) => `plain_failure("Q0", "${test}", "", "", "${run}")`;

test('up to 1,000 findings, a failure is proved in each of its runs', () => {
  const { findings } = assessEvaluation(evaluationWith(1000));
  expect(findings).toHaveLength(1000);
  expect(findings[0].derivation.roots).toHaveLength(4);
});

test('past that, each test keeps one proof, the rest are counted, and the finding alone has them all', () => {
  const evaluation = evaluationWith(1001);
  const [finding] = assessEvaluation(evaluation).findings;
  const alone = findingOf(evaluation, 'failed-obligation:Q0');
  expect(finding.derivation).toMatchObject({ roots: [failure('A', 'R1'), failure('B', 'R1')], omitted: 2 });
  expect(alone?.derivation.roots).toHaveLength(4);
  expect(alone).toMatchObject({ reason: finding.reason, concerns: finding.concerns });
});

test('the JSON report is the assessment, with a line for each step', () => {
  const assessment = assessEvaluation(evaluationWith(2));
  const text = [...jsonReport({ assessment } as never, {} as never)].join('\n');
  expect(JSON.parse(text)).toEqual(assessment);
  expect(text.match(/^ +\{"id":.*\},?$/gm)).toHaveLength(
    assessment.findings.flatMap(({ derivation }) => derivation.steps).length,
  );
});
