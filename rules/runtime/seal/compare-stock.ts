import { link } from '../../../engine/checks/link';
import { isPackaged, plainName } from '../../../engine/language/names';
import { labelOf, packageInName, readPackage } from '../../../facts/files/rule-packages';
import { POLICY_NAMES, policyManifest } from '../../../facts/policies';
import { DEFAULT_PACK } from '../../packs';
import { isOwnPack } from '../../shared/own-pack';
import type { Pack } from '../../shared/pack';
import { loadRules, stockProgram } from '../load/load-rules';
import type { Discrepancy, Named, SealedFinding, SealedRelation, SealedRules } from './bundle';
import { digestOf } from './digests';
import { canonicalJson } from './json-text';
import RELEASED_RULES from './released-rules.json';
import { isHidden, sealRules, type Definitions } from './sealed-rules';

export interface StockComparison {
  readonly pack: string;
  /** Whether this release has the pack, and every definition of it is sealed as this release has it, and no more. */
  readonly stock: boolean;
  readonly known_pack: boolean;
  /** Whether they are the stock rules of this release or of an earlier one. */
  readonly released: boolean;
  /** The version of bgstm that the bundle names. Nothing rests on it, as anyone can write one. */
  readonly sealed_with: string | null;
  readonly changed: readonly { readonly name: string; readonly sealed: string; readonly stock: string }[];
  /** In this release's pack, and not in the bundle. */
  readonly missing: readonly string[];
  /** Sealed as stock, and not in this release's pack. */
  readonly added: readonly string[];
  /** The stock modules that the project replaces. Absent if there is none. */
  readonly ejected?: readonly string[];
  /** The shipped policies that are sealed as this release has them. Absent if there is none. */
  readonly policies?: readonly string[];
  /** The project's own. */
  readonly own: readonly { readonly name: string; readonly sealed: string }[];
}

interface Meaning extends Named {
  readonly text: string;
}

/** Compares what the definitions mean. Their sentences may differ. `filled` are the relations with sealed facts. */
export function compareStock(
  rules: SealedRules,
  pack: Pack | undefined,
  filled: ReadonlySet<string> = new Set(),
): StockComparison {
  const { modules: ejected = [], clauses = [], findings = [] } = rules.replaced ?? {};
  // No project can replace these, so a bundle that says so lacks them.
  const replaced = clauses.filter(({ name }) => !/^(verdict|reporting):/.test(name));
  const sealed = [
    ...meaningsOf({ relations: [], clauses: replaced, findings }, rules.verdicts).slice(0, -1),
    ...meaningsOf(asReleased(rules), rules.verdicts),
  ];
  const unmatched = new Map((pack ? stockMeanings(pack) : []).map(({ name, text }) => [name, text]));
  const changed: StockComparison['changed'][number][] = [];
  const policies =
    pack?.name === DEFAULT_PACK ? shippedPolicies(rules, sealed, pack, filled) : new Map<string, Meaning[]>();
  const shipped = new Set([...policies.values()].flat());
  const own: StockComparison['own'][number][] = [];
  const added: string[] = [];
  for (const { name, text, own: isOwn } of sealed.filter((each) => !shipped.has(each))) {
    const stock = unmatched.get(name);
    unmatched.delete(name);
    if (stock !== undefined && stock !== text) changed.push({ name, sealed: text, stock });
    if (stock !== text && isOwn) own.push({ name, sealed: text });
    else if (stock === undefined && pack) added.push(name);
  }
  const missing = [...unmatched.keys()];
  const stock = !!pack && changed.length + missing.length + added.length === 0;
  const digest = digestOfStock(sealed);
  const released = stock || RELEASED_RULES.some((each) => each.pack === rules.pack && each.digest === digest);
  const provenance = {
    stock: stock && ejected.length === 0,
    known_pack: !!pack,
    released,
    sealed_with: rules.sealed_with ?? null,
  };
  const listed = {
    ...(ejected.length > 0 && { ejected }),
    ...(policies.size > 0 && { policies: [...policies.keys()] }),
  };
  return { pack: rules.pack, ...provenance, changed, missing, added, own, ...listed };
}

/** What the bundle has of each policy that it has whole and unchanged. Any package may take a policy's name. */
function shippedPolicies(
  { clauses }: Definitions,
  sealed: readonly Meaning[],
  pack: Pack,
  filled: ReadonlySet<string>,
): Map<string, Meaning[]> {
  const labels = new Set(clauses.map(({ name }) => packageInName(name)));
  const named = POLICY_NAMES.filter((policy) => labels.has(labelOf(readPackage(policyManifest(policy)))));
  const ofStock = new Set(named.length > 0 ? stockMeanings(pack).map(({ name }) => name) : []);
  const keyOf = ({ name, text }: Meaning) => canonicalJson([name, text]);
  const own = new Map(sealed.filter((each) => each.own).map((each) => [keyOf(each), each]));
  return new Map(
    named.flatMap((policy) => {
      const { modules, findingRules, stock } = loadRules(pack, [policyManifest(policy)]);
      const program = link(modules, stock);
      // A parameter that the project gives is sealed as an input, without the fact that is its default.
      const replaced = program.rules.filter(
        ({ head: { relation }, body }) => body.length === 0 && isPackaged(relation) && filled.has(relation.name),
      );
      const given = new Set(replaced.map(({ head }) => head.relation.name));
      const definitions = sealRules(
        { ...program, rules: program.rules.filter((rule) => !replaced.includes(rule)) },
        findingRules,
      );
      const relations = definitions.relations.map((each) => (given.has(each.name) ? { ...each, input: true } : each));
      const ours = meaningsOf({ ...definitions, relations }, {}).filter(({ name }) => !ofStock.has(name));
      const found = ours.flatMap((each) => own.get(keyOf(each)) ?? []);
      return found.length === ours.length ? [[policy, found] as const] : [];
    }),
  );
}

