// `npm version` runs this before it raises the version, so that later releases know the rules of the one that it leaves.
// A row is never changed or removed: the bundles of its version would then fail.
const { readFileSync, writeFileSync } = require('node:fs');
const { PACK_NAMES, packNamed } = require('./dist/rules/packs');
const { stockDigest } = require('./dist/rules/runtime/seal/compare-stock');
const { version } = require('./package.json');

const [file] = process.argv.slice(2);
const rows = JSON.parse(readFileSync(file, 'utf8'));
for (const pack of PACK_NAMES) {
  const digest = stockDigest(packNamed(pack));
  if (!rows.some((row) => row.pack === pack && row.digest === digest)) rows.push({ version, pack, digest });
}
writeFileSync(file, `${JSON.stringify(rows, null, 2)}\n`);
