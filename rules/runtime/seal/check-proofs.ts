import { printFact } from '../../../engine/language/printer';
import type { Fact, Pattern } from '../../../engine/language/syntax';
import { ProofChecker } from '../../../engine/proofs/checker';
import { Lookup, type RowsOf } from '../../../engine/proofs/checker/lookup';
import { subjectColumn } from '../../shared/finding';
import type { Finding } from '../assessment';
import type { Discrepancy } from './bundle';
import { canonicalJson } from './json-text';
import type { Replay } from './replay';
import { relationNamed } from './sealed-rules';
import { StoredProof, type ProofContext } from './stored-proof';

/** Checks each stored derivation, and a new proof of the verdict, of each status and of each finding's severity. */
export function checkProofs(replay: Replay): { checked: number; discrepancies: Discrepancy[] } {
  const audit = new Audit(replay);
  const { findings } = replay.content.assessment;
  const decisions = (['verdict', 'obligation_status', 'reported'] as const).flatMap((name) => replay.facts(name));
  const messages = [
    ...findings.flatMap((each) => audit.stored(each).map((fault) => `In the proof of ${each.finding_id}: ${fault}`)),
    ...decisions.flatMap((fact) => audit.fresh(fact).map((fault) => `In the proof of ${printFact(fact)}: ${fault}`)),
  ];
  const discrepancies = [...new Set(messages)].map((message): Discrepancy => ({ kind: 'proof', message }));
  return { checked: findings.length + decisions.length, discrepancies };
}

class Audit {
  private readonly checker: ProofChecker;
  private readonly context: ProofContext;

  constructor(private readonly replay: Replay) {
    const { model, loaded } = replay;
    const { program } = model;
    const rowsOf: RowsOf = (name) => model.rows({ relation: relationNamed(program, name), values: [] });
    const relations = new Lookup(rowsOf);
    this.checker = new ProofChecker(program, relations, (name) => loaded.facts.rows(name));
    this.context = { program, relations, rules: new Map(program.rules.map((rule) => [rule.name, rule])) };
  }

  /** With long chains opened, so that no folded step is taken on trust. */
  fresh(fact: Fact): string[] {
    const proof = this.replay.model.prove(fact, { unfold: true });
    return proof ? this.checker.check(proof) : [`${printFact(fact)} does not follow.`];
  }

  stored(finding: Finding): string[] {
    const proof = new StoredProof(finding.derivation, this.context);
    if (proof.faults.length > 0) return proof.faults;
    const steps = finding.derivation.steps.flatMap(({ id, origin }) => {
      const step = proof.facts.get(id);
      return step ? [{ step, id, origin }] : [];
    });
    // One walk from each step would tell a fault once for each step above it, so the first faulty walk is the last.
    for (const { step } of steps) {
      const faults = this.checker.check(step);
      if (faults.length > 0) return faults;
    }
    return [
      ...this.rootFaults(finding, proof),
      ...steps.flatMap(({ step, id, origin }) => {
        if (step.kind === 'folded') return this.fresh(step.fact);
        if (step.kind !== 'source' || canonicalJson(origin) === canonicalJson(this.originOf(step.fact))) return [];
        return [`${id} is stored with another origin than the sealed fact has.`];
      }),
    ];
  }

  private originOf(fact: Fact) {
    const step = this.replay.model.prove(fact);
    return step?.kind === 'source' ? this.replay.loaded.originOf(step.origin) : undefined;
  }

  /** A sound proof of something else proves nothing about this finding. */
  private rootFaults({ finding_id: id, rule: name, derivation }: Finding, proof: StoredProof): string[] {
    const subject = id.slice(name.length + 1);
    const rule = this.replay.findingRules.find((each) => each.name === name);
    if (!rule) return [`${name} is not a sealed finding rule.`];
    const evidence = rule.evidence.map((each): Pattern => {
      const { relation } = each;
      const column = subjectColumn(rule, each);
      return { relation, values: relation.columns.map(({ name }) => (name === column ? subject : undefined)) };
    });
    const waivers = this.replay.facts('waived', [name, subject]);
    const matches = (root: string, patterns: readonly Pattern[]) => {
      const fact = proof.facts.get(root)?.fact;
      return patterns.some(
        ({ relation, values }) =>
          relation === fact?.relation && values.every((value, at) => value === undefined || value === fact.values[at]),
      );
    };
    const { roots, omitted } = derivation;
    const strays = roots.filter((root) => !matches(root, [...evidence, ...waivers]));
    if (strays.length > 0) return strays.map((root) => `${root} is not evidence of this finding.`);
    if (!roots.some((root) => matches(root, evidence))) return ['No evidence is proved.'];
    const total = evidence.reduce((sum, pattern) => sum + this.replay.model.count(pattern), waivers.length);
    const stated = roots.length + omitted;
    return stated === total ? [] : [`It accounts for ${stated} tuples, but the rules give ${total}.`];
  }
}
