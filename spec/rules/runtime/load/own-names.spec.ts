import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkTrusted } from '../../../../engine/checks/link';
import { baselineRules } from '../../../../rules/shared/baseline';
import { packNamed } from '../../../../rules/packs';
import { stockProgram } from '../../../../rules/runtime/load/load-rules';
import { stale } from '../../../../rules/spine/freshness';
import needs from '../../../../rules/spine/plan/needs';
import { bgstm, EXAMPLE, scratchCopy, spawnBgstm, writeFiles } from '../../../support/cli';

const STALE = `/// {test} is old
.decl stale(test: Test)
stale(T) :- bgstm.stale(test: T).
stale("MINE").
`;
const FINDING = `.finding "stale-execution"(subject=test, severity=blocking, claim="{test} is old", evidence=stale)\n`;

function project(files: Record<string, string>, more = '') {
  const cwd = scratchCopy(EXAMPLE);
  const listed = Object.keys(files).filter((name) => name.startsWith('own.'));
  const yaml = `${readFileSync(join(cwd, 'bgstm.yaml'), 'utf8')}\nrules: [${listed.join(', ')}]\n${more}`;
  writeFiles(cwd, { ...files, 'bgstm.yaml': yaml });
  const run = (...args: string[]) => bgstm(args, { cwd });
  const check = async (...args: string[]) => JSON.parse((await run('check', '--format', 'json', ...args)).stdout);
  return { cwd, run, check };
}

const standing = ({ verdict, findings }) => [
  verdict,
  findings.map((each) => [each.finding_id, each.status, each.reason]),
];
const stock = async () => JSON.parse((await bgstm(['check', '--format', 'json'], { cwd: EXAMPLE })).stdout);

test('a project may take every built-in name, and is judged, sealed and verified as before', async () => {
  const names = [...stockProgram(packNamed('spine')).relations.keys()];
  const { run, check } = project({ 'own.dl': names.map((name) => `.decl ${name}(n: number)\n${name}(1).\n`).join('') });
  expect(standing(await check())).toEqual(standing(await stock()));
  expect((await run('seal', '--output', 'b.json')).stderr).not.toContain('error');
  const verified = await run('verify', 'b.json', '--require-stock', '--allow-own-rules');
  expect(verified).toMatchObject({ code: 0 });
  expect(verified.stdout).not.toContain('otherwise');
  expect((await run('verify', 'b.json', '--require-stock')).code).not.toBe(0);
  expect((await run('query', 'verdict(N)', '--assume', 'verdict(77)')).stdout).toContain('77');
  expect((await run('check', '--assume', 'bgstm.raised("a", "b", "note")')).stderr).toContain("can't be assumed");
});

test('the plain name is the project’s, and the qualified one the built-in', async () => {
  const { run, check } = project({ 'own.dl': STALE + FINDING });
  expect((await run('query', 'stale(T)')).stdout).toContain('MINE');
  expect((await run('query', 'bgstm.stale(test: T)')).stdout).toMatch(/^(?![^]*MINE)[^]*TC-00/);
  expect((await run('rules', 'bgstm.stale')).stdout).toContain('.decl bgstm.stale(');
  expect((await run('explain', 'bgstm.stale(_, "MINE", _, _)')).stdout).toContain('bgstm.stale');
  expect(await run('lint')).toMatchObject({ code: 0 });
  const steps = (await check('--engine', 'datalogui')).findings.flatMap(({ derivation }) => derivation.steps);
  const ids = steps.filter(({ relation }) => relation?.endsWith('stale')).map(({ id }) => id);
  expect(new Set(ids.map((id) => id.split('(')[0]))).toEqual(new Set(['stale', 'bgstm.stale']));
  for (const id of ids) expect([id, (await run('explain', id)).code]).toEqual([id, 0]);
});

test('the qualified name works while nothing hides the relation', async () => {
  const [plain, qualified] = await Promise.all(
    ['stale', 'bgstm.stale'].map((name) => bgstm(['query', `${name}(R, T, O, C)`], { cwd: EXAMPLE })),
  );
  expect(qualified).toEqual({ ...plain, code: 0 });
});

