import { fairSample, groupBy } from '../../../facts/lists';
import type { Finding } from '../../../rules/runtime/assessment';
import {
  sortedNaturally,
  type ContrastSide,
  type Detail,
  type Named,
  type Thing,
} from '../../../rules/shared/overview';
import { shortened, theRest } from '../../text/layout';
import { Budget, SHARES } from './budget';
import { linkTo, placeOf, type CrossLinks } from './links';
import { markup, type Markup } from './markup';
import { folded, itemTitle, LONGEST_NAME, sourceLink } from './parts';

const BRIEF = 3;
const ROOM = 5;
const LONGEST_MESSAGE = 500;

/** The title of what a finding is about, unless its claim says it. */
export function subjectTitle(finding: Finding, links: CrossLinks): Markup | false {
  const { subject } = links.detailsOf(finding);
  if (!subject) return false;
  const title = subject.title !== undefined && !finding.claim.includes(subject.title) && itemTitle(subject);
  const source = sourceLink(subject.url);
  return (title || source) && markup`<p class="subject">${title} ${source}</p>`;
}

/** For the head of the page: a few lines, shared among their kinds. */
export function briefDetails(finding: Finding, links: CrossLinks): Markup | false {
  const shown = fairSample([...groupBy(ownLines(finding, links), ({ label }) => label).values()], BRIEF);
  return shown.length > 0 && list(shown.map(lineOf));
}

export function contrastOf(finding: Finding, links: CrossLinks): Markup | undefined {
  const { contrast } = links.detailsOf(finding);
  return (
    contrast &&
    markup`<figure class="contrast">
      <figcaption><code>${shortened(contrast.title, LONGEST_MESSAGE)}</code></figcaption>
      <div>${contrast.sides.map(sideOf)}</div>
    </figure>`
  );
}

function sideOf({ label, before, marked, after }: ContrastSide): Markup {
  const mark = marked === '' ? markup`<mark class="none">nothing</mark>` : markup`<mark>${inLines(marked)}</mark>`;
  return markup`<div><small>${label}</small> <samp>${inLines(before)}${mark}${inLines(after)}</samp></div>`;
}

function inLines(text: string): Markup[] {
  return text.split(/\r?\n/).map((line, at) => markup`${at > 0 && markup`<br>`}${line}`);
}

/** As rows of a definition list. */
export function fullDetails(finding: Finding, links: CrossLinks): Markup {
  const affected = links.affectedBy(finding).flatMap((level) => sortedNaturally(level, ({ id }) => id));
  return markup`${row('Details', ownLines(finding, links), lineOf)}${row('Affects', affected, thingOf)}`;
}

/** Those that do not repeat what the finding affects. */
function ownLines(finding: Finding, links: CrossLinks): Detail[] {
  const affected = new Set(links.affectedBy(finding).flatMap((level) => level.map(placeOf)));
  return links.detailsOf(finding).lines.filter(({ label: kind, id }) => !affected.has(placeOf({ kind, id })));
}

function row<Each>(name: string, items: readonly Each[], render: (item: Each) => Markup): Markup | false {
  const shown = new Budget(SHARES.detailsOfOne).take(items, render);
  const rest = theRest(items.length, shown.length, (more) => markup`<p class="left-out">${more} left out</p>`);
  return items.length > 0 && markup`<dt>${name}</dt> <dd>${folded(shown, ROOM, list)}${rest}</dd> `;
}

function list(items: readonly Markup[]): Markup {
  return markup`<ul class="details">${items}</ul>`;
}

function lineOf({ label, id, text, url, quoted }: Detail): Markup {
  const words = quoted
    ? markup`<samp>${inLines(shortened(text, LONGEST_MESSAGE))}</samp>`
    : shortened(text, 2 * LONGEST_NAME);
  return markup`<li>${nameOf({ kind: label, id })} ${words} ${sourceLink(url)}</li>`;
}

function thingOf(thing: Named & Thing): Markup {
  return markup`<li>${nameOf(thing)} ${thing.title && shortened(thing.title, LONGEST_NAME)}</li>`;
}

function nameOf(thing: Thing): Markup {
  return markup`<small>${thing.kind}</small> <b>${linkTo(placeOf(thing), shortened(thing.id, LONGEST_NAME))}</b>`;
}
