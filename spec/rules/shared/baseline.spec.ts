import { link } from '../../../engine/checks/link';
import { PACK_NAMES, packNamed } from '../../../rules/packs';
import { concernsModule } from '../../../rules/runtime/load/finding-module';
import { stockProgram } from '../../../rules/runtime/load/load-rules';
import { findSuite, openSuite } from '../../../rules/runtime/test/open-suite';
import { runSuite } from '../../../rules/runtime/test/run-suite';
import { baselineRules } from '../../../rules/shared/baseline';

test('the cases pass, fire every rule, and notice every dropped premise', () => {
  const found = findSuite({ stock: true, cwd: __dirname, paths: ['../../../rules/shared/cases'] });
  const suite = openSuite(found, [baselineRules(['test', 'browser']).module]);
  const result = runSuite(suite, { coverage: true, mutate: true });
  expect(result.cases.flatMap(({ failures }) => failures)).toEqual([]);
  expect(result.coverage?.unfired).toEqual([]);
  expect(result.mutation?.noticed).toBeGreaterThan(0);
  expect(result.mutation?.survivors).toEqual([]);
});

test.each(PACK_NAMES)('the rules link with the %s pack, also with a further column', (name) => {
  const pack = packNamed(name);
  for (const columns of [pack.concernColumns, [...pack.concernColumns, 'variant']]) {
    const { module, concerns } = baselineRules(columns);
    const program = link([concernsModule(concerns, pack.findingRules), module], stockProgram(pack));
    expect(
      program.relations
        .get('gate_new_case')
        ?.columns.slice(2)
        .map((each) => each.name),
    ).toEqual(columns);
  }
});
