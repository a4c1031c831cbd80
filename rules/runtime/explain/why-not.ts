import { rulesByHead } from '../../../engine/checks/strata';
import { comparedBase } from '../../../engine/checks/term-types';
import { OPPOSITE } from '../../../engine/language/functors';
import { checkVocabulary } from '../../../engine/checks/vocabulary';
import { relationIn } from '../../../engine/language/names';
import { printBody, printFact, printLiteral, printValue } from '../../../engine/language/printer';
import { holesOf, sayAbsence } from '../../../engine/language/sentences';
import type { Pattern, Rule } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { Instances } from '../../../engine/proofs/instances';
import { Prover } from '../../../engine/proofs/prover';
import type { Step } from '../../../engine/proofs/steps';
import { closestFacts } from '../../../engine/why-not/closest-facts';
import { nearestMiss, type Miss } from '../../../engine/why-not/nearest-miss';
import { holds, type Premise } from '../../../engine/why-not/premise';
import type { LoadedFacts } from '../../../facts/loaded-facts';
import type { Pack } from '../../shared/pack';
import { covered, lowered, overridden, waived, waiverInForce } from '../../shared/relations';
import type { Derivation, DerivationStep } from '../assessment';
import { derivationOf, describeStep } from '../derivation';
import { storedPattern } from '../stored-pattern';
import { causesOf } from './causes';
import { WHY_NOT_LIMITS, type StepGraph, type WhyNot, type WhyNotLimits, type WhyNotStep } from './steps';

export interface Explainable {
  readonly model: Model;
  readonly loaded: Pick<LoadedFacts, 'originOf'>;
  readonly pack?: Pack;
}

export interface WhyNotOptions extends Partial<WhyNotLimits> {
  readonly unfold?: boolean;
  /** Also proves the facts that block a rule beneath another blocking fact. */
  readonly absences?: boolean;
}

/** Why no fact matches the pattern, as plain data. It has no roots if one does. A misspelt word is refused. */
export function whyNot(evaluation: Explainable, asked: Pattern, options: WhyNotOptions = {}): WhyNot {
  const pattern = { ...asked, relation: relationIn(evaluation.model.program, asked.relation) };
  if (evaluation.model.has(pattern)) return { causes: [], roots: [], steps: [] };
  checkVocabulary(pattern);
  const absence = derivationOf([{ kind: 'absent', pattern }], evaluation.loaded.originOf);
  const idle = idleIn(evaluation);
  if (idle.has(pattern.relation.name)) idle.clear();
  const steps = withoutIdle(new Account(evaluation, options, idle).open(absence), idle);
  const graph = { roots: absence.roots, steps };
  return { causes: causesOf(graph), ...graph };
}

/** The proof, with each absence in it opened. */
export function openAbsences(evaluation: Explainable, proof: Derivation, options: WhyNotOptions = {}): StepGraph {
  return { roots: proof.roots, steps: new Account(evaluation, options, idleIn(evaluation)).open(proof) };
}

function idleIn({ pack, model }: Explainable): Set<string> {
  return pack ? idleRelations(pack, model) : new Set();
}

/** A proof keeps every premise, but an account need not point to what its reader can't supply. */
function withoutIdle(steps: readonly WhyNotStep[], idle: ReadonlySet<string>): WhyNotStep[] {
  const dropped = new Set(steps.filter(({ relation = '' }) => idle.has(relation)).map(({ id }) => id));
  return steps
    .filter(({ id }) => !dropped.has(id))
    .map((step) => (step.premises ? { ...step, premises: step.premises.filter((id) => !dropped.has(id)) } : step));
}

/** A sentence that is mostly holes ("any by reconciled it at any at") says less than the pattern does. */
function sayMissing(pattern: Pattern): string {
  const { absent, sentence = '', columns } = pattern.relation;
  const holes = holesOf(sentence.replace(/\[[^\]]*\]/g, ''));
  const unknown = columns.filter(({ name }, at) => pattern.values[at] === undefined && holes.includes(name));
  return absent === undefined && unknown.length > 2 ? `no ${printFact(pattern)}` : sayAbsence(pattern);
}

interface Place {
  readonly depth: number;
  /** Whether it lies beneath a blocking fact. */
  readonly blocked: boolean;
}

