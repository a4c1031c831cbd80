import type { Relation, RuleModule } from '../../engine/language/syntax';
import { caseAtom, caseRelation, concernsCase, UNSTATED, variableFor } from './concerns';
import { input, not, relation, rules, Text } from './language';
import { obligationStatus, openFinding, verdict } from './relations';

const FINDING = { rule: Text, subject: Text };
const STANDING = { ...FINDING, severity: Text, status: Text };

// What the baseline's file says.
export const baselineVerdict = input('baseline_verdict', { verdict: Text }, "the baseline's verdict is {verdict}");
export const baselineObligation = input(
  'baseline_obligation',
  { obligation: Text, status: Text },
  'in the baseline, the status of {obligation} is {status}',
);
export const baselineFinding = input(
  'baseline_finding',
  STANDING,
  'in the baseline, {rule}:{subject} is {status}, with severity {severity}',
  { absent: 'the baseline has no such finding' },
);
export const baselineListsCases = input(
  'baseline_lists_cases',
  FINDING,
  'the baseline lists what {rule}:{subject} concerns',
  { absent: 'the baseline does not list what {rule}:{subject} concerns' },
);
export const baselineProves = input(
  'baseline_proves',
  { ...FINDING, fact: Text },
  'in the baseline, {rule}:{subject} rests on {fact}',
  { absent: 'in the baseline, {rule}:{subject} does not rest on {fact}' },
);

export const baselineDemands = input(
  'baseline_demands',
  { obligation: Text, demand: Text },
  'in the baseline, {obligation} calls for {demand}',
);

// What the pack and the present report say.
export const gateRule = input('gate_rule', { rule: Text }, '{rule} is a finding rule');
export const gateAccepts = input('gate_accepts', { verdict: Text }, '{verdict} is a passing verdict', {
  absent: '{verdict} is not a passing verdict',
});
export const reportProves = input('report_proves', { ...FINDING, fact: Text }, '{rule}:{subject} rests on {fact}');
export const reportDemands = input(
  'report_demands',
  { obligation: Text, demand: Text },
  '{obligation} calls for {demand}',
  {
    absent: '{obligation} does not call for {demand}',
  },
);
export const reportOmits = input('report_omits', FINDING, '{rule}:{subject} has more evidence than a report shows');

const blocksNow = relation('gate_blocker', FINDING, '{rule}:{subject} blocks now', { absent: 'no finding blocks now' });
const blockedThen = relation('baseline_blocker', FINDING, '{rule}:{subject} blocked in the baseline', {
  absent: 'no such finding blocked in the baseline',
});
const bareThen = relation(
  'baseline_bare_verdict',
  { verdict: Text },
  'the baseline was {verdict} with no blocking finding',
  { absent: 'the baseline was not {verdict} without a blocking finding' },
);
const failingVerdict = relation('gate_failing_verdict', { verdict: Text }, 'the verdict {verdict} does not pass');
const mayDiffer = relation(
  'gate_evidence_may_differ',
  FINDING,
  "the evidence of {rule}:{subject} may differ from the baseline's",
);
export const newBlocker = relation(
  'gate_new_blocker',
  { ...FINDING, cause: Text },
  '{rule}:{subject} is new since the baseline: {cause}',
  { absent: 'no blocking finding is new since the baseline' },
);
export const newGap = relation('gate_new_gap', { cause: Text }, 'a gap that no finding shows is new: {cause}', {
  absent: 'no gap that no finding shows is new',
});
export const removedObligation = relation(
  'gate_removed_obligation',
  { obligation: Text },
  'the obligation {obligation} of the baseline is gone',
);
export const removedDemand = relation(
  'gate_removed_demand',
  { obligation: Text, demand: Text },
  '{obligation} no longer calls for {demand}',
);
export const gatePasses = relation(
  'gate_passes',
  { verdict: Text },
  'the gate passes on the baseline, with the verdict {verdict}',
);

export interface BaselineRules {
  readonly module: RuleModule;
  readonly baselineCase: Relation;
  readonly newCase: Relation;
}

/**
 * What `--fail-on new` counts as new, for a pack whose findings concern combinations of these columns. A baseline
 * from before a column was `listed` excuses any value of it.
 */
