import { link } from '../../../engine/checks/link';
import { PACK_NAMES, packNamed } from '../../../rules/packs';
import { stockProgram } from '../../../rules/runtime/load/load-rules';
import { findSuite, openSuite } from '../../../rules/runtime/test/open-suite';
import { runSuite } from '../../../rules/runtime/test/run-suite';
import { baselineRules } from '../../../rules/shared/baseline';

test('the cases pass, fire every rule, and notice every dropped premise', () => {
  const found = findSuite({ stock: true, cwd: __dirname, paths: ['../../../rules/shared/cases'] });
  const suite = openSuite(found, [baselineRules(packNamed('spine').concernColumns).module]);
  const result = runSuite(suite, { coverage: true, mutate: true });
  expect(result.cases.flatMap(({ failures }) => failures)).toEqual([]);
  expect(result.coverage?.unfired).toEqual([]);
  expect(result.mutation?.noticed).toBeGreaterThan(0);
  expect(result.mutation?.survivors).toEqual([]);
});

test.each(PACK_NAMES)('the rules link with the %s pack', (name) => {
  const pack = packNamed(name);
  const program = link([baselineRules(pack.concernColumns).module], stockProgram(pack));
  const columns = program.relations.get('gate_new_case')?.columns.slice(2);
  expect(columns?.map((each) => each.name)).toEqual(pack.concernColumns);
});
