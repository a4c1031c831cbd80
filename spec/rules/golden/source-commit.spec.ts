import { execFileSync } from 'node:child_process';
import { assess } from '../../../rules/runtime/assess/assess';
import { type Files, scratch, writeFiles } from '../../support/scratch';
import { runFiles, within } from './golden-run';

const UNKNOWN = '1234567890'.repeat(4);
const PROVENANCE = {
  hypothesis: 'h',
  hypothesis_claim_level: 'Inferred',
  environment: { subscription_kind: 'sandbox', region: 'west', runtime: 'node', sku: 'small' },
  recipe_digest: `sha256:${'12'.repeat(32)}`,
};

const clone = scratch();
const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: clone, stdio: 'pipe' })
    .toString()
    .trim();
git('init');
git('-c', 'commit.gpgsign=false', 'commit', '--allow-empty', '-m', 'Start');

const runFrom = (source_commit?: string) => within('evidence/runs/R', runFiles({ ...PROVENANCE, source_commit }));
const list = (historical: boolean) => ({
  'evidence/retained-digests.json': { version: 1, packages: { R: { historical, files: {} } } },
});

function judged(cwd: string, folder: string, files: Files): string[] {
  writeFiles(cwd, within(folder, files));
  const { verdict, findings } = assess({ pack: 'golden', cwd, project: `${folder}/evidence/runs/R` });
  return [verdict, ...findings.map(({ rule }) => rule).filter((rule) => rule !== 'unanchored-file')];
}

test('a commit of the clone resolves', () => {
  expect(judged(clone, 'known', runFrom(git('rev-parse', 'HEAD')))).toEqual(['SUPPORTED']);
});

test.each([
  ['an unknown hash', 'unknown', runFrom(UNKNOWN)],
  ['the hash of a tree', 'tree', runFrom(git('rev-parse', 'HEAD^{tree}'))],
  ['an unknown hash in retained evidence', '.', { ...runFrom(UNKNOWN), ...list(false) }],
])('%s is no pass and no failure', (_name, folder, files) => {
  expect(judged(clone, folder, files)).toEqual(['INCONCLUSIVE', 'unresolved-source-commit']);
});

test('a historical run owes no commit', () => {
  expect(judged(clone, '.', { ...runFrom(UNKNOWN), ...list(true) })).toEqual(['SUPPORTED']);
});

test.each([
  ['outside a clone', scratch(), runFrom(UNKNOWN)],
  ['in evidence that is copied into another clone', clone, { ...runFrom(UNKNOWN), ...list(false) }],
])('a commit is pointed out as unresolved %s', (_name, cwd, files) => {
  expect(judged(cwd, 'copy', files)).toEqual(['SUPPORTED', 'unresolved-source-commit']);
});

test('a run with the rest of its provenance may not leave the commit out', () => {
  expect(() => judged(scratch(), '.', runFrom())).toThrow('source_commit is missing');
});
