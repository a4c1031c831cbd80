import { resolve } from 'node:path';
import { link } from '../engine/checks/link';
import { evaluate } from '../engine/evaluation/model';
import type { EvaluationOptions } from '../engine/evaluation/options';
import type { Program, RuleModule } from '../engine/language/syntax';
import type { LoadedFacts, LoadOptions } from '../facts/loaded-facts';
import { checkFindingRules } from './findings/check-finding-rules';
import type { FindingRule } from './findings/finding';
import { findingModule } from './findings/finding-module';
import standing from './findings/standing';
import type { Evaluation, Pack } from './pack';
import { packNamed } from './packs';

export interface ProjectOptions extends LoadOptions, EvaluationOptions {
  /** A project file or its folder. Without it, the project is looked for from `cwd` upward. */
  readonly project?: string;
  /** The folder that `project` and `records` are relative to. */
  readonly cwd?: string;
  /** Defaults to `spine`. */
  readonly pack?: string;
  /** With `datalogui`, every relation is derived on that back end too, and any difference is an error. */
  readonly engine?: 'native' | 'datalogui';
  /** Called when the facts and rules are read, and nothing is derived yet. */
  readonly onLoaded?: () => void;
}

export function openProject(options: ProjectOptions = {}): Evaluation {
  const { project, cwd = process.cwd(), candidate, asOf, engine, maxRounds, maxTuples, onPass } = options;
  const records = typeof options.records === 'string' ? resolve(cwd, options.records) : options.records;
  const pack = packNamed(options.pack);
  const loaded = pack.load(pack.find(project, cwd), { candidate, asOf, records });
  const evaluation = evaluatePack(pack, loaded, { maxRounds, maxTuples, onPass });
  options.onLoaded?.();
  if (engine === 'datalogui') {
    const { crossCheck } =
      require('../engine/datalogui/cross-check') as typeof import('../engine/datalogui/cross-check');
    crossCheck(evaluation.model);
  }
  return evaluation;
}

export function evaluatePack(pack: Pack, loaded: LoadedFacts, options?: EvaluationOptions): Evaluation {
  const stock = link([...pack.modules, standing, ...pack.findingRules.map(findingModule)]);
  const exported = [...new Set(userExports(loaded.ruleFiles, stock))];
  const ownFindings = exported.filter(isFindingRule).filter((rule) => !pack.findingRules.includes(rule));
  const findingRules = [...pack.findingRules, ...ownFindings];
  checkFindingRules(findingRules);
  const own = [...exported.filter(isModule), ...ownFindings.map(findingModule)];
  const program = own.length === 0 ? stock : link(own, stock);
  return { pack, loaded, findingRules, model: evaluate(program, loaded.facts, options) };
}

function userExports(files: readonly string[], stock: Program): unknown[] {
  if (files.length === 0) return [];
  const { loadUserModules } = require('./loading/load-modules') as typeof import('./loading/load-modules');
  return loadUserModules(files, stock.relations).flat();
}

const hasKind = (value: unknown, kind: string) =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === kind;
const isModule = (value: unknown): value is RuleModule => hasKind(value, 'module');
const isFindingRule = (value: unknown): value is FindingRule => hasKind(value, 'finding');
