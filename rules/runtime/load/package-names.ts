import { located } from '../../../engine/language/call-site';
import { moduleOf } from '../../../engine/language/modules';
import { BUILT_IN, giveNamespace, hides, inNamespace, qualifiedName, withAtoms } from '../../../engine/language/names';
import type { Atom, Relation, Rule, RuleModule, Value } from '../../../engine/language/syntax';
import { atomsOf } from '../../../engine/language/variables';
import { refuse } from '../../../engine/problems';
import { labelOf, packageHolding, type RulePackage } from '../../../facts/files/rule-packages';
import type { FindingRule } from '../../shared/finding';
import { isFindingRule, isModule, isRelation } from './exported';
import { withFindingNames } from './finding-module';

export function checkNamespaces(packages: readonly RulePackage[]): void {
  for (const each of packages) {
    const first = packages.find(({ namespace }) => namespace === each.namespace)!;
    if (first === each && each.namespace !== BUILT_IN) continue;
    refuse(
      `${labelOf(each)} and ${first === each ? 'bgstm itself' : labelOf(first)} would both name their relations ${qualifiedName('NAME', each.namespace)}.`,
      'Load only one, or install one from a copy that has another name in its package.json.',
      { file: `${each.folder}/package.json` },
    );
  }
}

/** Gives a package the relations that it mentions, but for the built-in ones and those that it imports from another. */
export function claimRelations(
  claimant: RulePackage,
  values: readonly unknown[],
  packages: readonly RulePackage[],
  builtIn: ReadonlyMap<string, Relation>,
): void {
  for (const relation of new Set(values.flatMap(mentionedIn))) {
    const stock = builtIn.get(relation.name);
    if (relation.name.includes('.') || (stock && !hides(relation, stock))) continue;
    giveNamespace((packageHolding(packages, relation.location?.file) ?? claimant).namespace, relation);
  }
}

/** Code is loaded without a type check, so anything may be absent. The checks that follow say so. */
function mentionedIn(value: unknown): Relation[] {
  if (isFindingRule(value)) return [value.evidence].flat().flatMap((each) => each?.relation ?? []);
  if (!isModule(value)) return isRelation(value) ? [value] : [];
  const atoms = value.rules.flatMap(({ head, body }) => atomsOf([head, ...body.filter(Boolean)]));
  return [...value.relations, ...atoms.flatMap((atom) => atom?.relation ?? [])];
}

/**
 * The exports of the packages and then of the project, with each package's relations under their qualified names. A
 * package's finding is qualified too where any other has its name, so installing one never renames those that exist.
 */
export function withQualifiedNames(
  packaged: ReadonlyMap<RulePackage, readonly unknown[]>,
  own: readonly unknown[],
  stockFindings: readonly FindingRule[],
): { packaged: unknown[]; own: unknown[] } {
  const ownerOf = new Map<unknown, RulePackage>();
  for (const [each, values] of packaged) {
    for (const value of values.filter((one) => isRelation(one) || isModule(one) || isFindingRule(one))) {
      const { location } = isModule(value) ? (value.rules[0] ?? {}) : value;
      if (!stockFindings.some((rule) => rule === value))
        ownerOf.set(value, packageHolding([...packaged.keys()], location?.file) ?? each);
    }
  }
  const findings = [...new Set([...stockFindings, ...ownerOf.keys(), ...own])].filter(isFindingRule);
  const isContested = (rule: FindingRule) => findings.some((other) => other !== rule && other.name === rule.name);
  const renamedBy = (owner: RulePackage) =>
    new Map<Value, string>(
      findings
        .filter((rule) => ownerOf.get(rule) === owner && isContested(rule))
        .map(({ name }) => [name, qualifiedName(name, owner.namespace)]),
    );
  return {
    packaged: [...ownerOf].map(([value, owner]) => requalified(value, labelOf(owner), renamedBy(owner))),
    own: [...new Set(own)].filter((value) => !ownerOf.has(value)).map((value) => requalified(value)),
  };
}

/** With a label, the value is that package's. Without, it is the project's, and may have imported their relations. */
export function requalified(value: unknown, label?: string, renamed = new Map<Value, string>()): unknown {
  if (isRelation(value)) return label ? moduleOf(label, [], [inNamespace(value)]) : value;
  if (isModule(value)) return requalifiedModule(value, label ? `${label}/` : '', renamed);
  if (!isFindingRule(value) || !Array.isArray(value.evidence)) return value;
  if (!label && mentionedIn(value).every((each) => inNamespace(each) === each)) return value;
  const evidence = value.evidence.map((each) => each?.relation && { ...each, relation: inNamespace(each.relation) });
  const name = renamed.get(value.name) ?? value.name;
  return located({ ...value, name, evidence, ...(label && { package: label }) }, () => value.location);
}

function requalifiedModule(module: RuleModule, prefix: string, renamed: ReadonlyMap<Value, string>): RuleModule {
  if (!prefix && mentionedIn(module).every((each) => inNamespace(each) === each)) return module;
  const change = (atom: Atom) => ({ relation: inNamespace(atom.relation), ...withFindingNames(atom, renamed) });
  const rules = module.rules.map((rule): Rule => {
    const { head, body } = withAtoms(rule, change);
    return located({ name: prefix + rule.name, head, body }, () => rule.location);
  });
  return { ...module, name: prefix + module.name, rules, relations: module.relations.map(inNamespace) };
}
