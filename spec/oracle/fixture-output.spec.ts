import { assess } from '../../rules/runtime/assess/assess';
import { bgstm } from '../support/cli';
import { EXAMPLE, scratchCopy } from '../support/scratch';
import { ask } from './judge';

const QUERIES: [relation: string, rows: string[]][] = [
  ['stale', ['RUN-001']],
  ['unqualified', ['RUN-001', 'RUN-002']],
  ['contradicted', ['TC-004']],
  ['supported', ['QO-001', 'QO-004', 'QO-006']],
  ['unverified', ['BUG-001']],
  ['orphan', ['TC-011']],
  ['outdated', ['REQ-001']],
];

describe('queries on the fixture', () => {
  test.each(QUERIES)('%s(X) gives %j', async (relation, rows) => {
    const { code, stdout } = await bgstm(['query', `${relation}(X)`, '--project', EXAMPLE, '--format', 'json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout).rows).toEqual(rows.map((X) => ({ X })));
  });

  test.each([
    ['stale(run: R, test: "TC-010", obligation: O, change: C)', [['RUN-001', 'QO-006', 'CHG-003']]],
    [
      'unqualified(run: "RUN-001", test: "TC-007", obligation: O, reason: Why)',
      [
        ['QO-004', 'build'],
        ['QO-004', 'stale'],
      ],
    ],
    ['contradicted(test: T, obligation: "QO-002")', [['TC-004']]],
    ['supported(obligation: O), obligation_test(O, "TC-007")', [['QO-004']]],
    ['unverified(defect: D)', [['BUG-001']]],
    ['orphan(test: T)', [['TC-011']]],
    ['outdated(requirement: R, test: "TC-002")', [['REQ-001']]],
  ])('%s finds its columns by name', (query, rows) => {
    expect(ask(EXAMPLE, query)).toEqual(rows);
  });
});

describe('the report on the fixture', () => {
  test('is the same bytes twice, from two folders', async () => {
    const first = await bgstm(['check', '--project', EXAMPLE, '--format', 'json']);
    const second = await bgstm(['check', '--format', 'json'], { cwd: scratchCopy(EXAMPLE) });
    expect(first.code).toBe(2);
    expect(JSON.parse(first.stdout).findings).toHaveLength(7);
    expect(second).toEqual(first);
  });

  test('is the same on @datalogui/datalog', () => {
    expect(assess({ project: EXAMPLE, engine: 'datalogui' })).toEqual(assess({ project: EXAMPLE, engine: 'native' }));
  });
});
