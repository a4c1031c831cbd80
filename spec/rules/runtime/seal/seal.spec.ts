import { execFileSync } from 'node:child_process';
import { createHash, generateKeyPairSync, verify } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openProject } from '../../../../rules/runtime/assess/open-project';
import type { Bundle } from '../../../../rules/runtime/seal/bundle';
import { seal } from '../../../../rules/runtime/seal/seal';
import { rules } from '../../../../rules/shared/language';
import { raised } from '../../../../rules/shared/relations';
import { bgstm, EXAMPLE, ROOT, scratch, scratchCopy, spawnBgstm, writeFiles } from '../../../support/cli';
import { exampleWithRules } from '../../../support/user-rules';
import { sealed, verified, verifyText } from './support';

const EXPORTS = join(EXAMPLE, '..', 'checkout-exports');

describe('sealing', () => {
  it.each([
    ['facts', EXAMPLE],
    ['exports', EXPORTS],
  ])('gives the same bytes from a copy of a project of %s, with no path, and they verify', async (_name, project) => {
    const copy = scratchCopy(project);
    const text = await sealed(copy);
    expect(await sealed(project)).toBe(text);
    for (const path of [copy, ROOT]) expect(text).not.toContain(path);
    expect(await verified(text, '--cross-check')).toMatchObject({
      code: 0,
      verdict: 'INSUFFICIENT_EVIDENCE',
      signature: 'none',
      cross_checked: true,
      rules: { stock: true, own: [] },
      notes: [],
    });
  });

  it("holds check's assessment and the digest of each file", async () => {
    const { predicate }: Bundle = JSON.parse(await sealed(EXAMPLE));
    expect(predicate.assessment).toEqual(JSON.parse((await bgstm(['check', '--format', 'json'])).stdout));
    const sha256 = createHash('sha256')
      .update(readFileSync(join(EXAMPLE, 'bgstm.yaml')))
      .digest('hex');
    expect(predicate.files).toContainEqual({ name: 'bgstm.yaml', kind: 'source', digest: { sha256 } });
  });

  it('names the commit of a git source, and opens a long chain of history', async () => {
    const folder = scratch();
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: folder }).toString();
    git('init', '-q');
    for (let count = 0; count < 20; count++) git('commit', '-q', '--allow-empty', '-m', `${count}`);
    const [head, ...older] = git('rev-list', 'HEAD').trim().split('\n');
    const chain = [head, ...older].slice(1).map((commit, at) => `hop(${at}, ${at + 1}, "${commit}").`);
    writeFiles(folder, {
      'bgstm.yaml': 'version: 1\nrelease: { id: R, candidate: HEAD }\nsources: [{ kind: git, path: . }]\nrules: [a.dl]',
      'a.dl': `.decl hop(a: number, b: number, c: symbol) .decl far(n: number) .decl end(what: symbol)
        ${chain.join('\n')} far(0). far(B) :- far(A), hop(A, B, _). end("x") :- far(19).
        .finding "far"(subject=what, severity=note, claim="{what} is far", evidence=end)`,
    });
    const text = await sealed(folder);
    const { subject, predicate }: Bundle = JSON.parse(text);
    expect(subject).toEqual([{ name: head, digest: { gitCommit: head } }]);
    expect(predicate.files.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      'folder .',
      'source bgstm.yaml',
      'rules a.dl',
    ]);
    expect(text).toContain('"kind":"folded"');
    expect(await verified(text)).toMatchObject({ code: 0, notes: [] });
    expect(await sealed(scratchCopy(folder))).toBe(text);
  });

  it('verifies when a rule raises a name that no finding declares, as a project of 0.1.0 could', async () => {
    const evaluation = openProject({ project: EXAMPLE });
    const model = evaluation.model.extend([rules('a', () => [raised('undeclared', 'x', 'note').if()])]);
    const text = JSON.stringify(seal({ ...evaluation, model }));
    expect(text).toContain('undeclared');
    expect(await verified(text)).toMatchObject({ code: 0 });
  });

  it('gives a pack with no candidate a subject', async () => {
    const evaluation = openProject({ project: EXAMPLE });
    const pack = { ...evaluation.pack, name: 'other', releaseOf: () => ({ id: 'REL-001' }) };
    const bundle = seal({ ...evaluation, pack });
    expect(bundle.subject).toEqual([{ name: 'REL-001', digest: { sha256: expect.stringMatching(/^[\da-f]{64}$/) } }]);
    const { problems, rules } = await verified(bundle);
    expect(rules).toMatchObject({ stock: false, known_pack: false });
    expect(problems.filter(({ kind }) => kind !== 'stock')).toEqual([]);
  });

  it('keeps the meaning of TypeScript rules, and verifies without them', async () => {
    const cwd = exampleWithRules(['mine.ts'], {
      'mine.ts': `import { finding, Integer, relation, rules, sum, Text } from 'bgstm';
        const n = relation('n', { n: Integer }, '{n}');
        const big = relation('big', { what: Text, n: Integer }, '{what} is {n}');
        export default rules('mine', ({ X, Y, S }) => [n(1), n(2), big('a\\u001b[2J"', S).if(n(X), sum(S, Y, n(Y)))]);
        export const f = finding('big', { subject: 'what', severity: 'note', claim: 'big', evidence: [{ relation: big }] });`,
    });
    expect(spawnBgstm(['seal', '--output', 'b.json'], { cwd })).toMatchObject({ code: 0, stderr: '' });
    const { code, stdout } = await verifyText(readFileSync(join(cwd, 'b.json'), 'utf8'));
    expect(stdout).toContain('rule mine:big#1');
    expect(stdout).not.toContain('\u001b');
    expect(code).toBe(0);
  });

  it.each([
    ['an assumption', ['--output', 'b.json', '--without', 'result'], "can't be sealed"],
    ['a key that is none', ['--output', 'b.json', '--key', 'bgstm.yaml'], 'not a key'],
    ['to write over a source', ['--output', 'bgstm.yaml'], 'would replace'],
  ])('refuses %s', async (_name, flags, message) => {
    const cwd = scratchCopy(EXAMPLE);
    expect(await bgstm(['seal', ...flags], { cwd })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(cwd, 'b.json'))).toBe(false);
  });
});

