import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../../package.json';
import { PACK_NAMES, packNamed } from '../../../../rules/packs';
import { stockDigest } from '../../../../rules/runtime/seal/compare-stock';
import { scratch, spawnNode } from '../../../support/cli';

test("a version bump records today's stock rules once, and keeps the earlier rows", () => {
  const earlier = { version: '0.0.1', pack: 'spine', digest: 'f'.repeat(64) };
  const file = join(scratch({ 'rows.json': JSON.stringify([earlier]) }), 'rows.json');
  for (let time = 0; time < 2; time++) expect(spawnNode(['record-release.js', file]).code).toBe(0);
  const today = PACK_NAMES.map((pack) => ({ version, pack, digest: stockDigest(packNamed(pack)) }));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual([earlier, ...today]);
});