/** Opens absences breadth first, so that a limit cuts the deepest, and each absence once, so that cycles end. */
class Account {
  private readonly steps = new Map<string, WhyNotStep>();
  private readonly queue: (Place & { readonly step: DerivationStep })[] = [];
  private readonly rules: ReadonlyMap<string, readonly Rule[]>;
  private readonly prover: Prover;
  private readonly model: Model;
  private readonly originOf: LoadedFacts['originOf'];

  constructor(
    { model, loaded }: Explainable,
    private readonly options: WhyNotOptions,
    /** Their absences stay closed, and the rules that need them are not tried. */
    private readonly idle: ReadonlySet<string>,
  ) {
    this.model = model;
    this.originOf = loaded.originOf;
    this.rules = rulesByHead(model.program);
    this.prover = new Prover(model.database, options.unfold ?? false);
  }

  open(proof: Derivation): WhyNotStep[] {
    const { depth = WHY_NOT_LIMITS.depth, steps = WHY_NOT_LIMITS.steps } = this.options;
    this.include(proof.steps, { depth: 0, blocked: false });
    const given = this.steps.size;
    for (const { step, ...place } of this.queue) {
      const pattern = this.patternOf(step);
      if (!pattern || this.idle.has(pattern.relation.name)) continue;
      const limit = place.depth >= depth ? 'depth' : this.steps.size - given >= steps ? 'steps' : undefined;
      const stopped = this.rules.has(pattern.relation.name) ? limit : undefined;
      const beneath: Partial<WhyNotStep> = stopped
        ? { stopped }
        : this.beneath(pattern, { ...place, depth: place.depth + 1 });
      this.add({ ...step, sentence: sayMissing(pattern), fact: printFact(pattern), ...beneath });
    }
    return [...this.steps.values()];
  }

  private beneath(pattern: Pattern, place: Place): Partial<WhyNotStep> {
    const { database } = this.model;
    const { rows = WHY_NOT_LIMITS.rows } = this.options;
    const rules = this.rules.get(pattern.relation.name) ?? [];
    const misses = rules
      .filter(({ body }) => !body.some((literal) => literal.kind === 'atom' && this.idle.has(literal.relation.name)))
      .flatMap((rule) => nearestMiss(rule, pattern, database, rows) ?? []);
    const isSource = pattern.relation.input || rules.every(({ body }) => body.length === 0);
    const facts = isSource ? closestFacts(pattern, database).flatMap((fact) => this.prover.prove(fact) ?? []) : [];
    const closest = facts.length > 0 ? { closest: facts.map((fact) => describeStep(fact, this.originOf)) } : {};
    if (misses.length === 0) return { end: isSource ? 'no-source' : 'no-rule', ...closest };

    const heldIn = ({ premises }: Miss) => premises.filter(holds).length;
    const attempts = misses
      .sort((a, b) => heldIn(b) - heldIn(a))
      .map((miss) => ({
        rule: miss.rule.name,
        premises: this.premises(miss.premises, miss, place),
        ...(miss.cut && { stopped: 'rows' as const }),
      }));
    const end = isSource ? { end: 'no-source' as const, ...closest } : {};
    if (attempts.length === 1) return { ...end, ...attempts[0] };
    const premises = attempts.map((attempt) => {
      const id = `${attempt.rule}: ${printFact(pattern)}`;
      return this.add({ id, kind: 'attempt', sentence: `by rule ${attempt.rule}`, ...attempt });
    });
    return { ...end, premises };
  }

  private premises(premises: readonly Premise[], miss: Miss, place: Place): string[] {
    const ids = new Set(premises.flatMap((premise) => this.premise(premise, miss, place) ?? []));
    const sentence = printBody(premises.flatMap((premise) => (premise.kind === 'untried' ? premise.literal : [])));
    if (sentence) ids.add(this.add({ id: `untried: ${sentence}`, kind: 'untried', sentence }));
    return [...ids];
  }

