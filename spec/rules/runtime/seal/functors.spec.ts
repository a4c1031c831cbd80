import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch } from '../../../support/cli';
import { sealed, verified } from './support';

const CHECKOUT = join(__dirname, '../../../../facts/examples/checkout');
const FINDING = '.finding "policy"(subject=id, severity=blocking, claim="{id} breaks the policy", evidence=risky)';
const rulesOf = (text: string) => ['--rules', join(scratch({ 'policy.dl': text }), 'policy.dl')];
const changed = (premise: string) =>
  rulesOf(
    `.decl changed, risky(id: symbol) changed("src/pay/a.ts"). changed("b.md").\nrisky(F) :- changed(F), ${premise}.\n${FINDING}`,
  );

test('a bundle whose proofs use floats, text, durations, ranges and casts verifies', async () => {
  const rules = rulesOf(`.type Area <: symbol
    .decl match(area: Area) .decl score(area: Area, score: float) .decl most(age: duration) .decl risky(id: symbol)
    match("pay"). score("pay", 7). score("pay", 0.5). most(36h).
    risky(cat(Area, "-", to_string(Half))) :-
      match(Area), !bgstm.match("x.*", Area), glob("p*", Area), occurs_in("a", as(Area, Area)),
      mean Score : score(Area, Score) > 7 / 2, Half = range(4, 6) / 2, to_float(Half) = range(0, 3, 0.5),
      most(Most), Last = max Time : run(_, Time), Day = range(Last, Last + 3d, 1d), Day - Last > Most, range(0s, 2s, 1s) > 0.
    ${FINDING}`);
  const bundle = await sealed(CHECKOUT, ...rules);
  for (const sentence of ['2d is greater than 1d12h', '3.75 is greater than 3.5']) expect(bundle).toContain(sentence);
  expect(await verified(bundle)).toMatchObject({ told: '' });
});

test.each(['contains("pay", F)', '!contains("pay", F)', 'changed(G), contains(G, F)', 'contains("a", "pay")'])(
  'in a project, %s on plain text is refused',
  async (premise) => {
    const { code, stderr } = await bgstm(['check', ...changed(premise)], { cwd: CHECKOUT });
    expect([code, stderr]).toEqual([3, expect.stringMatching(/policy.dl:2[^]*occurs_in/)]);
  },
);

test.each([
  ['occurs_in("pay", F)', [{ id: 'src/pay/a.ts' }]],
  ['contains("pay", as(F, Commit))', []],
])('the remedy %s works', async (premise, rows) => {
  const { stdout } = await bgstm(['query', 'risky', '--format', 'json', ...changed(premise)], { cwd: CHECKOUT });
  expect(JSON.parse(stdout).rows).toEqual(rows);
});

test('run writes floats and durations that it reads back', async () => {
  const program = '.decl a(x: float, d: duration) .input a .output a';
  const cwd = scratch({ 'p.dl': program, 'a.facts': '7\t1000\n-0.0\t-1.5h\n1E-7\t36h\n.5\t0s\n' });
  expect(await bgstm(['run', 'p.dl'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  const written = readFileSync(join(cwd, 'a.csv'), 'utf8');
  expect(written).toBe('0\t-1h30m\n1e-7\t1d12h\n0.5\t0s\n7\t1s\n');
  const again = await bgstm(['run', 'p.dl', '-D-'], { cwd: scratch({ 'p.dl': program, 'a.facts': written }) });
  expect(again.stdout).toContain(written);
  const refused = await bgstm(['run', 'p.dl'], { cwd: scratch({ 'p.dl': program, 'a.facts': 'NaN\t1s\n' }) });
  expect([refused.code, refused.stderr]).toEqual([3, expect.stringContaining('holds floats, not "NaN"')]);
});
