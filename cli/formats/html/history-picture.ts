import { andMore } from '../../../facts/lists';
import type { History, HistoryEvent, Stop } from '../../../rules/shared/overview';
import { clip, counted, shortened } from '../../text/layout';
import { markup, type Markup } from './markup';

const MOST_STOPS = 7;
const MOST_OFF_LINE = 3;
const MOST_EVENTS = 4;

const [MARGIN, COLUMN, CARD_WIDTH, CARD_HEIGHT, GAP] = [72, 168, 156, 56, 8];
const [LINE_Y, LANES_Y] = [52, 76];
const LABEL_COLUMNS = 20;
const LEGEND =
  'Commits on the line run from older to newer. A hollow dot is off the line, and a question mark has no known place. ' +
  'A dashed box is evidence that was set aside.';
const SIGNS = { good: '✓ ', bad: '✕ ', doubtful: '! ', neutral: '' } as const;

/** Commits from left to right, with a lane for each kind of event beneath them. */
export function historyPicture({ lanes, stops: all }: History): Markup {
  const stops = stopsToDraw(all);
  let height = LANES_Y;
  const drawn = lanes.map((name, lane) => {
    const cells = stops.map(({ events }) => events.filter((event) => event.lane === lane));
    const top = height;
    height += laneHeight(cells);
    return height > top && laneOf(name, cells, top);
  });
  const width = xOf(stops.length);
  const hidden = all.length - stops.length;
  return markup`<figure>
    <div class="picture" tabindex="0" role="group" aria-label="Picture of the history">
      <svg role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" aria-label="
        ${lanes.join(', ')} by commit. The table that follows says the same in text.">
        ${line(stops)}${stops.map(stopOf)}${drawn}
      </svg>
    </div>
    <figcaption>
      ${LEGEND}
      ${hidden > 0 && ` Not drawn: ${counted(hidden, 'commit')}.`}
    </figcaption>
  </figure>`;
}

function isOnLine({ place }: Stop): boolean {
  return place === 'line' || place === 'head';
}

/** Nearly every old run is set aside, so such runs must not crowd out an unverified fix or a change that is left out. */
function needOf({ place, events }: Stop): number {
  if (place === 'head') return 3;
  const troubled = events.filter(({ tone }) => tone === 'bad' || tone === 'doubtful');
  return troubled.some(({ setAside }) => !setAside) ? 2 : Number(troubled.length > 0);
}

/** By need, and then the latest. */
function stopsToDraw(stops: readonly Stop[]): Stop[] {
  const wanted = stops.toReversed().sort((a, b) => needOf(b) - needOf(a));
  const on = wanted.filter(isOnLine);
  const off = wanted.filter((stop) => !isOnLine(stop)).slice(0, Math.max(MOST_OFF_LINE, MOST_STOPS - on.length));
  const chosen = new Set([...off, ...on].slice(0, MOST_STOPS));
  return stops.filter((stop) => chosen.has(stop));
}

function xOf(column: number): number {
  return MARGIN + column * COLUMN;
}

function line(stops: readonly Stop[]): Markup {
  const last = stops.findLastIndex(isOnLine);
  return markup`${last >= 0 && markup`<path class="line" d="M${MARGIN - 24} ${LINE_Y}H${xOf(last) + 10}"/>`}`;
}

function stopOf({ commit, place, caption }: Stop, column: number): Markup {
  const x = xOf(column);
  return markup`<g class="stop ${place}">
    <text class="name" x="${x}" y="16">${label(commit ?? 'No commit')}</text>
    <text class="soft" x="${x}" y="33">${label(caption, 26)}</text>
    <circle cx="${x + 10}" cy="${LINE_Y}" r="${place === 'head' || place === 'unknown' ? 9 : 6}"/>
    ${place === 'unknown' && markup`<text class="name" x="${x + 10}" y="${LINE_Y + 4}" text-anchor="middle">?</text>`}
  </g>`;
}

function laneHeight(cells: readonly HistoryEvent[][]): number {
  const most = cells.reduce((longest, { length }) => Math.max(longest, length), 0);
  if (most === 0) return 0;
  return GAP + Math.min(most, MOST_EVENTS) * (CARD_HEIGHT + GAP) + (most > MOST_EVENTS ? 20 : 0);
}

function laneOf(name: string, cells: readonly HistoryEvent[][], top: number): Markup {
  const yOf = (row: number) => top + GAP + row * (CARD_HEIGHT + GAP);
  const columns = cells.map((events, column) => {
    const rest = events.length - MOST_EVENTS;
    return markup`${events.slice(0, MOST_EVENTS).map((event, row) => card(event, xOf(column), yOf(row)))}
      ${rest > 0 && markup`<text class="soft" x="${xOf(column)}" y="${yOf(MOST_EVENTS) + 10}">${andMore(rest)[0]}</text>`}`;
  });
  return markup`<path class="rule" d="M0 ${top}H${xOf(cells.length)}"/>
    <text class="soft" x="0" y="${top + 26}">${name}</text>${columns}`;
}

function card({ id, status, tone, note, time, setAside }: HistoryEvent, x: number, y: number): Markup {
  return markup`<g class="card ${tone}${setAside && ' set-aside'}" transform="translate(${x} ${y})">
    <title>${shortened(id, 200)}</title>
    <rect width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="6"/>
    <text class="name" x="9" y="18">${label(id, 18)}</text>
    <text class="status" x="9" y="34">${SIGNS[tone]}${label(status)}</text>
    <text class="soft" x="9" y="49">${label(note ?? time?.slice(0, 10) ?? '', 25)}</text>
  </g>`;
}

/** Text in SVG does not wrap. It is shortened first, as marks of no width would slip through `clip`. */
function label(text: string, columns = LABEL_COLUMNS): string {
  return clip(shortened(text, 2 * columns), columns);
}
