import { linkTrusted } from '../../../engine/checks/link';
import type { Program, RuleModule } from '../../../engine/language/syntax';
import type { FindingRule } from '../../shared/finding';
import type { Pack } from '../../shared/pack';
import reporting from '../../shared/reporting';
import { checkFindingRules } from './check-finding-rules';
import { findingModule } from './finding-module';

export interface LoadedRules {
  /** The user's own modules and those of their findings, not yet linked: `link(modules, stock)` is the program. */
  readonly modules: readonly RuleModule[];
  /** The pack's, then the user's. */
  readonly findingRules: readonly FindingRule[];
  /** The pack's own program. */
  readonly stock: Program;
}

export function stockModules(pack: Pack): RuleModule[] {
  return [...pack.modules, reporting, ...pack.findingRules.map(findingModule)];
}

/** The build has checked these rules, so a run does not. */
export function stockProgram(pack: Pack): Program {
  return linkTrusted(stockModules(pack));
}

/** Reads no facts. */
export function loadRules(pack: Pack, ruleFiles: readonly string[]): LoadedRules {
  const stock = stockProgram(pack);
  const exported = [...new Set(userExports(ruleFiles, stock))];
  const ownFindings = exported.filter(isFindingRule).filter((rule) => !pack.findingRules.includes(rule));
  const findingRules = [...pack.findingRules, ...ownFindings];
  checkFindingRules(findingRules);
  return { modules: [...exported.filter(isModule), ...ownFindings.map(findingModule)], findingRules, stock };
}

function userExports(files: readonly string[], stock: Program): unknown[] {
  if (files.length === 0) return [];
  const { loadUserModules } = require('./load-modules') as typeof import('./load-modules');
  return loadUserModules(files, stock.relations).flat();
}

const hasKind = (value: unknown, kind: string) =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === kind;
const isModule = (value: unknown): value is RuleModule => hasKind(value, 'module');
const isFindingRule = (value: unknown): value is FindingRule => hasKind(value, 'finding');