  private premise(premise: Premise, miss: Miss, place: Place): string | undefined {
    switch (premise.kind) {
      case 'present':
        return this.held(this.proof(premise.pattern));
      case 'absent':
        return this.held({ kind: 'absent', pattern: premise.pattern });
      case 'missing':
        return this.prove({ kind: 'absent', pattern: premise.pattern }, place);
      case 'blocked':
        return this.blocker(premise.pattern, place);
      case 'compared': {
        const { comparison, left, right, range } = premise;
        if (premise.holds && comparison.operator === '=') return undefined;
        const base = comparedBase(comparison, miss.types);
        const operator = premise.holds ? comparison.operator : OPPOSITE[comparison.operator];
        const truth: Step = { kind: 'comparison', operator, left, right, base, range };
        if (premise.holds) return this.held(truth);
        return this.failure(
          `${describeStep(truth, this.originOf).sentence}, and the rule needs ${printLiteral(comparison)}`,
        );
      }
      case 'aggregated': {
        const instances = new Instances(miss.rule, this.model.database);
        const step = this.prover.proveAggregate(premise.aggregate, premise.bindings, instances);
        const premises = step.premises.map((fact) => this.held(fact));
        const found = { ...describeStep(step, this.originOf), premises };
        if (premise.wanted === undefined) return this.steps.has(found.id) ? found.id : this.add(found);
        return this.failure(`${found.sentence}, and the rule needs ${printValue(premise.wanted, step.base)}`);
      }
      case 'empty': {
        const premises = this.premises(premise.premises, miss, place);
        const sentence = `nothing matches in ${printLiteral(premise.aggregate)}`;
        return this.add({ id: `failed: ${sentence}: ${premises.join(', ')}`, kind: 'failed', sentence, premises });
      }
      case 'undefined':
        return this.failure(`an expression has no value in ${printLiteral(premise.literal)}`);
      case 'untried':
        return undefined;
    }
  }

  private blocker(pattern: Pattern, place: Place): string {
    const proof = this.proof(pattern);
    const { id, ...root } = describeStep(proof, this.originOf);
    const step: WhyNotStep = { id: `blocked: ${id}`, ...root, kind: 'blocked', fact: id };
    if (this.steps.get(step.id)?.premises) return step.id;
    if (proof.kind === 'folded' || (proof.kind === 'derived' && place.blocked && !this.options.absences))
      return this.add({ ...step, premises: undefined, stopped: 'aside' });
    if (proof.kind === 'derived')
      this.include(derivationOf(proof.premises, this.originOf).steps, { ...place, blocked: true });
    return this.add(step);
  }

  private proof(pattern: Pattern): Step {
    const [values] = this.model.rows(pattern, 1);
    const proof = this.prover.prove({ relation: pattern.relation, values });
    if (!proof) throw new Error(`${printFact(pattern)} was found, and has no proof.`);
    return proof;
  }

  private prove(step: Step, place: Place): string {
    const { roots, steps } = derivationOf([step], this.originOf);
    this.include(steps, place);
    return roots[0];
  }

  private include(steps: readonly DerivationStep[], place: Place): void {
    for (const step of steps) {
      if (this.steps.has(step.id)) continue;
      this.add(step);
      if (step.kind === 'absent') this.queue.push({ step, ...place });
    }
  }

  /** A step without its proof. */
  private held(step: Step): string {
    const { id, sentence, relation, values, origin } = describeStep(step, this.originOf);
    return this.add({
      id: `held: ${id}`,
      kind: 'held',
      sentence,
      ...(relation && { relation, values, fact: id }),
      ...(origin && { origin }),
    });
  }

  private failure(sentence: string): string {
    return this.add({ id: `failed: ${sentence}`, kind: 'failed', sentence });
  }

  private add(step: WhyNotStep): string {
    this.steps.set(step.id, step);
    return step.id;
  }

  private patternOf({ relation: name = '', values = [] }: DerivationStep): Pattern | undefined {
    const relation = this.model.program.relations.get(name);
    return relation && storedPattern(relation, values);
  }
}

/** Every pack has the rules for waivers and overrides. These are the names of those that its input can never bring. */
export function idleRelations({ takesOverrides }: Pack, model: Model): Set<string> {
  const nameOf = (relation: Pattern['relation']) => relationIn(model.program, relation).name;
  const derives = (relation: Pattern['relation']) =>
    model.program.rules.some(({ head }) => head.relation.name === nameOf(relation));
  const idle = [...(derives(waiverInForce) ? [] : [waived]), ...(takesOverrides ? [] : [overridden])];
  if (model.program.relations.has(nameOf(lowered)) && !derives(covered)) idle.push(lowered);
  return new Set(idle.filter((relation) => !model.has({ relation, values: [] })).map(nameOf));
}
