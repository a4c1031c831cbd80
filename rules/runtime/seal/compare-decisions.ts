import { ejectedOf, quarantineOf } from '../assess/departures';
import type { Assessment, Finding } from '../assessment';
import type { Bundle, Discrepancy } from './bundle';
import { subjectOf } from './digests';
import { canonicalJson } from './json-text';
import type { Replay } from './replay';

type Fields = Readonly<Record<string, unknown>>;
type Entries = readonly (readonly [name: string, fields: Fields])[];

/** Holds the stored assessment against what the rules decide. Wording and order are not decisions. */
export function compareDecisions({ subject, predicate }: Bundle, replay: Replay): Discrepancy[] {
  const { assessment, facts, rules } = predicate;
  const { id } = assessment.release;
  const obligations = assessment.obligations.map(({ id, status }) => [id, { status }] as const);
  const statuses = replay.rows('obligation_status').map(([id, status]) => [id, { status }] as const);
  const overrides = (assessment.overrides ?? []).map(({ rule, ...fields }) => [rule, fields] as const);
  const found = [
    ...compareVerdict(assessment, replay),
    ...compare('subject', 'release', [[id, assessment.release]], [[id, Object.fromEntries(replay.release())]]),
    ...compareTime(assessment, replay),
    ...compare('obligation', 'obligation', obligations, statuses),
    ...compare('finding', 'finding', assessment.findings.map(storedFinding), derivedFindings(replay)),
    ...compare('finding', 'override of', overrides, derivedOverrides(replay)),
    ...compare('finding', 'quarantine of', byTest(assessment.quarantine), byTest(quarantineOf(replay))),
  ];
  if (canonicalJson(subject) !== canonicalJson(subjectOf(assessment.release, facts))) {
    found.push({ kind: 'subject', message: "The statement's subject is not the candidate that was assessed." });
  }
  if ((assessment.pack ?? 'spine') !== rules.pack) {
    found.push({ kind: 'verdict', message: `The assessment is not stored as one of the pack ${rules.pack}.` });
  }
  const ejected = [ejectedOf(replay), assessment.ejected ?? [], rules.replaced?.modules ?? []];
  if (new Set(ejected.map((each) => canonicalJson(each))).size > 1) {
    found.push({ kind: 'verdict', message: 'The assessment and the rules disagree on which modules are ejected.' });
  }
  if (assessment.assumptions) found.push({ kind: 'verdict', message: 'The assessment rests on assumptions.' });
  return found;
}

function compareVerdict({ verdict }: Assessment, replay: Replay): Discrepancy[] {
  const derived = replay.rows('verdict').map(([name]) => name);
  if (derived.length === 1 && derived[0] === verdict) return [];
  const message = `The stored verdict is ${verdict}, but the rules give ${derived.join(' and ') || 'none'}.`;
  return [{ kind: 'verdict', message }];
}

/** The assessments of 0.1.0 state no time. */
function compareTime({ assessed_at: stored }: Assessment, replay: Replay): Discrepancy[] {
  if (!stored || replay.rows('assessed_at').some(([time]) => Number(time) === Date.parse(stored.time))) return [];
  return [{ kind: 'verdict', message: `The assessment is stored as of ${stored.time}, which the rules do not give.` }];
}

function storedFinding(finding: Finding): Entries[number] {
  return [finding.finding_id, { ...finding, quality_obligation_ids: finding.quality_obligation_ids.toSorted() }];
}

function derivedFindings(replay: Replay): Entries {
  const rules = new Map(replay.findingRules.map((rule) => [rule.name, rule]));
  // A rule may raise a name that no finding declares. That bears on the verdict, and no assessment lists it.
  const declared = replay.rows('reported').filter(([rule]) => rules.has(rule));
  return declared.map(([rule, subject, severity]) => [
    `${rule}:${subject}`,
    {
      rule,
      severity,
      refutes: severity === 'blocking' && replay.rows('refuting', [rule]).length > 0,
      status: replay.rows('waived', [rule, subject]).length > 0 ? 'waived' : 'open',
      confidence: 1,
      human_review_required: rules.get(rule)?.humanReview ?? false,
      quality_obligation_ids: replay
        .rows('bears_on', [rule, subject])
        .map(([, , obligation]) => obligation)
        .sort(),
    },
  ]);
}

function byTest(quarantine: Assessment['quarantine'] = []): Entries {
  return quarantine.map(({ test, ...fields }) => [test, fields]);
}

function derivedOverrides(replay: Replay): Entries {
  return replay.rows('override').map(([rule, to]) => {
    const from = replay.findingRules.find(({ name }) => name === rule)?.severity;
    const count = replay.rows('overridden', [rule]).length;
    return [rule, { from, to, hidden: to === 'off' ? count : 0, changed: to === 'off' ? 0 : count }];
  });
}

/** Only the fields that are derived are compared, so a release may store more. */
function compare(kind: Discrepancy['kind'], noun: string, stored: Entries, derived: Entries): Discrepancy[] {
  const unmatched = new Map<string, Fields[]>();
  for (const [name, fields] of derived) unmatched.set(name, [...(unmatched.get(name) ?? []), fields]);
  const messages = stored.flatMap(([name, fields]) => {
    const expected = unmatched.get(name)?.shift();
    if (!expected) return [`The ${noun} ${name} is stored, but the rules do not give it.`];
    return Object.entries(expected).flatMap(([field, value]) => {
      const [was, is] = [canonicalJson(fields[field]), canonicalJson(value)];
      return was === is ? [] : [`The ${noun} ${name} is stored with ${field} ${was}, but the replay gives ${is}.`];
    });
  });
  for (const [name, left] of unmatched) {
    if (left.length > 0) messages.push(`The rules give the ${noun} ${name}, which is not stored.`);
  }
  return messages.map((message) => ({ kind, message }));
}
