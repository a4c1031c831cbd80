import type { Matrix, MatrixNode } from '../../../rules/shared/overview';
import { theRest } from '../../text/layout';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { markup, type Markup } from './markup';
import { badge, command, folded, itemName, itemTitle, leftOut, type Section } from './parts';

const ROOM = 10;
const MOST_CHILDREN = 25;
/** The bytes for all that is beneath one node of each level, so that no one branch takes the room of all. */
const BRANCH_BYTES = [150_000, 60_000, 20_000];

export function matrixSection({ levels, roots, queries }: Matrix, report: Report): Section | undefined {
  if (roots.length === 0) return undefined;
  const shown = new Budget(SHARES.matrix).take(roots, (root) => branch(root, 0));
  const commands = queries.map((query) => command(report, 'query', query));
  const body = markup`<p class="hint">Worst first. A failure shows all the way up.</p>
    <div class="matrix levels-${levels.length}">
      <div class="levels">${levels.map((level) => markup`<span>${level}</span>`)}</div>
      ${folded(shown, ROOM, (items) => markup`<ul class="roots">${items}</ul>`)}
    </div>
    ${leftOut(roots.length - shown.length, 'Branches', commands)}
    ${shown.some(isCut) && markup`<p class="left-out">Long branches are cut short. To see all: ${commands.map((each) => markup`${each} `)}</p>`}`;
  return { id: 'matrix', title: 'Matrix', body };
}

const CUT = markup`<li class="cut">`;

function isCut({ source }: Markup): boolean {
  return source.includes(CUT.source);
}

/** `column` is the first that is free. The recursion is no deeper than the levels. */
function branch(node: MatrixNode, column: number): Markup {
  const { level, children, status, tone, note } = node;
  const shown = new Budget(BRANCH_BYTES[level] ?? 0).take(children.slice(0, MOST_CHILDREN), (child) =>
    branch(child, level + 1),
  );
  const rest = theRest(children.length, shown.length, (more) => markup`${CUT}${more} left out</li>`);
  return markup`<li>
    ${Array.from({ length: level - column }, () => markup`<div class="gap"></div>`)}
    <div class="cell">
      ${itemName(node)} ${badge(status, tone)} ${itemTitle(node)}${note && markup` <small>${note}</small>`}
    </div>
    ${children.length > 0 && markup`<ul>${shown}${rest}</ul>`}
  </li>`;
}
