import { version } from '../../../../package.json';
import { PACK_NAMES, packNamed } from '../../../../rules/packs';
import { stockDigest } from '../../../../rules/runtime/seal/compare-stock';
import { RELEASED_RULES } from '../../../../rules/runtime/seal/released-rules';

// If this version is published, raise it and add rows. Otherwise its bundles would fail in the next release.
test('the stock rules of this version are on record in released-rules.ts', () => {
  const today = PACK_NAMES.map((pack) => ({ version, pack, digest: stockDigest(packNamed(pack)) }));
  expect(RELEASED_RULES.filter((each) => each.version === version)).toEqual(today);
});
