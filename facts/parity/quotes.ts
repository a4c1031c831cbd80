import { addressesIn, addressIn } from '../store/store';
import type { Event } from './events';

// No entry of the log can change, so what an event quotes of a fixture or a bundle stands in a record beside it. A
// destruction can then take that text away and leave the chain whole.

export interface Quotes {
  readonly version: 1;
  /** By a key that starts with the address of the record that is quoted. */
  readonly quotes: Readonly<Record<string, readonly string[]>>;
}

const DESTROYED = 'The text of this question was destroyed with its fixture.';

const keyOf = ({ bundle }: { bundle: string }, at: number) => `${addressIn(bundle) ?? ''} ${at}`;

export function quotesOf(event: Event): Quotes | undefined {
  let pairs: (readonly [string, readonly string[]])[] = [];
  if (event.event === 'recording') pairs = event.fixtures.map(({ address, requests }) => [address, requests]);
  if (event.event === 'triage') pairs = event.questions.map((question, at) => [keyOf(question, at), [question.text]]);
  return pairs.length > 0 ? { version: 1, quotes: Object.fromEntries(pairs) } : undefined;
}

export function withQuotes(event: Event, quotes: Quotes['quotes']): Event {
  if (event.event === 'recording') {
    return { ...event, fixtures: event.fixtures.map((each) => ({ ...each, requests: quotes[each.address] ?? [] })) };
  }
  if (event.event !== 'triage') return event;
  const questions = event.questions.map((each, at) => ({ ...each, text: quotes[keyOf(each, at)]?.[0] ?? DESTROYED }));
  return { ...event, questions };
}

export function withoutQuotesOf(addresses: ReadonlySet<string>, { quotes }: Quotes): Quotes {
  const kept = Object.entries(quotes).filter(
    (pair) => !addressesIn(pair.join(' ')).some((address) => addresses.has(address)),
  );
  return { version: 1, quotes: Object.fromEntries(kept) };
}
