import { linkTrusted } from '../../engine/checks/link';
import { BUILT_IN, giveOwner } from '../../engine/language/names';
import type { Program, RuleModule } from '../../engine/language/syntax';

/** Links modules of ours, whose relations from now on give up their plain names to a user's. */
export function builtIn(modules: readonly RuleModule[]): Program {
  const program = linkTrusted(modules);
  giveOwner(BUILT_IN, program.relations.values());
  return program;
}
