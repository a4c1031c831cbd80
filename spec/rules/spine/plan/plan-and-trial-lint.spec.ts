import type { Relation } from '../../../../engine/language/syntax';
import { lintModules } from '../../../../engine/lint/lint-modules';
import { stockProgram } from '../../../../rules/runtime/load/load-rules';
import { spine } from '../../../../rules/spine/pack';
import planRules, * as needs from '../../../../rules/spine/plan/needs';
import comparability from '../../../../rules/trial/comparability';
import thresholds, { CAUTIONS, result } from '../../../../rules/trial/thresholds';

const isAmong = (relations: readonly unknown[]) => (relation: Relation) => relations.includes(relation);

describe('the rules that "lint --stock" does not reach', () => {
  it('are clean in the plan', () => {
    const problems = lintModules([planRules], {
      base: stockProgram(spine),
      oneRow: spine.oneRowRelations,
      fills: () => false,
      reads: isAmong(Object.values(needs)),
      inDoubt: () => false,
    });
    expect(problems).toEqual([]);
  });

  it('are clean in the trial', () => {
    const problems = lintModules([comparability, thresholds], {
      fills: ({ input }) => input === true,
      reads: isAmong([result, ...CAUTIONS]),
      inDoubt: () => false,
    });
    expect(problems).toEqual([]);
  });
});
