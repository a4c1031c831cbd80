import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../../../rules';
import { bgstm, EXAMPLE, scratchCopy } from '../../../support/cli';

const PROJECT = readFileSync(join(EXAMPLE, 'bgstm.yaml'), 'utf8');
const exampleWith = (findings: string) => scratchCopy(EXAMPLE, { 'bgstm.yaml': `findings: ${findings}\n${PROJECT}` });

test('the report lists each override, in JSON and in text', async () => {
  const cwd = exampleWith('{ orphan-test: off, outdated-trace: blocking }');
  expect(assess({ cwd }).overrides).toEqual([
    { rule: 'outdated-trace', from: 'warning', to: 'blocking', hidden: 0, changed: 1 },
    { rule: 'orphan-test', from: 'note', to: 'off', hidden: 1, changed: 0 },
  ]);
  expect((await bgstm(['check'], { cwd })).stdout).toContain('orphan-test: from note to off, which hides 1 finding');
});

test.each([
  ['{ contradiction: off }', /cannot be waived/],
  ['{ orphan-tset: off }', /no finding rule "orphan-tset"[^]*orphan-test/],
  ['{ __proto__: off }', /__proto__/],
  ['{ orphan-test: of }', /off/],
])('%s is an input error', async (findings, message) => {
  const { code, stderr } = await bgstm(['check'], { cwd: exampleWith(findings) });
  expect(code).toBe(3);
  expect(stderr).toMatch(message);
  expect(stderr).toContain('bgstm.yaml:1');
});
