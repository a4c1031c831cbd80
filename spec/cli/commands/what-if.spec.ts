import { bgstm } from '../../support/cli';

const ARTIFACT = 'artifact("RUN-003", "TC-005", "pass", "", "", 0, "no_order_created")';
const assume = (...facts: string[]) => facts.flatMap((fact) => ['--assume', fact]);
const json = async (...args: string[]) => JSON.parse((await bgstm([...args, '--format', 'json'])).stdout);

describe('--assume and --without', () => {
  it('shows which findings go and how obligations move', async () => {
    const { changes, assumptions } = await json('check', ...assume(ARTIFACT));
    expect(assumptions).toEqual({ assumed: [ARTIFACT], without: [], removed: [], omitted: 0 });
    expect(changes.gone).toMatchObject([{ finding_id: 'insufficient-evidence:QO-003' }]);
    expect(changes.obligations).toEqual([{ id: 'QO-003', before: 'insufficient', after: 'supported' }]);
  });

  it('shows which findings appear, and fills in trailing columns', async () => {
    const { changes, assumptions } = await json('check', ...assume('result("RUN-003", "TC-001", "fail")'));
    expect(assumptions.assumed).toEqual(['result("RUN-003", "TC-001", "fail", "", "", 0)']);
    expect(changes.appeared).toContainEqual(expect.objectContaining({ finding_id: 'contradiction:TC-001' }));
  });

  it('lists the removed facts', async () => {
    const { rows, assumptions } = await json(
      'query',
      'result("RUN-001", T)',
      '--without',
      'result("RUN-001", _, "pass")',
    );
    expect(rows).toEqual([]);
    expect(assumptions.removed).toHaveLength(10);
  });

  it.each([
    ['a proof', ['explain', 'supported("QO-005")'], '[assumed]'],
    ['a proof as JSON', ['explain', 'supported("QO-005")', '--format', 'json'], '"assumed": true'],
    ['a table', ['query', 'supported'], 'assumed  supported("QO-005")'],
    ['CSV', ['query', 'supported', '--format', 'csv'], 'QO-005,"assume supported(""QO-005"")"'],
    ['a suggested command', ['check'], `--assume 'supported("QO-005")'`],
  ])('marks an assumed derived fact in %s, and exits 0 only if asked', async (_name, args, mark) => {
    const line = [...args, ...assume('supported("QO-005")')];
    expect(await bgstm(line)).toMatchObject({ code: 2, stdout: expect.stringContaining(mark) });
    expect((await bgstm([...line, '--exit-zero'])).code).toBe(0);
  });

  it('exits 2 for a verdict that would hold', async () => {
    const removals = [
      'obligation',
      'obligation_test',
      'obligation_browser',
      'obligation_artifact',
      'risk',
      'risk_severity',
      'defect',
      'result("RUN-003", "TC-004")',
    ];
    const args = [
      'check',
      ...removals.flatMap((each) => ['--without', each]),
      ...assume('obligation("O")', 'obligation_test("O", "TC-001")'),
    ];
    expect(await bgstm(args)).toMatchObject({ code: 2, stdout: expect.stringContaining('Verdict READY') });
  });

  it.each([
    ['a missing time', assume('run("R")'), 'needs a value for time'],
    ['a word outside the vocabulary', assume('result("R", "T", "passed")'), 'Did you mean "pass"?'],
    ['a wildcard in a fact', assume('test(_)'), 'no place for _'],
    ['a second candidate', assume('candidate("other")'), '2 facts of candidate'],
    ['a second verdict', assume('verdict("READY")'), 'the verdicts'],
    ['a finding without evidence', assume('raised("orphan-test", "T", "note")'), "can't be assumed"],
    ['no candidate', ['--without', 'candidate'], 'no fact of candidate'],
    ['a pattern that matches nothing', ['--without', 'run("RUN-01")'], 'Did you mean "RUN-001"?'],
    ['the removal of a derived fact', ['--without', 'stale'], 'derived by rules'],
  ])('refuses %s', async (_name, args, message) => {
    expect(await bgstm(['check', ...args])).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(message) });
  });
});
