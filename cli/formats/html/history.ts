import type { History, HistoryEvent, Stop } from '../../../rules/shared/overview';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { commitName, historyPicture, isTroubled, standing } from './history-picture';
import { placeOf, type CrossLinks } from './links';
import { markup, type Markup } from './markup';
import { command, itemName, itemTitle, leftOut, type Section } from './parts';

interface Row {
  readonly stop: Stop;
  readonly event: HistoryEvent;
}

export function historySection(history: History, links: CrossLinks, report: Report): Section | undefined {
  const rows = history.stops.flatMap((stop) => stop.events.map((event) => ({ stop, event })));
  if (rows.length === 0) return undefined;
  const shown = rowsWithin(rows, history.lanes, links);
  const commands = history.queries.map((query) => command(report, 'query', query));
  const body = markup`${historyPicture(history, links)}
    <details class="more">
      <summary>The history as a table</summary>
      <table id="events">
        <thead><tr>${['Commit', 'Event', 'Standing'].map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${shown}</tbody>
      </table>
    </details>
    ${leftOut(rows.length - shown.length, 'Events', commands)}`;
  return { id: 'history', title: 'History', body };
}

/** Chosen by need and then by lateness, but shown in the order of the history. */
function rowsWithin(rows: readonly Row[], lanes: History['lanes'], links: CrossLinks): Markup[] {
  const need = ({ stop, event }: Row) => 2 * Number(stop.place === 'head') + Number(isTroubled(event));
  const wanted = rows.toReversed().sort((a, b) => need(b) - need(a));
  const taken = new Budget(SHARES.history).take(wanted, (row) => rowOf(row, lanes, links));
  const chosen = new Map(taken.map((rendered, at) => [wanted[at], rendered]));
  return rows.flatMap((row) => chosen.get(row) ?? []);
}

function rowOf({ stop, event }: Row, lanes: History['lanes'], links: CrossLinks): Markup {
  const thing = { kind: lanes[event.lane], id: event.id };
  const words = [thing.kind, event.behind, event.time].filter(Boolean).join(', ');
  return markup`<tr id="${placeOf(thing)}">
    <td>${commitName(stop)} <small>${stop.caption}</small></td>
    <td>${itemName(event)} ${itemTitle(event)} <small>${words}</small></td>
    <td>${standing(event)} ${links.linksFrom(thing)}</td>
  </tr>`;
}
