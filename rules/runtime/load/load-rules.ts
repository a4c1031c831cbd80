import { located } from '../../../engine/language/call-site';
import { qualifiedName, withAtoms } from '../../../engine/language/names';
import type { Program, RuleModule, Value } from '../../../engine/language/syntax';
import { builtIn } from '../../shared/built-in';
import { concernRules } from '../../shared/concerns';
import type { FindingRule } from '../../shared/finding';
import type { Pack } from '../../shared/pack';
import reporting from '../../shared/reporting';
import { checkFindingRules } from './check-finding-rules';
import { isFindingRule, isModule } from './exported';
import { concernsModule, findingModule, withFindingNames } from './finding-module';

export interface LoadedRules {
  /** The user's own modules and those of their findings, not yet linked: `link(modules, stock)` is the program. */
  readonly modules: readonly RuleModule[];
  /** The pack's, then the user's. */
  readonly findingRules: readonly FindingRule[];
  /** The pack's own program. */
  readonly stock: Program;
}

export function stockModules(pack: Pack): RuleModule[] {
  return [...pack.modules, reporting, concernRules(pack), ...modulesOfFindings(pack, pack.findingRules)];
}

function modulesOfFindings(pack: Pack, findingRules: readonly FindingRule[]): RuleModule[] {
  return findingRules.flatMap((rule) => [findingModule(rule), concernsModule(pack, rule)]);
}

/** The build has checked these rules, so a run does not. */
export function stockProgram(pack: Pack): Program {
  return builtIn(stockModules(pack));
}

const ejecting = () => require('./ejections') as typeof import('./ejections');

/** Reads no facts. `imported` are modules and findings that the caller holds already. */
export function loadRules(whole: Pack, ruleFiles: readonly string[], imported: readonly unknown[] = []): LoadedRules {
  const ejections = ruleFiles.length === 0 ? [] : ejecting().ejectionsIn(whole, ruleFiles);
  const ejected = ejections.map(({ module }) => module.name);
  const pack = ejected.length === 0 ? whole : ejecting().packWithout(whole, ejected);
  const plain = stockProgram(pack);
  const wholeStock = pack === whole ? plain : stockProgram(whole);
  const check = (values: readonly unknown[]) => {
    if (values.length === 0) return;
    const { checkAdditions } = require('./additions') as typeof import('./additions');
    checkAdditions(values.filter(isModule), whole, wholeStock, ejections);
  };
  const exported = [...new Set([...userExports(ruleFiles, plain, pack, check), ...imported])];
  check(exported);
  if (ejections.length > 0) exported.push(ejecting().ejectionFacts(ejections));
  const ownFindings = exported.filter(isFindingRule).filter((rule) => !pack.findingRules.includes(rule));
  const stockFindings = stockFindingsBeside(pack, ownFindings);
  const findingRules = [...stockFindings, ...ownFindings];
  // The findings of an ejected module keep their places in reports.
  const placeOf = (rule: FindingRule) => {
    const name = pack.findingRules[stockFindings.indexOf(rule)]?.name;
    const isReplacement = !pack.findingRules.some((each) => each.name === rule.name);
    const at = whole.findingRules.findIndex((each) => each.name === (name ?? (isReplacement && rule.name)));
    return at < 0 ? whole.findingRules.length : at;
  };
  if (ejections.length > 0) findingRules.sort((a, b) => placeOf(a) - placeOf(b));
  checkFindingRules(findingRules);
  const isRenamed = stockFindings.some((rule) => !pack.findingRules.includes(rule));
  const stock = isRenamed ? withFindings(pack, stockFindings) : plain;
  return { modules: [...exported.filter(isModule), ...modulesOfFindings(pack, ownFindings)], findingRules, stock };
}

/** A user's finding keeps its name, and so its waivers and overrides. The pack's takes the qualified one. */
export function stockFindingsBeside({ findingRules }: Pack, own: readonly FindingRule[]): FindingRule[] {
  return findingRules.map((rule) =>
    own.some(({ name }) => name === rule.name)
      ? located({ ...rule, name: qualifiedName(rule.name) }, () => rule.location)
      : rule,
  );
}

/** The pack's program with its findings renamed, also where a rule names one in a column `rule`. */
function withFindings(pack: Pack, findingRules: readonly FindingRule[]): Program {
  const names = new Map<Value, string>(pack.findingRules.map(({ name }, at) => [name, findingRules[at].name]));
  const { relations, rules } = stockProgram({ ...pack, findingRules });
  return { relations, rules: rules.map((rule) => withAtoms(rule, (atom) => withFindingNames(atom, names))) };
}

function userExports(
  files: readonly string[],
  stock: Program,
  pack: Pack,
  check: (values: readonly unknown[]) => void,
): unknown[] {
  if (files.length === 0) return [];
  const { loadUserModules } = require('./load-modules') as typeof import('./load-modules');
  return loadUserModules(files, stock.relations, pack.findingRules, check);
}
