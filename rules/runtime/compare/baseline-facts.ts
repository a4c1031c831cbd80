import { relative, sep } from 'node:path';
import { link } from '../../../engine/checks/link';
import { plainName, relationIn } from '../../../engine/language/names';
import type { Relation, Value } from '../../../engine/language/syntax';
import { evaluate } from '../../../engine/model';
import { refuse } from '../../../engine/problems';
import { pointerTo, type Path } from '../../../facts/files/data-file';
import type { Origin } from '../../../facts/origin';
import * as gate from '../../shared/baseline';
import { builtIn } from '../../shared/built-in';
import { UNSTATED } from '../../shared/concerns';
import type { Evaluation, Pack } from '../../shared/pack';
import { verdict } from '../../shared/relations';
import { listedColumns } from '../assess/concerns';
import type { Assessment, Concern, Finding } from '../assessment';
import type { AssessmentFile } from './read-assessment';

/** Above the origins of any reader, and below those of assumptions. */
const FIRST_ORIGIN = 2 ** 29;

interface Stated {
  readonly relation: Relation;
  readonly values: readonly string[];
  readonly object: string;
  /** Where the baseline's file says it, if it comes from there. */
  readonly at?: Path;
}

export interface GatedEvaluation extends Evaluation {
  readonly newCase: Relation;
}

export function ruleAndSubject({ finding_id: id }: Finding): [string, string] {
  const colon = id.indexOf(':');
  return [id.slice(0, Math.max(colon, 0)), id.slice(colon + 1)];
}

export function caseValues(concern: Concern, columns: readonly string[]): string[] {
  return columns.map((column) => concern[column] ?? UNSTATED);
}

/** The evaluation with the baseline's facts and the gate's rules. `now` is its own assessment. */
export function withBaseline(evaluation: Evaluation, now: Assessment, baseline: AssessmentFile): GatedEvaluation {
  const { pack, loaded, model } = evaluation;
  // The gate's rules read relations that such a bundle may lack, and would find nothing new in them.
  if (model.program.relations.get(relationIn(model.program, verdict).name) !== verdict && loaded.isSealed) {
    const message = "--fail-on new can't judge a bundle that was sealed with other stock rules.";
    refuse(message, 'Leave it out, or compare the two with "bgstm diff".');
  }
  const columns = pack.concernColumns;
  const listed = listedColumns(baseline.assessment.findings.flatMap(({ concerns = [] }) => concerns));
  const { module, baselineCase, newCase } = gate.baselineRules(columns, listed);
  const stated = [...baselineFacts(baseline.assessment, baselineCase, pack), ...presentFacts(evaluation, now)];
  builtIn([module]);
  const program = link([module], model.program);
  const facts = model.facts.fork();
  stated.forEach(({ relation, values }, index) =>
    facts.add(relationIn(program, relation), values, FIRST_ORIGIN + index),
  );

  const file = relative(loaded.root, baseline.path).replaceAll(sep, '/');
  function originOf(origin: number): Origin {
    const found = stated[origin - FIRST_ORIGIN];
    if (!found) return loaded.originOf(origin);
    const { object, at } = found;
    if (!at) return { system: 'bgstm', object, file: 'this assessment' };
    const { line } = baseline.locate(at);
    return { system: 'baseline', object, file, ...(line && { line }), pointer: pointerTo(at) };
  }

  return {
    ...evaluation,
    loaded: { ...loaded, facts, originOf },
    model: evaluate(program, facts, model.database.options),
    newCase,
  };
}

function* baselineFacts(then: Assessment, baselineCase: Relation, pack: Pack): Iterable<Stated> {
  yield { relation: gate.baselineVerdict, values: [then.verdict], object: then.release.id, at: ['verdict'] };
  for (const [index, { id, status }] of then.obligations.entries()) {
    yield { relation: gate.baselineObligation, values: [id, status], object: id, at: ['obligations', index] };
  }
  for (const [index, finding] of then.findings.entries()) {
    const says = (relation: Relation, values: string[], ...path: Path): Stated => ({
      relation,
      values: [...ruleAndSubject(finding), ...values],
      object: finding.finding_id,
      at: ['findings', index, ...path],
    });
    yield says(gate.baselineFinding, [finding.severity, finding.status]);
    if (finding.concerns) yield says(gate.baselineListsCases, [], 'concerns');
    for (const [at, concern] of (finding.concerns ?? []).entries()) {
      yield says(baselineCase, caseValues(concern, pack.concernColumns), 'concerns', at);
    }
    for (const [at, root] of finding.derivation.roots.entries()) {
      yield says(gate.baselineProves, [root], 'derivation', 'roots', at);
    }
    // An assessment lists no obligation's tests, but the proofs of its findings name those that were at fault.
    for (const [at, { kind, relation = '', values }] of finding.derivation.steps.entries()) {
      const demand = pack.demands?.find(({ name }) => name === plainName(relation));
      if ((kind !== 'source' && kind !== 'derived') || !demand || !values) continue;
      yield { ...demandOf(gate.baselineDemands, demand, values), at: ['findings', index, 'derivation', 'steps', at] };
    }
  }
}

function demandOf(relation: Relation, { columns }: Relation, [obligation, value]: readonly (Value | null)[]): Stated {
  const object = String(obligation);
  return { relation, values: [object, `the ${columns[1].name} ${value}`], object };
}

function* presentFacts({ pack, model, findingRules }: Evaluation, now: Assessment): Iterable<Stated> {
  for (const relation of pack.demands ?? []) {
    for (const row of model.rows({ relation, values: [] })) yield demandOf(gate.reportDemands, relation, row);
  }
  for (const { name } of findingRules) yield { relation: gate.gateRule, values: [name], object: name };
  for (const [name, meaning] of pack.verdicts) {
    if (meaning === 'holds') yield { relation: gate.gateAccepts, values: [name], object: name };
  }
  for (const finding of now.findings) {
    const { finding_id: object, derivation } = finding;
    const values = ruleAndSubject(finding);
    for (const root of derivation.roots) yield { relation: gate.reportProves, values: [...values, root], object };
    if (derivation.omitted > 0) yield { relation: gate.reportOmits, values, object };
  }
}