/** What released-rules.json holds of a pack, by which an old bundle is told from one whose rules were changed. */
export function stockDigest(pack: Pack): string {
  return digestOfStock(stockMeanings(pack));
}

/** Rules that no release had fail whatever is asked. */
export function stockProblems(comparison: StockComparison, requireStock: boolean): Discrepancy[] {
  const { pack, known_pack: isKnown, released, sealed_with: version, changed, missing, added } = comparison;
  if (isOwnPack(pack)) {
    return requireStock ? [{ kind: 'stock', message: `The pack ${pack} is a user's own, and no stock pack.` }] : [];
  }
  if (released && !requireStock) return [];
  const unreleased =
    'The rules that are sealed as stock are not those of this release or of an earlier one: they were changed, ' +
    `or a later release sealed them.${version === null ? '' : ` The bundle names bgstm ${version}.`}`;
  return [
    ...(released ? [] : [unreleased]),
    ...(isKnown ? [] : [`This release has no pack ${pack}.`]),
    ...(comparison.ejected ?? []).map((name) => `The project replaces the stock module ${name}.`),
    ...changed.map(({ name }) => `"${name}" differs from the stock one.`),
    ...added.map((name) => `"${name}" is sealed as stock, but this release does not have it.`),
    ...missing.map((name) => `"${name}" is stock, but the bundle does not have it.`),
  ].map((message) => ({ kind: 'stock', message }));
}

/** An own rule can change the verdict as much as a changed one, and any rule can be sealed as own. */
export function ownProblems({ own }: StockComparison): Discrepancy[] {
  return own.map(({ name }) => ({
    kind: 'stock',
    message: `"${name}" is the project's own, which needs --allow-own-rules.`,
  }));
}

const TEXT_OR_RELATION = /"((?:[^"\\]|\\.)*)"|[\w?.]+(?=\()/g;

/** The stock definitions under the names that they have when a project takes none. */
function asReleased({ relations, clauses, findings }: Definitions): Definitions {
  const [ownRelations, ownFindings] = [relations.filter(({ own }) => own), findings.filter(({ own }) => own)];
  const finding = (name: string) => (isHidden(name, ownFindings) ? plainName(name) : name);
  const relation = (name: string) => {
    if (isHidden(name, ownRelations)) return plainName(name);
    // A stock rule that reads the project's relation must not pass for one that reads the stock relation.
    return ownRelations.some((each) => each.name === name) ? `own.${name}` : name;
  };
  const ofStock = <Item extends Named>(items: readonly Item[], change: (item: Item) => Partial<Item>) =>
    items.map((item) => (item.own ? item : { ...item, ...change(item) }));
  return {
    relations: ofStock(relations, ({ name }) => ({ name: relation(name) })),
    clauses: ofStock(clauses, ({ name, datalog }) => ({
      name: name.replace(/^[^:]*/, finding),
      datalog: datalog.replace(TEXT_OR_RELATION, (word, text?: string) =>
        text === undefined ? relation(word) : `"${finding(text)}"`,
      ),
    })),
    findings: ofStock(findings, ({ name, evidence }) => ({
      name: finding(name),
      evidence: evidence.map((each) => ({ ...each, relation: relation(each.relation) })),
    })),
  };
}

function stockMeanings(pack: Pack): Meaning[] {
  return meaningsOf(sealRules(stockProgram(pack), pack.findingRules), Object.fromEntries(pack.verdicts));
}

/** The digests of past releases rest on this, and so on the texts below: neither can change. */
function digestOfStock(meanings: readonly Meaning[]): string {
  return digestOf(meanings.flatMap(({ name, text, own }) => (own ? [] : [canonicalJson([name, text])])).sort());
}

function meaningsOf({ clauses, findings, relations }: Definitions, verdicts: SealedRules['verdicts']): Meaning[] {
  return [
    ...clauses.map(({ name, own, datalog }) => ({ name: `rule ${name}`, own, text: datalog })),
    ...findings.map((each) => ({ name: `finding ${each.name}`, own: each.own, text: findingText(each) })),
    ...relations.map((each) => ({ name: `relation ${each.name}`, own: each.own, text: relationText(each) })),
    { name: 'verdicts', text: canonicalJson(verdicts) },
  ];
}

function findingText({ subject, severity, refutes, humanReview, waivable, evidence }: SealedFinding): string {
  const traits = [refutes && 'refutes', humanReview && 'needs review', waivable === false && 'not waivable'];
  const from = evidence.map((each) => `${each.relation} by ${each.subject ?? subject} (${each.severity ?? severity})`);
  return `${[severity, ...traits.filter(Boolean)].join(', ')}, from ${from.join(', ')}`;
}

function relationText({ name, columns, input }: SealedRelation): string {
  const declared = columns.map((column) => `${column.name}: ${column.base}`).join(', ');
  return `.decl ${name}(${declared})${input ? ' input' : ''}`;
}
