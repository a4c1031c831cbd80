import type { Relation } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { listSome } from '../../../facts/lists';
import { picks } from '../../../facts/spine/relations';
import type { Action, Proposal } from '../../shared/planner';
import { openFinding } from '../../shared/relations';
import { lookupIn, rowsByFirst } from '../../shared/text-rows';
import { onCandidate } from '../candidate-identity';
import { changeReverted, leftOut } from '../changes';
import { partial } from '../completeness';
import { lostFix, namesNoFix, namesNoTest } from '../defect-verification';
import { gravelyOpen } from '../open-defects';
import { uncovered } from '../risks';
import { listsNoTest } from '../support';
import { nothingRequired } from '../verdict';
import { distinct } from './collections';
import { blockingSubjects, failing, needsHistory, needsMerge, verifier } from './needs';

const NEW_CANDIDATE = 'That makes a new candidate: plan again for it before any run.';

/** A finding rule, a relation that has its subject first, and the action for it. */
type Remedy = readonly [rule: string, relation: Relation, kind: string, say: (subject: string, more: string) => string];

const BEFORE_THE_CODE: readonly Remedy[] = [
  ['incomplete-source', partial, 'export', (source, cause) => `Get all of ${source}: ${cause}.`],
];
const MERGES: readonly Remedy[] = [
  ['unverified-defect', needsMerge, 'merge', (defect, fix) => `Merge ${fix}, the fix of ${defect}, and verify it.`],
  [
    'unverified-defect',
    lostFix,
    'merge',
    (defect, fix) => `Land ${fix}, the reverted fix of ${defect}, again, and verify it.`,
  ],
  [
    'change-not-in-candidate',
    changeReverted,
    'merge',
    (change, commit) => `Land ${commit}, which brought ${change}, again.`,
  ],
  ['change-not-in-candidate', leftOut, 'merge', (change, commit) => `Merge ${commit}, which brings ${change}.`],
  ['open-defect', gravelyOpen, 'fix', (defect, level) => `Fix ${defect}, of severity ${level}, and verify the fix.`],
];
/** These need only the subject of the finding. */
const REPAIRS: readonly (readonly [rule: string, kind: string, say: (subject: string) => string])[] = [
  ['reverted-change', 'merge', (revert) => `Land again what ${revert} reverted.`],
  ['silenced-test', 'fix', (test) => `Bring ${test} back, and fix what made it fail.`],
  ['open-alert', 'fix', (tool) => `Fix the open alerts of ${tool}, which "bgstm query open_alert" lists.`],
  ['unexplained-build-failure', 'fix', (subject) => `Find in its log why ${subject} failed, and fix that.`],
];
const LINKS: readonly Remedy[] = [
  ['uncovered-risk', uncovered, 'link', (risk) => `Give ${risk} an obligation.`],
  ['unsupported-obligation', listsNoTest, 'link', (obligation) => `List the tests that satisfy ${obligation}.`],
  ['unverified-defect', namesNoFix, 'link', (defect) => `Record the commit that fixed ${defect} as its fix_sha.`],
  ['unverified-defect', namesNoTest, 'link', (defect) => `Name a test that verifies ${defect} under verified_by.`],
];

/** What comes before any run. What a fix, an export or a new link will bring can't be foreseen, so none is assumed. */
export function proposePrerequisites(model: Model, candidate: string): Proposal[] {
  const propose = (remedy: Remedy) => remedied(model, remedy);
  return [
    ...BEFORE_THE_CODE.flatMap(propose),
    ...MERGES.flatMap(propose),
    ...repairs(model),
    ...testFixes(model),
    ...LINKS.flatMap(propose),
    ...firstObligation(model),
    ...histories(model, candidate),
  ];
}

function unforeseeable(findings: readonly string[], action: Action): Proposal {
  return { parts: [{ findings }], describe: () => action };
}

function remedied(model: Model, [rule, relation, kind, say]: Remedy): Proposal[] {
  const details = kind === 'merge' || kind === 'fix' ? [NEW_CANDIDATE] : [];
  return [...rowsByFirst(model, relation)]
    .filter(([subject]) => model.has({ relation: openFinding, values: [rule, subject, 'blocking'] }))
    .map(([subject, [[more]]]) =>
      unforeseeable([`${rule}:${subject}`], { kind, summary: say(subject, more), details, subject }),
    );
}

function repairs(model: Model): Proposal[] {
  return REPAIRS.flatMap(([rule, kind, say]) =>
    blockingSubjects(model, rule).map((subject) =>
      unforeseeable([`${rule}:${subject}`], {
        kind,
        summary: say(subject),
        details: [NEW_CANDIDATE],
        subject,
      }),
    ),
  );
}

function testFixes(model: Model): Proposal[] {
  return [...rowsByFirst(model, failing)].map(([test, rows]) => {
    const runs = distinct(rows.map(([, run]) => run));
    const isOnCandidate = runs.some((run) => model.has({ relation: onCandidate, values: [run] }));
    return unforeseeable(distinct(rows.map(([, , rule, subject]) => `${rule}:${subject}`)), {
      kind: 'fix',
      summary: `Fix what makes ${test} fail in ${listSome(runs)}.`,
      details: [isOnCandidate ? NEW_CANDIDATE : 'It failed on an earlier commit. Test a candidate that has the fix.'],
      subject: test,
      runs,
    });
  });
}

/** An obligation that lists no test has a remedy of its own. */
function firstObligation(model: Model): Proposal[] {
  const holds = (relation: Relation) => model.has({ relation, values: [] });
  if (!holds(nothingRequired) || holds(listsNoTest)) return [];
  return [unforeseeable([], { kind: 'link', summary: 'Add an obligation that lists a test.' })];
}

/** One history answers for every fix, so they share an action. */
function histories(model: Model, candidate: string): Proposal[] {
  const verifiers = lookupIn(model, verifier);
  const parts = [...rowsByFirst(model, needsHistory)]
    .filter(([defect]) => verifiers(defect).length > 0)
    .map(([defect, [[fix]]]) => ({
      defect,
      fix,
      findings: [`unverified-defect:${defect}`],
      assume: [{ relation: picks, values: [candidate, fix] }],
    }));
  const describe: Proposal['describe'] = (isKept) => {
    const kept = parts.filter(isKept);
    const fixes = listSome(kept.map(({ defect, fix }) => `${defect} (${fix})`));
    return {
      kind: 'show-fix',
      summary: `Show that the tested build, ${candidate}, contains the fix of ${fixes}.`,
      details: ['Add a git source, or list its history under commits. If a fix is not in it, merge that first.'],
      assumes: 'the history shows each fix in the candidate',
      commit: candidate,
      fixes: kept.map(({ defect, fix }) => ({ defect, commit: fix })),
    };
  };
  return [{ parts, describe }];
}
