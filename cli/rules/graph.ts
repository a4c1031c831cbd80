import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Catalogue, Dependency } from './catalogue';

const EDGES = {
  premise: '',
  negation: ' [label="not", style=dashed, color=red, fontcolor=red]',
  aggregate: ' [label="aggregate", style=dotted]',
};
const MARKS = { premise: '', negation: 'not ', aggregate: 'aggregate of ' };

const quoted = (text: string) => JSON.stringify(safeText(text));

/** An arrow leads from a relation to one that it reads. */
export function* dotLines({ pack, relations, findings }: Catalogue): Iterable<string> {
  yield* [`digraph ${quoted(pack)} {`, '  rankdir=LR;', '  node [shape=box, style=rounded];'];
  for (const { name, evidence } of findings) {
    const node = quoted(`finding ${name}`);
    yield `  ${node} [shape=note, style=bold];`;
    for (const relation of evidence) yield `  ${node} -> ${quoted(relation)};`;
  }
  for (const { name, input, reads } of relations) {
    yield `  ${quoted(name)}${input ? ' [style=filled, fillcolor=lightgrey]' : ''};`;
    for (const { relation, through } of reads) yield `  ${quoted(name)} -> ${quoted(relation)}${EDGES[through]};`;
  }
  yield '}';
}

/** Each relation is opened once. Without roots, the trees start at the relations that nothing else reads. */
export function* treeLines(
  { relations }: Catalogue,
  part: Catalogue | undefined,
  { colors }: Terminal,
): Iterable<string> {
  const byName = new Map(relations.map((each) => [each.name, each]));
  const unread = relations.filter(({ name, read_by }) => read_by.every(({ relation }) => relation === name));
  const opened = new Set<string>();
  for (const { name } of part?.relations ?? [...unread, ...relations]) {
    if (!part && opened.has(name)) continue;
    const pending: (Dependency & { branch: string; margin: string })[] = [
      { relation: name, through: 'premise', branch: '', margin: '' },
    ];
    for (let row = pending.pop(); row; row = pending.pop()) {
      const { relation, through, branch, margin } = row;
      const { reads = [], input = false } = byName.get(relation) ?? {};
      const repeated = opened.has(relation) && reads.length > 0;
      const note = repeated ? ' (see above)' : input ? ' (input)' : '';
      yield `${branch}${MARKS[through]}${safeText(relation)}${note && colors.dim(note)}`;
      opened.add(relation);
      if (repeated) continue;
      for (const [at, read] of reads.toReversed().entries()) {
        pending.push({
          ...read,
          branch: margin + (at === 0 ? '└─ ' : '├─ '),
          margin: margin + (at === 0 ? '   ' : '│  '),
        });
      }
    }
  }
}