describe('signing', () => {
  const [ours, theirs] = [generateKeyPairSync('ed25519'), generateKeyPairSync('ed25519')];
  const keys = scratch({
    private: ours.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    ours: ours.publicKey.export({ type: 'spki', format: 'pem' }),
    theirs: theirs.publicKey.export({ type: 'spki', format: 'pem' }),
  });
  const key = (name: string) => ['--key', join(keys, name)];
  let signed: string;
  beforeAll(async () => void (signed = await sealed(EXAMPLE, ...key('private'))));

  it('signs the unsigned bundle as DSSE prescribes, the same each time', async () => {
    const { payload, signatures } = JSON.parse(signed);
    const body = await sealed(EXAMPLE);
    const encoded = Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${Buffer.byteLength(body)} ${body}`);
    expect(Buffer.from(payload, 'base64').toString()).toBe(body);
    expect(verify(null, encoded, ours.publicKey, Buffer.from(signatures[0].sig, 'base64'))).toBe(true);
    expect(await sealed(EXAMPLE, ...key('private'))).toBe(signed);
  });

  it.each([
    ['its key', key('ours'), 0, 'valid'],
    ['another key', key('theirs'), 1, 'invalid'],
    ['no key', [], 0, 'unchecked'],
  ])('is verified with %s', async (_name, flags, code, signature) => {
    expect(await verified(signed, ...flags)).toMatchObject({ code, signature });
  });

  it('fails another payload, and an unsigned bundle', async () => {
    const other = await sealed(EXAMPLE, '--as-of', '2030-01-01T00:00:00Z');
    const swapped = { ...JSON.parse(signed), payload: Buffer.from(other).toString('base64') };
    expect(await verified(swapped, ...key('ours'))).toMatchObject({ code: 1, signature: 'invalid' });
    expect(await verified(other, ...key('ours'))).toMatchObject({ code: 1, signature: 'none' });
  });
});
