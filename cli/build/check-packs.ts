import { link, linkTrusted } from '../../engine/checks/link';
import { printRule } from '../../engine/language/printer';
import type { Rule, RuleModule } from '../../engine/language/syntax';
import { InputError, refuse } from '../../engine/problems';
import { PACK_NAMES, packNamed } from '../../rules/packs';
import { stockModules } from '../../rules/runtime/load/load-rules';
import { print } from '../io';
import { problemLines } from '../text/problems';
import { terminalOf } from '../text/terminal';

/** A step of the build: the engine's checks on our own rules, so that no run repeats them. */
export function checkPacks(): void {
  try {
    for (const name of PACK_NAMES) requireTrustworthy(stockModules(packNamed(name)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(process.stderr, problemLines(error.problems, process.cwd(), terminalOf(process.stderr, process.env)));
    process.exit(1);
  }
}

export function requireTrustworthy(modules: readonly RuleModule[]): void {
  const shape = ({ name, head, body }: Rule) =>
    JSON.stringify([name, head, body], (key, value) => (key === 'relation' ? value.name : value));
  const checked = link(modules).rules;
  const rewritten = linkTrusted(modules).rules.find((rule, at) => shape(rule) !== shape(checked[at]));
  if (!rewritten) return;
  refuse(
    `A pack's rule can't share its name or write an instant as text: ${printRule(rewritten)}`,
    'Give each module a name of its own, and write an instant as Date.parse("…").',
    rewritten.location,
  );
}
