import { groupBy } from '../../../facts/lists';
import { sortedNaturally, type Matrix, type MatrixNode } from '../../../rules/shared/overview';
import { theRest } from '../../text/layout';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { OBLIGATION, placeOf, type CrossLinks } from './links';
import { markup, type Markup } from './markup';
import { badge, command, folded, itemName, itemTitle, leftOut, OUTCOME_TONES, type Section } from './parts';

const ROOM = 10;
const MOST_CHILDREN = 25;
/** The bytes for all that is beneath one node of each level, so that no one branch takes the room of all. */
const BRANCH_BYTES = [150_000, 60_000, 20_000];

/** Stands in where a pack draws no matrix. */
export function obligationList({ assessment, evaluation: { pack } }: Report): Matrix {
  const nodes = sortedNaturally(assessment.obligations, ({ id }) => id).map(({ id, status }): MatrixNode => {
    return { id, status, tone: OUTCOME_TONES[pack.statuses.get(status) ?? 'unknown'], level: 0, children: [] };
  });
  const roots = ['bad', 'doubtful', 'good'].flatMap((tone) => nodes.filter((node) => node.tone === tone));
  return { levels: [OBLIGATION], roots, queries: ['obligation_status(O, S)'] };
}

export function matrixSection(
  { levels, roots, queries }: Matrix,
  links: CrossLinks,
  report: Report,
): Section | undefined {
  if (roots.length === 0) return undefined;
  const columns = levelsUnder(roots);
  let isCut = false;

  /** `free` is the first column that is. The recursion is no deeper than the levels. */
  function branch(node: MatrixNode, free: number): Markup {
    const { id, level, children, status, tone, note } = node;
    const [thing, column] = [{ kind: levels[level], id }, columns.indexOf(level)];
    const shown = new Budget(BRANCH_BYTES[level] ?? 0).take(worthShowing(children), (child) =>
      branch(child, column + 1),
    );
    isCut ||= shown.length < children.length;
    return markup`<li>
      ${Array.from({ length: column - free }, () => markup`<div class="gap"></div>`)}
      <div class="cell" id="${placeOf(thing)}">
        ${itemName(node)} ${badge(status, tone)} ${itemTitle(node)}${note && markup` <small>${note}</small>`}
        ${links.linksFrom(thing)}
      </div>
      ${children.length > 0 && markup`<ul>${shown}${counts(children, shown.length)}</ul>`}
    </li>`;
  }

  const shown = new Budget(SHARES.matrix).take(roots, (root) => branch(root, 0));
  const commands = (used: readonly number[]) => used.map((level) => command(report, 'query', queries[level]));
  const isList = levels.length === 1;
  const body = markup`<p class="hint">Worst first.${!isList && ' A failure shows all the way up.'}</p>
    <div class="matrix levels-${columns.length}">
      ${!isList && markup`<div class="levels">${columns.map((level) => markup`<span>${levels[level]}</span>`)}</div>`}
      ${folded(shown, ROOM, (items) => markup`<ul class="roots">${items}</ul>`)}
    </div>
    ${leftOut(roots.length - shown.length, isList ? 'Obligations' : 'Branches', commands(columns))}
    ${isCut && markup`<p class="left-out">Long branches are cut short. To see all: ${commands(columns.slice(1)).map((each) => markup`${each} `)}</p>`}`;
  return isList ? { id: 'obligations', title: 'Obligations', body } : { id: 'matrix', title: 'Matrix', body };
}

/** A level with nothing on it gets no column. */
function levelsUnder(roots: readonly MatrixNode[]): number[] {
  const nodes = new Set(roots);
  for (const { children } of nodes) for (const child of children) nodes.add(child);
  return [...new Set(Array.from(nodes, ({ level }) => level))].sort((a, b) => a - b);
}

/** Of a long list, a sample of the passes would tell nothing. The good ones come last. */
function worthShowing(nodes: readonly MatrixNode[]): readonly MatrixNode[] {
  return nodes.length > MOST_CHILDREN ? nodes.filter(({ tone }) => tone !== 'good').slice(0, MOST_CHILDREN) : nodes;
}

/** Those that are not shown, by status. */
function counts(nodes: readonly MatrixNode[], shown: number): Markup[] {
  const groups = [...groupBy(nodes.slice(shown), ({ status }) => status)];
  const badges = groups.map(([status, alike]) => markup`${badge(`${alike.length} ${status}`, alike[0].tone)} `);
  return theRest(
    nodes.length,
    shown,
    (more) => markup`<li class="cut"><div>${shown > 0 && `${more}: `}${badges}</div></li>`,
  );
}