export function baselineRules(columns: readonly string[], listed = columns): BaselineRules {
  const concerns = concernsCase(columns);
  const baselineCase: Relation = {
    ...caseRelation('baseline_case', columns, 'in the baseline, {rule}:{subject} concerns {case}'),
    input: true,
  };
  const covered = caseRelation(
    'baseline_covers',
    columns,
    'the baseline covers {case} for {rule}:{subject}',
    'the baseline does not cover {case} for {rule}:{subject}',
  );
  const newCase = caseRelation('gate_new_case', columns, '{rule}:{subject} now also concerns {case}');

  const module = rules('baseline', (variables) => {
    const { Rule, Subject, Verdict, Fact, Obligation, Demand, _ } = variables;
    const Case = columns.map((column) => variables[variableFor(column)]);
    const Listed = Case.map((Each, at) => (listed.includes(columns[at]) ? Each : UNSTATED));
    const about = (each: Relation, ...terms: Parameters<typeof caseAtom>[1][]) =>
      caseAtom(each, Rule, Subject, ...terms);
    return [
      blocksNow(Rule, Subject).if(openFinding(Rule, Subject, 'blocking'), gateRule(Rule)),
      blockedThen(Rule, Subject).if(baselineFinding(Rule, Subject, 'blocking', 'open')),

      // A combination covers itself and whatever says less, but no other combination of the same values.
      { head: about(covered, ...Case), body: [about(baselineCase, ...Case)] },
      { head: about(covered, ...Case.map(() => UNSTATED)), body: [blockedThen(Rule, Subject)] },
      ...Case.map((Dropped) => ({
        head: about(covered, ...Case.map((Each) => (Each === Dropped ? UNSTATED : Each))),
        body: [about(covered, ...Case.map((Each) => (Each === Dropped ? _ : Each)))],
      })),
      {
        head: about(newCase, ...Case),
        body: [
          blocksNow(Rule, Subject),
          blockedThen(Rule, Subject),
          about(concerns, ...Case),
          not(about(covered, ...Listed)),
        ],
      },

      newBlocker(Rule, Subject, 'appeared').if(blocksNow(Rule, Subject), not(baselineFinding(Rule, Subject, _, _))),
      newBlocker(Rule, Subject, 'did-not-block').if(
        blocksNow(Rule, Subject),
        baselineFinding(Rule, Subject, _, _),
        not(blockedThen(Rule, Subject)),
      ),
      newBlocker(Rule, Subject, 'concerns-more').if(about(newCase), baselineListsCases(Rule, Subject)),

      // A baseline that does not list what a finding concerns excuses only the very same evidence.
      newBlocker(Rule, Subject, 'may-concern-more').if(
        about(newCase),
        not(baselineListsCases(Rule, Subject)),
        mayDiffer(Rule, Subject),
      ),
      mayDiffer(Rule, Subject).if(reportProves(Rule, Subject, Fact), not(baselineProves(Rule, Subject, Fact))),
      mayDiffer(Rule, Subject).if(reportOmits(Rule, Subject)),

      // A verdict can fail with no finding to show for it, as when no obligation lists a test.
      failingVerdict(Verdict).if(verdict(Verdict), not(gateAccepts(Verdict))),
      bareThen(Verdict).if(baselineVerdict(Verdict), not(blockedThen(_, _))),
      newGap('bare-verdict').if(failingVerdict(Verdict), not(blocksNow(_, _)), not(bareThen(Verdict))),

      // To ask less of a release is no way to pass, whatever the verdict.
      removedObligation(Obligation).if(baselineObligation(Obligation, _), not(obligationStatus(Obligation, _))),
      removedDemand(Obligation, Demand).if(
        baselineDemands(Obligation, Demand),
        obligationStatus(Obligation, _),
        not(reportDemands(Obligation, Demand)),
      ),
      newGap('no-obligations').if(removedObligation(_), not(obligationStatus(_, _))),
      newGap('removed-obligation').if(removedObligation(_), obligationStatus(_, _)),
      newGap('removed-demand').if(removedDemand(_, _)),

      gatePasses(Verdict).if(verdict(Verdict), not(newBlocker(_, _, _)), not(newGap(_))),
    ];
  });
  return { module, baselineCase, newCase };
}
