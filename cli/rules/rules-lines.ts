import { qualifiedName } from '../../engine/language/names';
import { didYouMean, refuse } from '../../engine/problems';
import type { Lines } from '../io';
import { safeJson } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Catalogue, RelationEntry } from './catalogue';
import { dotLines, treeLines } from './graph';
import { detailPage, referencePage } from './markdown';
import { detailLines, listLines } from './text';

export const RULES_FORMATS = ['text', 'json', 'markdown', 'dot'] as const;

interface View {
  readonly name?: string;
  readonly graph?: boolean;
  readonly format?: (typeof RULES_FORMATS)[number];
}

export function rulesLines(catalogue: Catalogue, view: View, terminal: Terminal): Lines {
  const { name, graph, format = graph && !terminal.interactive ? 'dot' : 'text' } = view;
  const part = name === undefined ? undefined : select(catalogue, name);
  const reached = part ? beneath(catalogue, part) : catalogue;
  switch (format) {
    case 'dot':
      return dotLines(reached);
    case 'json':
      return [safeJson(graph ? reached : (part ?? catalogue))];
    case 'markdown':
      if (graph) refuse('A graph has no Markdown form.', 'Use --graph with --format dot, text or json.');
      return part ? detailPage(part) : referencePage(catalogue);
    case 'text':
      if (graph) return treeLines(catalogue, part, terminal);
      return part ? detailLines(part, terminal) : listLines(catalogue, terminal);
  }
}

/** The part that a name stands for: a relation, a finding rule with its evidence, or the relation of a rule. */
function select(catalogue: Catalogue, name: string): Catalogue {
  const { relations, findings } = catalogue;
  const isQualified = (each: RelationEntry) =>
    qualifiedName(each.name) === name && !relations.some((other) => other.name === name);
  const named = relations.filter(
    (each) => each.name === name || isQualified(each) || each.rules.some((rule) => rule.name === name),
  );
  const finding = findings.find(
    (each) => each.name === name || (named.length === 0 && name.startsWith(`${each.name}:`)),
  );
  if (named.length === 0 && !finding) {
    const names = [...relations, ...findings].map((each) => each.name);
    refuse(
      `There is no relation or finding rule "${name}".`,
      didYouMean(name, names, 'Leave out the name to list them.'),
    );
  }
  const evidence = relations.filter((each) => finding?.evidence.includes(each.name));
  return { ...catalogue, relations: [...new Set([...named, ...evidence])], findings: finding ? [finding] : [] };
}

/** The part, with every relation that it depends on. */
function beneath(catalogue: Catalogue, part: Catalogue): Catalogue {
  const byName = new Map(catalogue.relations.map((each) => [each.name, each]));
  const reached = new Set<RelationEntry | undefined>(part.relations);
  for (const entry of reached) for (const { relation } of entry?.reads ?? []) reached.add(byName.get(relation));
  return { ...part, relations: catalogue.relations.filter((each) => reached.has(each)) };
}
