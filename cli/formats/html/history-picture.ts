import { andMore } from '../../../facts/lists';
import type { History, HistoryEvent, Stop } from '../../../rules/shared/overview';
import { counted, shortened } from '../../text/layout';
import { linkTo, placeOf, type CrossLinks } from './links';
import { markup, type Markup } from './markup';
import { badge, sourceLink } from './parts';

const MOST_STOPS = 7;
const MOST_OFF_LINE = 3;
const MOST_EVENTS = 4;
const LONGEST_LABEL = 80;

const LEGEND =
  'Commits on the line run from older to newer. A hollow dot is off the line, and a question mark has no known place. ' +
  'A dashed box is evidence that was set aside.';

/** Commits from left to right, with a lane for each kind of event beneath them. */
export function historyPicture({ lanes, stops: all }: History, links: CrossLinks): Markup {
  const stops = stopsToDraw(all, links);
  const rows = lanes.map((kind, lane) => {
    const cells = stops.map(({ events }) => events.filter((event) => event.lane === lane));
    return (
      cells.some(({ length }) => length > 0) &&
      markup`<tr><th scope="row">${kind}</th>${cells.map((events) => cellOf(events, kind, links))}</tr>`
    );
  });
  const hidden = all.length - stops.length;
  return markup`<figure>
    <div class="picture" tabindex="0" role="group" aria-label="Picture of the history">
      <table>
        <thead><tr><td></td>${stops.map((stop) => stopOf(stop, links))}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </div>
    <figcaption>
      ${LEGEND}
      ${hidden > 0 && ` Not drawn: ${counted(hidden, 'commit')}.`}
    </figcaption>
  </figure>`;
}

export function commitName({ commit = 'No commit' }: Stop): string {
  return /^[\da-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit;
}

export function isTroubled({ tone, outcome }: HistoryEvent): boolean {
  return tone === 'bad' || tone === 'doubtful' || outcome?.tone === 'bad';
}

/** What came of it, whether it counts, and why not. */
export function standing({ outcome, status, tone, note }: HistoryEvent): Markup {
  return markup`${outcome && markup`${badge(outcome.status, outcome.tone)} `}${badge(status, tone)}
    ${note && markup` <small>${shortened(note, 2 * LONGEST_LABEL)}</small>`}`;
}

function isOnLine({ place }: Stop): boolean {
  return place === 'line' || place === 'head';
}

function thingOf({ commit = '' }: Stop) {
  return { kind: 'Commit', id: commit };
}

/** Nearly every old run is set aside, so such runs must not crowd out an unverified fix or a change that is left out. */
function needOf(stop: Stop, links: CrossLinks): number {
  if (stop.place === 'head') return 5;
  const troubled = stop.events.filter(isTroubled);
  if (troubled.some(({ setAside }) => !setAside)) return 4;
  if (troubled.some(({ outcome }) => outcome?.tone === 'bad')) return 3;
  if (links.findingsAbout(thingOf(stop)).length > 0) return 3;
  return Number(troubled.length > 0) + Number(stop.events.length > 0);
}

/** By need, and then the latest. */
function stopsToDraw(stops: readonly Stop[], links: CrossLinks): Stop[] {
  const wanted = stops
    .map((stop) => ({ stop, need: needOf(stop, links) }))
    .reverse()
    .sort((a, b) => b.need - a.need)
    .map(({ stop }) => stop);
  const on = wanted.filter(isOnLine);
  const off = wanted.filter((stop) => !isOnLine(stop)).slice(0, Math.max(MOST_OFF_LINE, MOST_STOPS - on.length));
  const chosen = new Set([...off, ...on].slice(0, MOST_STOPS));
  return stops.filter((stop) => chosen.has(stop));
}

function stopOf(stop: Stop, links: CrossLinks): Markup {
  const { place, caption, title } = stop;
  return markup`<th scope="col" class="stop ${place}">
    <code class="name">${label(commitName(stop))}</code> <small>${label(caption)}</small>
    ${title && markup` <small class="title">${label(title)}</small>`}
    ${links.linksFrom(thingOf(stop))}
  </th>`;
}

function cellOf(events: readonly HistoryEvent[], kind: string, links: CrossLinks): Markup {
  const cards = events.slice(0, MOST_EVENTS).map((event) => card(event, kind, links));
  const rest = andMore(events.length - cards.length).map((more) => linkTo('events', more));
  return markup`<td>${cards}${rest}</td>`;
}

function card(event: HistoryEvent, kind: string, links: CrossLinks): Markup {
  const { id, title, behind, url, tone, outcome, time, setAside } = event;
  const thing = { kind, id };
  const words = [title, behind, time?.slice(0, 10)].map((each) => each && markup` <small>${label(each)}</small>`);
  return markup`<div class="card ${outcome?.tone === 'bad' ? 'bad' : tone}${setAside && ' set-aside'}">
    <code class="name">${linkTo(placeOf(thing), label(id))}</code> ${standing(event)}${words}
    ${sourceLink(url)} ${links.linksFrom(thing)}
  </div>`;
}

function label(text: string): string {
  return shortened(text, LONGEST_LABEL);
}
