import type { Departures, Override } from '../../rules/runtime/assessment';
import { counted, listWithin } from './layout';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

const WIDEST_LIST = 200;

/** Never folded: a reader must see every rule that the project has changed. */
export function departureLines(departures: Departures, { colors }: Terminal): string[] {
  const section = (title: string, lines: string[]) => (lines.length === 0 ? [] : ['', colors.bold(title), ...lines]);
  return [
    ...section('Overrides', (departures.overrides ?? []).map(lineOf)),
    ...departureLists(departures).flatMap(([title, sentences]) =>
      section(
        title,
        sentences.map((each) => `  ${safeText(each)}`),
      ),
    ),
  ];
}

/** The departures other than overrides, each kind under its title. */
export function departureLists({ quarantine = [], ejected = [] }: Departures): [title: string, sentences: string[]][] {
  const quarantined = quarantine.map(({ test, reason, rule, lowered }) => {
    const effect = lowered.length === 0 ? 'no finding' : listWithin([...lowered], WIDEST_LIST);
    return `${test} is in quarantine by ${rule}${reason && ` (${reason})`}, which lowers ${effect}.`;
  });
  const lists: [string, string[]][] = [
    ['Ejected modules', ejected.map((name) => `The project replaces the stock module ${name} with its own copy.`)],
    ['Quarantine', quarantined],
  ];
  return lists.filter(([, sentences]) => sentences.length > 0);
}

const lineOf = (override: Override) => `  ${safeText(override.rule)}: ${describeOverride(override)}`;

export function describeOverride({ from, to, hidden, changed }: Override): string {
  const effect = to === 'off' ? `hides ${counted(hidden, 'finding')}` : `changes ${counted(changed, 'finding')}`;
  return `from ${from} to ${to}, which ${effect}`;
}