test('a waiver or an override of the project’s finding leaves the stock one alone', async () => {
  const id = (await stock()).findings.find(({ rule }) => rule === 'stale-execution').finding_id;
  const files = { 'own.dl': `${STALE}stale("${id.split(':')[1]}").\n${FINDING}` };
  const { run, check } = project(files);
  const waive = (finding: string) => run('waive', finding, '--until', '2099-01-01', '--by', 'QA', '--reason', 'known');
  const statuses = ({ findings }) => [id, `bgstm.${id}`].map((it) => findings.find((f) => f.finding_id === it)?.status);
  await waive(id);
  expect(statuses(await check())).toEqual(['waived', 'open']);
  await waive(`bgstm.${id}`);
  expect(statuses(await check())).toEqual(['waived', 'waived']);
  await run('seal', '--output', 'b.json');
  expect(await run('verify', 'b.json', '--require-stock', '--allow-own-rules')).toMatchObject({ code: 0 });
  expect(statuses(await project(files, 'findings: { stale-execution: "off" }').check())).toEqual([undefined, 'open']);
});

test('a rule case tells the two apart', async () => {
  const cases = `version: 1\ncases: [{ name: old, given: 'bgstm.stale("R", "T", "O", "C").', findings: ['stale-execution:T'] }]`;
  const { run, cwd } = project({ 'own.dl': STALE.replace('stale("MINE").', '') + FINDING, 'a.cases.yaml': cases });
  expect(await run('test', 'a.cases.yaml')).toMatchObject({ code: 0 });
  writeFileSync(join(cwd, 'a.cases.yaml'), cases.replace('execution:T', 'execution:U'));
  expect((await run('test', 'a.cases.yaml')).code).toBe(1);
});

test.each([
  ['of its own hides the built-in', "'{test} is mine'", false],
  ['that repeats the built-in word for word adds to it', 'builtIn.sentence', true],
])('a relation(…) %s', (_name, sentence, adds) => {
  const { cwd } = project({
    'columns.ts': `import { stale } from 'bgstm/spine';
export const columns = Object.fromEntries(stale.columns.map(({ name, type }) => [name, type]));`,
    'own.ts': `import { relation, rules } from 'bgstm';
import { stale as builtIn } from 'bgstm/spine';
import { columns } from './columns.js';
const stale = relation('stale', columns, ${sentence});
export default rules('own', () => [stale('R', 'MINE', 'O', 'C')]);`,
  });
  const { stdout, stderr } = spawnBgstm(['query', `bgstm.${stale.name}(test: T)`], { cwd });
  expect([stdout.includes('MINE'), stdout.includes('TC-00'), stderr]).toEqual([adds, true, '']);
});

test("a project may take the names of the planner's and the gate's relations", async () => {
  const later = linkTrusted([needs, baselineRules(packNamed('spine').concernColumns).module]);
  const own = [...later.relations.keys()].map((name) => `.decl ${name}(n: number)\n${name}(1).\n`).join('');
  const { run } = project({ 'own.dl': own });
  const actions = async (planning) => JSON.parse((await planning).stdout).actions;
  const plan = ['plan', '--format', 'json'];
  expect(await actions(run(...plan))).toEqual(await actions(bgstm(plan, { cwd: EXAMPLE })));
  await run('check', '--output', 'old.json');
  expect((await run('check', '--baseline', 'old.json', '--fail-on', 'new')).code).toBe(0);
  const proof = await run('explain', 'bgstm.gate_passes', '--baseline', 'old.json');
  expect(proof.stdout).toContain('the gate passes on the baseline');
});

test('a type of a project hides a built-in one', async () => {
  const { run } = project({ 'own.dl': '.type Commit <: number\n.decl ticket(id: Commit)\nticket(7).\n' });
  expect((await run('query', 'ticket(Id), Id > 6')).stdout).toContain('1 row');
  await run('seal', '--output', 'b.json');
  expect((await run('verify', 'b.json', '--require-stock', '--allow-own-rules')).code).toBe(0);
});
