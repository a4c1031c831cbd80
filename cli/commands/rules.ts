import { dirname } from 'node:path';
import { link } from '../../engine/checks/link';
import { InputError, refuse } from '../../engine/problems';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { loadRules } from '../../rules/runtime/load/load-rules';
import { withNamedRuleFiles } from '../../rules/runtime/load/named-rule-files';
import { isOwnPack } from '../../rules/shared/own-pack';
import type { Pack } from '../../rules/shared/pack';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { RULE_FLAGS } from '../flags/project-flags';
import { print, type Io } from '../io';
import { catalogueOf, type Catalogued } from '../rules/catalogue';
import { RULES_FORMATS, rulesLines } from '../rules/rules-lines';
import { safeText } from '../text/safe-text';
import { withSourceLines } from '../text/source-line';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: { relation: { type: 'string', describe: 'A relation, or the name of a finding rule' } },
  flags: {
    graph: { type: 'boolean', describe: 'Draw the dependencies: a tree in a terminal, Graphviz dot elsewhere' },
    format: { choices: RULES_FORMATS, describe: 'Form of the output' },
    eject: { type: 'string', describe: 'Copy this stock module into the project, to replace ours' },
    ...RULE_FLAGS,
    stock: { type: 'boolean', describe: "Leave out the project's own rules" },
  },
  examples: [
    ['bgstm rules', 'List every relation'],
    ['bgstm rules stale', 'Show its rules, and what reads it'],
    ['bgstm rules stale --graph', 'Draw what it depends on'],
    ['bgstm rules --eject freshness', 'Copy a stock module, to edit it'],
  ],
  run({ relation: name, graph, format, project, pack: packName, rules = [], stock, eject: module }, io) {
    if (stock && project) refuse("--stock shows only the pack's rules.", 'Leave out --stock or --project.');
    if (stock && rules.length > 0) refuse("--stock shows only the pack's rules.", 'Leave out --stock or --rules.');
    const pack = findPack(packName, io.cwd);
    if (module !== undefined) {
      if (name !== undefined || graph || format || stock || rules.length > 0) {
        refuse('--eject only copies a module.', 'Give it no relation, and no flag but --project and --pack.');
      }
      if (isOwnPack(pack.name)) refuse('A pack of your own has no stock module.', 'Edit its files instead.');
      const { eject } = require('../rules/eject') as typeof import('../rules/eject');
      print(
        io.stdout,
        eject(pack, module, pack.find(project, io.cwd), io.cwd).map((line) => safeText(line)),
      );
      return EXIT.holds;
    }
    const path = stock ? undefined : findProject(pack, project, io);
    const catalogue = catalogueOf(rulesOf(pack, path, rules, io.cwd), io.cwd);
    print(io.stdout, rulesLines(catalogue, { name, graph, format }, terminalOf(io.stdout, io.env)));
    return EXIT.holds;
  },
});

function findProject(pack: Pack, project: string | undefined, io: Io): string | undefined {
  try {
    return pack.find(project, io.cwd);
  } catch (error) {
    if (project !== undefined || !(error instanceof InputError)) throw error;
    print(io.stderr, [`note: ${safeText(error.problems[0].message)} Only the pack's rules are shown.`]);
    return undefined;
  }
}

function rulesOf(pack: Pack, path: string | undefined, named: readonly string[], cwd: string): Catalogued {
  const folder = () => (path ? dirname(path) : cwd);
  return withSourceLines(folder, () => {
    const files = withNamedRuleFiles((path && pack.ruleFiles?.(path)) || [], named, cwd);
    const { modules, findingRules, stock } = loadRules(pack, files);
    return { pack, findingRules, program: link(modules, stock) };
  });
}
