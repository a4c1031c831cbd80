import { printFact } from '../../../engine/language/printer';
import type { Fact, Pattern } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { fairSample, groupBy } from '../../../facts/lists';
import { subjectColumn, type Evidence, type FindingRule, type Severity } from '../../shared/finding';
import type { Evaluation } from '../../shared/pack';
import {
  barredWaiver,
  bearsOn,
  exceededWaiver,
  idleWaiver,
  lapsedWaiver,
  lowered,
  outgrownWaiver,
  refuting,
  undatedWaiver,
  waived,
} from '../../shared/relations';
import { stockRelation } from '../../shared/text-rows';
import type { Finding, FindingSummary } from '../assessment';
import { derivationOf } from '../derivation';
import { citationsOf } from './citations';
import { concernsOf } from './concerns';
import { wordFinding, type Gathered } from './wording';

const PROOFS_PER_FINDING = 20;
/** The words come from this many tuples of each kind, so that they cost the same however many there are. */
const TUPLES_WORDED = 100;

/** Past this many findings, an assessment does not repeat a proof for each run. */
const MANY_FINDINGS = 1000;

const WAIVER_FAULTS: readonly Evidence[] = [
  { relation: lapsedWaiver },
  { relation: outgrownWaiver, list: ['test'] },
  { relation: exceededWaiver, list: ['test', 'severity'] },
  { relation: undatedWaiver },
  { relation: barredWaiver },
];

export interface ProofOptions {
  /** Opens long chains, which otherwise come as one step. */
  readonly unfold?: boolean;
  /** How many of the finding's tuples to prove. */
  readonly limit?: number;
  /** Proves only the first of the tuples that differ in nothing but their run. */
  readonly oneRun?: boolean;
}

export function proofsAmong(findings: number): ProofOptions {
  return { oneRun: findings > MANY_FINDINGS };
}

/** One tuple of `reported`. */
export interface Reported {
  readonly rule: FindingRule;
  readonly subject: string;
  readonly severity: Severity;
}

/** Turns what is reported into a finding. It reads relations and fills templates, and decides nothing. */
export function projectFinding(
  evaluation: Evaluation,
  reported: Reported,
  { unfold, oneRun, limit = PROOFS_PER_FINDING }: ProofOptions = {},
): Finding {
  const { model, loaded } = evaluation;
  const { rule, subject, severity } = reported;
  const gathered = gather(model, rule, subject, Math.max(limit, TUPLES_WORDED));
  const proved = fairSample(
    gathered.map(({ facts }) => (oneRun ? inOneRun(facts) : facts)),
    limit,
  );
  const omitted = gathered.reduce((sum, { total }) => sum + total, 0) - proved.length;
  const roots = [...proved, ...waiversOf(model, reported)].map(
    (fact) => model.prove(fact, { unfold }) ?? unprovable(fact),
  );
  const obligations = model.rows({ relation: bearsOn, values: [rule.name, subject] });
  return {
    ...summarizeFinding(model, reported, gathered),
    quality_obligation_ids: obligations.map(([, , obligation]) => String(obligation)),
    ...(severity === 'blocking' && { concerns: concernsOf(evaluation, rule, subject) }),
    ...citationsOf(roots, evaluation),
    derivation: derivationOf(roots, loaded.originOf, omitted),
  };
}

export function summarizeFinding(
  model: Model,
  reported: Reported,
  gathered = gather(model, reported.rule, reported.subject, TUPLES_WORDED),
): FindingSummary {
  const { rule, subject, severity } = reported;
  const worded = gathered.map((each) => ({ ...each, facts: each.facts.slice(0, TUPLES_WORDED) }));
  const waivers = waiversOf(model, reported);
  return {
    finding_id: `${rule.name}:${subject}`,
    rule: rule.name,
    ...(rule.package && { package: rule.package }),
    severity,
    refutes: severity === 'blocking' && model.has({ relation: refuting, values: [rule.name] }),
    status: waivers.length > 0 ? 'waived' : 'open',
    ...wordFinding(rule, worded, waivers, [
      ...lowerings(model, [rule.name, subject]),
      ...failedWaivers(model, [rule.name, subject]),
    ]),
    confidence: 1,
    human_review_required: rule.humanReview ?? false,
  };
}

/** Every test, browser and artifact keeps a proof, since a baseline's gate learns from proofs what was asked for. */
function inOneRun(facts: readonly Fact[]): Fact[] {
  const run = facts[0].relation.columns.findIndex(({ name }) => name === 'run');
  const alike = groupBy(facts, ({ values }) => JSON.stringify(values.filter((_value, at) => at !== run)));
  return Array.from(alike.values(), ([first]) => first);
}

function waiversOf(model: Model, { rule, subject }: Reported): Fact[] {
  return factsOf(model, { relation: waived, values: [rule.name, subject] });
}

function gather(model: Model, rule: FindingRule, subject: string, limit: number): Gathered[] {
  return rule.evidence.flatMap((evidence) => {
    const { relation } = evidence;
    const values = relation.columns.map(({ name }) => (name === subjectColumn(rule, evidence) ? subject : undefined));
    return gatherKind(model, evidence, values, limit);
  });
}

function lowerings(model: Model, values: Pattern['values']): Gathered[] {
  const relation = stockRelation(model, lowered);
  const reason = 'this is only a warning because of the quarantine of {test}: {reason}';
  return relation ? gatherKind(model, { relation, reason, list: ['test'] }, values, TUPLES_WORDED) : [];
}

function failedWaivers(model: Model, values: Pattern['values']): Gathered[] {
  if (!model.has({ relation: idleWaiver, values })) return [];
  return WAIVER_FAULTS.flatMap((evidence) => gatherKind(model, evidence, values, TUPLES_WORDED));
}

function gatherKind(model: Model, evidence: Evidence, values: Pattern['values'], limit: number): Gathered[] {
  const pattern = { relation: evidence.relation, values };
  const facts = factsOf(model, pattern, limit);
  const total = facts.length < limit ? facts.length : model.count(pattern);
  return total === 0 ? [] : [{ evidence, facts, total }];
}

function factsOf(model: Model, pattern: Pattern, limit?: number): Fact[] {
  return model.rows(pattern, limit).map((values) => ({ relation: pattern.relation, values }));
}

function unprovable(fact: Fact): never {
  throw new Error(`${printFact(fact)} holds but has no proof.`);
}
