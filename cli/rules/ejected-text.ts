import { printDeclaration, printLiteral, printRule } from '../../engine/language/printer';
import type { Rule, RuleModule } from '../../engine/language/syntax';
import { startOf } from '../../engine/lint/lint-problem';
import { textOf } from '../../rules/runtime/load/broken-files';
import { findingsOfModule, moduleDigest, REPLACES } from '../../rules/runtime/load/ejections';
import type { Evidence, FindingRule } from '../../rules/shared/finding';
import type { Pack } from '../../rules/shared/pack';

const WIDTH = 100;

/** A stock module and its findings as a `.dl` file. */
export function ejectedText(pack: Pack, module: RuleModule): string {
  const { version } = require('bgstm/package.json') as { version: string };
  const heads = [...new Set(module.rules.map(({ head }) => head.relation))];
  const commented = new Set<string>();
  const commentsOf = (rule: Rule) => {
    const start = startOf(rule);
    const place = `${start?.file}:${start?.line}`;
    if (!start?.line || commented.has(place)) return [];
    commented.add(place);
    return commentsAbove(textOf(start.file).split('\n'), start.line);
  };
  const lines = [
    `// A copy of the stock module ${module.name}, which it replaces. Remove the file from the rules to go back.`,
    `${REPLACES} "${module.name}"(version="${version}", digest="${moduleDigest(pack, module)}")`,
    '',
    '// It derives these built-in relations. To declare one here would hide it from the other modules.',
    ...heads.flatMap((each) => [
      `//   ${printDeclaration(each).slice('.decl '.length)}`,
      `//     ${each.sentence ?? ''}`,
    ]),
    ...module.rules.flatMap((rule) => ['', ...commentsOf(rule), ...ruleLines(rule)]),
    ...findingsOfModule(pack, module).flatMap((rule) => ['', ...findingLines(rule)]),
  ];
  return `${lines.join('\n')}\n`;
}

/** A rule that a loop makes starts a line below the loop, above which its comment stands. */
function commentsAbove(source: readonly string[], line: number): string[] {
  const end = /^\s*\.\.\..*=>\s*\[?$/.test(source[line - 2] ?? '') ? line - 2 : line - 1;
  let start = end;
  while (/^\s*\/\//.test(source[start - 1] ?? '')) start -= 1;
  return source.slice(start, end).map((each) => each.trim());
}

function ruleLines(rule: Rule): string[] {
  const { head, body } = rule;
  if (body.length === 0 || printRule(rule).length <= WIDTH) return [printRule(rule)];
  return [`${printLiteral(head)} :-`, `  ${body.map(printLiteral).join(',\n  ')}.`];
}

function parameters(given: Record<string, string | boolean | undefined>): string[] {
  return Object.entries(given).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${JSON.stringify(value)}`,
  );
}

function findingLines(rule: FindingRule): string[] {
  const { subject, severity, refutes, humanReview, waivable, claim, nextStep } = rule;
  const given = [
    parameters({ subject, severity, refutes, human_review: humanReview, waivable }).join(', '),
    ...parameters({ claim, next_step: nextStep }),
    ...rule.evidence.map(evidenceText),
  ];
  return [`.finding "${rule.name}"(`, `  ${given.join(',\n  ')}`, ')'];
}

function evidenceText({ relation, subject, severity, reason, nextStep, list = [] }: Evidence): string {
  const given = [
    ...parameters({ subject, severity, reason, next_step: nextStep }),
    ...list.map((each) => `list="${each}"`),
  ];
  return `evidence=${relation.name}${given.length === 0 ? '' : `(${given.join(', ')})`}`;
}
