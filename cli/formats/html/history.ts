import type { History, HistoryEvent, Stop } from '../../../rules/shared/overview';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { historyPicture } from './history-picture';
import { markup, type Markup } from './markup';
import { badge, command, itemName, itemTitle, leftOut, type Section } from './parts';

interface Row {
  readonly stop: Stop;
  readonly event: HistoryEvent;
}

export function historySection(history: History, report: Report): Section | undefined {
  const rows = history.stops.flatMap((stop) => stop.events.map((event) => ({ stop, event })));
  if (rows.length === 0) return undefined;
  const shown = rowsWithin(rows, history.lanes);
  const commands = history.queries.map((query) => command(report, 'query', query));
  const body = markup`${historyPicture(history)}
    <details class="more">
      <summary>The history as a table</summary>
      <table>
        <thead><tr>${['Commit', 'Event', 'Standing'].map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${shown}</tbody>
      </table>
    </details>
    ${leftOut(rows.length - shown.length, 'Events', commands)}`;
  return { id: 'history', title: 'History', body };
}

/** Chosen by need and then by lateness, but shown in the order of the history. */
function rowsWithin(rows: readonly Row[], lanes: History['lanes']): Markup[] {
  const need = ({ stop, event }: Row) =>
    2 * Number(stop.place === 'head') + Number(event.tone === 'bad' || event.tone === 'doubtful');
  const wanted = rows.toReversed().sort((a, b) => need(b) - need(a));
  const taken = new Budget(SHARES.history).take(wanted, (row) => rowOf(row, lanes));
  const chosen = new Map(taken.map((rendered, at) => [wanted[at], rendered]));
  return rows.flatMap((row) => chosen.get(row) ?? []);
}

function rowOf({ stop, event }: Row, lanes: History['lanes']): Markup {
  return markup`<tr>
    <td>${stop.commit ?? 'No commit'} <small>${stop.caption}</small></td>
    <td>${itemName(event)} ${itemTitle(event)} <small>${lanes[event.lane]}${event.time && `, ${event.time}`}</small></td>
    <td>${badge(event.status, event.tone)} ${event.note && markup`<small>${event.note}</small>`}</td>
  </tr>`;
}
