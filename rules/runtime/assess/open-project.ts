import { resolve } from 'node:path';
import { link } from '../../../engine/checks/link';
import type { EvaluationOptions } from '../../../engine/evaluation/options';
import { evaluate } from '../../../engine/model';
import { refuse } from '../../../engine/problems';
import type { LoadedFacts, LoadOptions } from '../../../facts/loaded-facts';
import { findPack } from '../own-pack/find-pack';
import type { Evaluation, Pack } from '../../shared/pack';
import { loadRules } from '../load/load-rules';
import { addParameters, withoutDefaults } from '../load/policy-parameters';
import type { WhatIf } from '../what-if/read-assumptions';
import { checkOverrides } from './overrides';

export interface ProjectOptions extends LoadOptions, EvaluationOptions, WhatIf {
  /** A project file or its folder. Without it, the project is looked for from `cwd` upward. */
  readonly project?: string;
  /** The folder that `project`, `records` and `rules` are relative to. */
  readonly cwd?: string;
  /** The name of one of ours, by default `spine`, or the path of your own. */
  readonly pack?: string;
  /** Rule modules, `.ts` or `.dl`, to load after those that the project lists. */
  readonly rules?: readonly string[];
  /** With `datalogui`, every relation is derived on that back end too, and any difference is an error. */
  readonly engine?: 'native' | 'datalogui';
  /** Called when the facts and rules are read, and nothing is derived yet. */
  readonly onLoaded?: () => void;
}

export function openProject(options: ProjectOptions = {}): Evaluation {
  const { project, cwd = process.cwd(), candidate, since, release, base, asOf, maxRounds, maxTuples, onPass } = options;
  const records = typeof options.records === 'string' ? resolve(cwd, options.records) : options.records;
  const pack = findPack(options.pack, cwd);
  const given = { candidate, since, release, base, asOf, records };
  refuseUnusedOptions(pack, given);
  let loaded = pack.load(pack.find(project, cwd), given);
  if (options.rules?.length) {
    const { withNamedRuleFiles } = require('../load/named-rule-files') as typeof import('../load/named-rule-files');
    loaded = { ...loaded, ruleFiles: withNamedRuleFiles(loaded.ruleFiles, options.rules, cwd) };
  }
  return readyToAsk(evaluatePack(pack, loaded, { maxRounds, maxTuples, onPass }, options.assume), options);
}

/** With the assumptions made, and checked as the options ask. */
export function readyToAsk(actual: Evaluation, options: ProjectOptions): Evaluation {
  let evaluation = actual;
  if (options.assume?.length || options.without?.length) {
    evaluation = (require('../what-if/assuming') as typeof import('../what-if/assuming')).assuming(evaluation, options);
  }
  checkOverrides(evaluation);
  options.onLoaded?.();
  if (options.engine === 'datalogui') {
    const { crossCheck } =
      require('../../../engine/datalogui/cross-check') as typeof import('../../../engine/datalogui/cross-check');
    crossCheck(evaluation.model);
  }
  return evaluation;
}

function refuseUnusedOptions({ name, loadOptions }: Pack, given: LoadOptions): void {
  const [unused] =
    Object.entries(given).find(([key, value]) => value && !loadOptions.some((each) => each === key)) ?? [];
  if (unused === undefined) return;
  refuse(`The pack ${name} has no use for ${flagOf(unused)}.`, 'Leave it out.');
}

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function evaluatePack(
  pack: Pack,
  read: LoadedFacts,
  options?: EvaluationOptions,
  assume?: WhatIf['assume'],
): Evaluation {
  const { modules: written, findingRules, stock } = loadRules(pack, read.ruleFiles);
  const modules = withoutDefaults(written, read);
  const program = modules.length === 0 ? stock : link(modules, stock);
  let loaded = { ...read, facts: read.facts.forkFor(program) };
  addParameters(loaded, program);
  if (modules.length > 0 || read.dataSources?.length) {
    const { withInputs } = require('../load/fill-inputs') as typeof import('../load/fill-inputs');
    loaded = withInputs(loaded, { modules, stock, program }, assume);
  }
  return { pack, loaded, findingRules, model: evaluate(program, loaded.facts, options) };
}
