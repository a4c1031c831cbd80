import { createHash } from 'node:crypto';
import { located } from '../../../engine/language/call-site';
import { moduleOf } from '../../../engine/language/modules';
import { printDeclaration, printRule } from '../../../engine/language/printer';
import type { Relation, Rule, RuleModule } from '../../../engine/language/syntax';
import { atomsOf } from '../../../engine/language/variables';
import { didYouMean, refuse, type Location } from '../../../engine/problems';
import type { FindingRule } from '../../shared/finding';
import type { Pack } from '../../shared/pack';
import { ejectedModule } from '../../shared/relations';
import reporting from '../../shared/reporting';
import { textOf } from './broken-files';
import { findingModule } from './finding-module';

export const REPLACES = '.replaces';

/** A stock module that a file of the project replaces. */
export interface Ejection {
  readonly module: RuleModule;
  readonly location: Location;
}

export function ejectableModules({ modules, fixedModules }: Pack): RuleModule[] {
  return fixedModules ? modules.filter(({ name, rules }) => rules.length > 0 && !fixedModules.includes(name)) : [];
}

export function moduleToEject(pack: Pack, name: string, location?: Location): RuleModule {
  const modules = ejectableModules(pack);
  const found = modules.find((each) => each.name === name);
  if (found) return found;
  const instead = 'Declare a finding of your own to affect the verdict.';
  if (!pack.fixedModules) {
    refuse(
      `The pack ${pack.name} has no verdict for a pass on changed rules, so no module of it can be ejected.`,
      instead,
      location,
    );
  }
  if ([reporting.name, ...pack.fixedModules].includes(name)) {
    refuse(
      `The module ${name} can't be ejected: with it, changed rules could give the best verdict.`,
      instead,
      location,
    );
  }
  const names = modules.map((each) => each.name);
  const remedy = didYouMean(name, names, `The modules are ${names.toSorted().join(', ')}.`);
  return refuse(`This release of the pack ${pack.name} has no module ${name} to eject.`, remedy, location);
}

/** A finding goes with the first module that derives its first evidence. */
export function findingsOfModule({ modules, findingRules }: Pack, module: RuleModule): FindingRule[] {
  const deriving = (relation: Relation) =>
    modules.find(({ rules }) => rules.some(({ head }) => head.relation === relation));
  return findingRules.filter(({ evidence }) => deriving(evidence[0].relation) === module);
}

function rulesOfModule(pack: Pack, module: RuleModule): Rule[] {
  return [module, ...findingsOfModule(pack, module).map(findingModule)].flatMap((each) => each.rules);
}

function relationsOfModule(pack: Pack, module: RuleModule): Relation[] {
  const atoms = rulesOfModule(pack, module).flatMap(({ head, body }) => atomsOf([head, ...body]));
  return [...new Set([...module.relations, ...atoms.map(({ relation }) => relation)])];
}

/** It changes with what the module means, and not with its wording. */
export function moduleDigest(pack: Pack, module: RuleModule): string {
  const declarations = relationsOfModule(pack, module).map(printDeclaration);
  const lines = [...declarations, ...rulesOfModule(pack, module).map(printRule)];
  return createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12);
}

/** Read before the rules, which in a copy from another release may name relations that are gone. */
export function ejectionsIn(pack: Pack, files: readonly string[]): Ejection[] {
  const ejections: Ejection[] = [];
  for (const file of files.filter((each) => each.endsWith('.dl') && textOf(each).includes(REPLACES))) {
    const { salvageProgram } =
      require('../../../engine/lint/salvage-program') as typeof import('../../../engine/lint/salvage-program');
    const { annotations } = salvageProgram(textOf(file), { file, known: new Map() });
    for (const { name, location, parameters } of annotations.filter(({ directive }) => directive === REPLACES)) {
      const given = (key: string) => parameters.find((each) => each.name === key)?.value.name;
      const from = `This copy of ${name} is from bgstm ${given('version') ?? 'of an unknown version'}`;
      if (!pack.modules.some((each) => each.name === name)) {
        const remedy =
          'Take the file out of the rules, and carry your edits over to a module that "bgstm rules --eject" copies.';
        refuse(`${from}, and the pack ${pack.name} now has no such module.`, remedy, location);
      }
      const module = moduleToEject(pack, name, location);
      if (ejections.some((each) => each.module === module)) {
        refuse(`The module ${name} is replaced twice.`, 'Keep one copy.', location);
      }
      const digest = moduleDigest(pack, module);
      if (given('digest') !== digest) {
        const remedy = `Rename the file to end in .old, run "bgstm rules --eject ${name}" and carry your edits over. To keep it as it is, write digest="${digest}".`;
        refuse(`${from}, and the stock module has changed since.`, remedy, location);
      }
      ejections.push({ module, location });
    }
  }
  return ejections;
}

/** The pack less the rules and findings of some modules. Their relations stay, as other modules and reports read them. */
export function packWithout(pack: Pack, names: readonly string[]): Pack {
  const gone = pack.modules.filter(({ name }) => names.includes(name));
  const findings = gone.flatMap((module) => findingsOfModule(pack, module));
  return {
    ...pack,
    modules: pack.modules.map((each) =>
      gone.includes(each) ? moduleOf(each.name, [], relationsOfModule(pack, each)) : each,
    ),
    findingRules: pack.findingRules.filter((rule) => !findings.includes(rule)),
  };
}

/** The facts from which the verdict and the reports know. No edit of a copy can take them away. */
export function ejectionFacts(ejections: readonly Ejection[]): RuleModule {
  const facts = ejections.map(({ module, location }) =>
    located({ head: ejectedModule(module.name), body: [] }, () => location),
  );
  return moduleOf('replaces', facts);
}
