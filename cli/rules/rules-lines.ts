import { refuse } from '../../engine/problems';
import type { Lines } from '../io';
import { safeJson } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Catalogue } from './catalogue';
import { dotLines, treeLines } from './graph';
import { detailPage, referencePage } from './markdown';
import { beneath, select } from './select';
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
