import { PACK_NAMES } from '../../rules/packs';
import { testCases } from '../../rules/runtime/test';
import { findSuite, openSuite } from '../../rules/runtime/test/open-suite';
import { runSuite } from '../../rules/runtime/test/run-suite';

describe.each(PACK_NAMES)('the cases of the %s pack', (pack) => {
  testCases({ pack, stock: true });

  const measure = (measures: { coverage: true } | { mutate: true }) =>
    runSuite(openSuite(findSuite({ pack, stock: true })), { ...measures, stock: true });

  test('every rule fires in some case', () => {
    const { coverage } = measure({ coverage: true });
    expect(coverage?.rules).toBeGreaterThan(0);
    expect(coverage?.unfired).toEqual([]);
  });

  test('every dropped premise is noticed or explained, and no explanation is stale', () => {
    const { mutation } = measure({ mutate: true });
    expect(mutation?.noticed).toBeGreaterThan(0);
    expect(mutation?.survivors).toEqual([]);
    expect(mutation?.stale).toEqual([]);
  });
});
