import { basename, dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { rulesByHead } from '../../engine/checks/strata';
import type { BaseType } from '../../engine/language/column-types';
import { hasOwner, plainName, relationIn } from '../../engine/language/names';
import { printDeclaration, printLiteral, printRule } from '../../engine/language/printer';
import type { Literal, Program, Relation, Rule } from '../../engine/language/syntax';
import type { Location } from '../../engine/problems';
import { sortedGroups } from '../../facts/lists';
import { exportedRelations } from '../../rules/packs';
import type { FindingRule } from '../../rules/shared/finding';
import type { Pack } from '../../rules/shared/pack';

export interface Place {
  readonly file?: string;
  readonly line?: number;
}

export interface Dependency {
  readonly relation: string;
  readonly through: 'premise' | 'negation' | 'aggregate';
}

interface RuleEntry extends Place {
  readonly name: string;
  readonly text: string;
  readonly head: string;
  readonly premises: readonly string[];
}

interface ColumnEntry {
  readonly name: string;
  readonly type: string;
  readonly base: BaseType;
  readonly vocabulary?: readonly string[];
}

export interface RelationEntry extends Place {
  readonly name: string;
  readonly module: string;
  readonly input: boolean;
  readonly stable: boolean;
  readonly declaration: string;
  readonly sentence?: string;
  readonly columns: readonly ColumnEntry[];
  readonly rules: readonly RuleEntry[];
  readonly reads: readonly Dependency[];
  readonly read_by: readonly Dependency[];
  /** The finding rules that report its tuples. */
  readonly raises: readonly string[];
}

interface FindingEntry extends Place {
  readonly name: string;
  readonly severity: string;
  readonly claim: string;
  readonly evidence: readonly string[];
}

/** A program as plain data, which is also the JSON of `bgstm rules`. */
export interface Catalogue {
  readonly version: 1;
  readonly pack: string;
  readonly relations: readonly RelationEntry[];
  readonly findings: readonly FindingEntry[];
}

export interface Catalogued {
  readonly pack: Pack;
  readonly program: Program;
  readonly findingRules: readonly FindingRule[];
}

const PACKAGE_ROOT = join(__dirname, '..', '..').replace(/[\\/]dist$/, '');

export function catalogueOf({ pack, program, findingRules }: Catalogued, cwd: string): Catalogue {
  const stable = exportedRelations(pack);
  const byHead = rulesByHead(program);
  const findings = findingRules.map(({ name, severity, claim, evidence, location }) => ({
    name,
    severity,
    claim,
    evidence: [...new Set(evidence.map(({ relation }) => relationIn(program, relation).name))],
    ...placeOf(location, cwd),
  }));
  const readers = new Map([...byHead.keys()].map((name) => [name, [] as Dependency[]]));
  const relations = [...program.relations.values()]
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((relation): RelationEntry => {
      const { name, sentence, columns } = relation;
      const rules = byHead.get(name) ?? [];
      const all = rules.flatMap(({ body }) => readsOf(body, 'premise'));
      const reads = [...new Map(all.map((read) => [`${read.through} ${read.relation}`, read])).values()];
      for (const read of reads) readers.get(read.relation)?.push({ ...read, relation: name });
      return {
        name,
        module: moduleName(relation, rules),
        input: relation.input ?? false,
        stable: (hasOwner(relation) || name !== plainName(name)) && stable.has(plainName(name)),
        declaration: printDeclaration(relation),
        sentence,
        columns: columns.map(({ name, type }) => ({
          name,
          type: type.name,
          base: type.base,
          vocabulary: type.vocabulary,
        })),
        ...placeOf(relation.location, cwd),
        rules: rules.map((rule) => ruleEntry(rule, cwd)),
        reads,
        read_by: readers.get(name) ?? [],
        raises: findings.filter(({ evidence }) => evidence.includes(name)).map((finding) => finding.name),
      };
    });
  return { version: 1, pack: pack.name, relations, findings };
}

export function byModule(relations: readonly RelationEntry[]): [module: string, relations: RelationEntry[]][] {
  return sortedGroups(relations, ({ module }) => module);
}

function ruleEntry(rule: Rule, cwd: string): RuleEntry {
  const { name, head, body, location } = rule;
  return {
    name,
    text: printRule(rule),
    head: printLiteral(head),
    premises: body.map(printLiteral),
    ...placeOf(location, cwd),
  };
}

function readsOf(body: readonly Literal[], through: Dependency['through']): Dependency[] {
  return body.flatMap((literal): Dependency[] => {
    if (literal.kind === 'atom') return [{ relation: literal.relation.name, through }];
    if (literal.kind === 'negation') return [{ relation: literal.atom.relation.name, through: 'negation' }];
    return literal.kind === 'aggregate' ? readsOf(literal.body, 'aggregate') : [];
  });
}

/** The module whose rules stand beside the declaration, else its file, or its folder if the file's name says nothing. */
function moduleName({ location }: Relation, rules: readonly Rule[]): string {
  const beside = rules.find((rule) => rule.location?.file === location?.file);
  if (beside) return beside.name.slice(0, beside.name.lastIndexOf(':'));
  const file = location?.file ?? 'unplaced';
  const { name } = parse(file);
  return (['relations', 'index'].includes(name) && basename(dirname(file))) || name;
}

function placeOf(location: Location | undefined, cwd: string): Place {
  if (!location) return {};
  const { file, line } = location;
  if (!isAbsolute(file)) return { file, line };
  const [nearby, packaged] = [relative(cwd, file), relative(PACKAGE_ROOT, file)];
  const shown = nearby.startsWith('..') && !packaged.startsWith('..') ? join('bgstm', packaged) : nearby;
  return { file: shown.split(sep).join('/'), line };
}
