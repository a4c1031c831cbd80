import { dirname } from 'node:path';
import type { LintProblem } from '../../engine/lint/lint-problem';
import { refuse } from '../../engine/problems';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { lintFiles, lintPack, type LintResult } from '../../rules/runtime/lint/lint-rules';
import { refusals } from '../../rules/runtime/lint/read-modules';
import { loadRules } from '../../rules/runtime/load/load-rules';
import { withNamedRuleFiles } from '../../rules/runtime/load/named-rule-files';
import { isOwnPack } from '../../rules/shared/own-pack';
import type { Pack } from '../../rules/shared/pack';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { RULE_FLAGS } from '../flags/project-flags';
import { print } from '../io';
import { timeWarnings } from '../rules/time-warnings';
import { counted } from '../text/layout';
import { problemLines, shownFile } from '../text/problems';
import { safeJson } from '../text/safe-text';
import { withSourceLines } from '../text/source-line';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: {
    files: { type: 'string', array: true, describe: "The .ts and .dl files to check; by default the project's rules" },
  },
  flags: {
    format: formatFlag(['text', 'json']),
    ...RULE_FLAGS,
    stock: { type: 'boolean', describe: "Check the pack's own rules" },
  },
  examples: [
    ['bgstm lint', "Check the project's rule modules"],
    ['bgstm lint paths.dl --format json', 'Check one file, for another tool to read'],
  ],
  epilogue: 'Exits with 0 when the rules are clean, 1 when there are problems, and 3 on bad usage.',
  run({ files = [], rules = [], format, project, pack: name, stock }, io) {
    if (stock && files.length + rules.length > 0)
      refuse("--stock checks only the pack's rules.", 'Leave out --stock or the files.');
    if (stock && project) refuse("--stock checks only the pack's rules.", 'Leave out --stock or --project.');
    const pack = findPack(name, io.cwd);
    if (stock && isOwnPack(pack.name)) refuse('A pack of your own has no stock rules.', 'Leave out --stock.');
    const result = stock
      ? lintPack(pack)
      : lintProject(pack, withNamedRuleFiles([], [...rules, ...files], io.cwd), project, io.cwd);
    const { problems } = result;
    // Only a check knows whether a time is given, so this is no problem of the rules.
    if (!stock && problems.length === 0) {
      refusals('load', () => {
        const own = loadRules(pack, result.files).modules.flatMap((module) => module.rules);
        print(io.stderr, timeWarnings(own, io.cwd));
      });
    }
    if (format === 'json') {
      const shown = result.files.map((file) => shownFile(file, io.cwd));
      print(io.stdout, [safeJson({ files: shown, problems: problems.map((each) => asJson(each, io.cwd)) })]);
    } else if (problems.length > 0) {
      print(io.stdout, problemLines(problems, io.cwd, terminalOf(io.stdout, io.env), Infinity));
    } else {
      const { length } = result.files;
      print(io.stdout, [
        length > 0 ? `No problems in ${counted(length, 'file')}.` : 'The project has no rule modules.',
      ]);
    }
    return problems.length > 0 ? EXIT.refuted : EXIT.holds;
  },
});

function lintProject(pack: Pack, named: readonly string[], project: string | undefined, cwd: string): LintResult {
  let listed: string[] = [];
  const readProject = () => (listed = ruleFilesOf(pack, pack.find(project, cwd)));
  // Files that are named need no project.
  if (named.length > 0 && project === undefined) refusals('load', readProject);
  else readProject();
  return lintFiles(pack, named.length > 0 ? named : listed, listed);
}

function ruleFilesOf(pack: Pack, path: string): string[] {
  const folder = () => dirname(path);
  return withSourceLines(folder, () => pack.ruleFiles?.(path) ?? []);
}

function asJson({ check, message, remedy, location }: LintProblem, cwd: string): object {
  const { file, line, column, text } = location ?? {};
  return { check, file: file && shownFile(file, cwd), line, column, source: text, message, remedy };
}
