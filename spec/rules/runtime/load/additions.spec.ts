import { exportedRelations, PACK_NAMES, packNamed } from '../../../../rules/packs';
import { closedRelations } from '../../../../rules/runtime/load/additions';
import { loadRules, stockProgram } from '../../../../rules/runtime/load/load-rules';

/** What an author may add to among the stable relations, besides evidence. Each is a premise, and none a status. */
const PREMISES = {
  spine: `affects ancestor answers_to applies assessed_at contains current in_history lacks observed on_candidate
    overruled predates qualifying ran_on ran_on_merge scanned settled standing_pass unqualified verification wrong_environment`,
  golden: 'counted evidence_identity failed_control held_back met reading undecided violated',
  readiness: 'amount awaits cites good ground live minutes tests_risk',
  qa: 'current evidenced gating listed minor needs required serious verified_as',
  parity:
    'conflict covers_body current_run diverges excused excused_by ignored_header ledger_checked obstacle stands unexcused',
};

describe.each(PACK_NAMES)('additions to the pack %s', (name) => {
  const pack = packNamed(name);
  const stock = stockProgram(pack);
  const closed = closedRelations(pack, stock);
  const derived = [...stock.relations.values()].filter(({ input }) => !input);
  const raising = stock.rules.filter(({ head }) => head.relation.name === 'raised');
  const evidence = raising.flatMap(({ body }) => (body.length === 1 ? body[0].relation.name : []));

  test('every stable relation raises a finding, is refused, or is a known premise', () => {
    const stable = exportedRelations(pack);
    const open = derived.map((each) => each.name).filter((each) => stable.has(each) && !closed.has(each));
    const known = [...evidence, ...PREMISES[name].split(/\s+/), 'bears_on', 'concerns'];
    expect(open.filter((each) => !known.includes(each))).toEqual([]);
  });

  test('whatever gives an obligation its status raises a finding or is refused', () => {
    const giving = stock.rules.filter(({ head }) => head.relation.name === 'obligation_status');
    const premises = giving.flatMap(({ body }) => body.flatMap((each) => (each.atom ?? each).relation ?? []));
    expect(premises.length).toBeGreaterThan(0);
    expect(premises.filter((each) => !each.input && !closed.has(each.name) && !evidence.includes(each.name))).toEqual(
      [],
    );
  });

  test('a rule for each closed relation is refused', () => {
    const relations = derived.filter((each) => closed.has(each.name));
    const rules = relations.map((relation) => ({ name: 'r', head: { kind: 'atom', relation, terms: [] }, body: [] }));
    expect(relations.map((each) => each.name)).toEqual(expect.arrayContaining(['verdict', 'obligation_status']));
    expect(() => loadRules(pack, [], [{ kind: 'module', name: 'own', rules, relations: [] }])).toThrow(
      expect.objectContaining({ problems: relations.map(() => expect.anything()) }),
    );
  });
});
