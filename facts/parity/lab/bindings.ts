import { SPELLING, TOKEN, untyped } from '../masking/tokens';
import { Unverifiable, type Request, type Response } from '../traffic';
import { identifiersOf, rewriteIdentifiers, type Identifier } from './identifiers';

type Value = Pick<Identifier, 'text' | 'json'>;

interface Binding {
  readonly step: number;
  readonly recorded: Identifier;
  /** Unmasked. Absent if this side's answer lacked it. */
  readonly live?: Value;
}

export interface Returned {
  readonly step: number;
  readonly writes: boolean;
  readonly request: Request;
  readonly recorded: Response;
  readonly live: Response;
  /** From each masked value of the live response to what it stands for. */
  readonly learned: ReadonlyMap<string, string>;
}

const ONE_TOKEN = new RegExp(`^${TOKEN.source}(?:${SPELLING.source})?$`);

/** Too long and too mixed to be equal to another value by chance. A date is not. */
const isDistinctive = (text: string) =>
  /^(?=.*\d)(?=.*[a-z])[\w.~+/=:-]{12,}$/i.test(text) && !/^\d{4}-?\d\d-?\d\d[T_]/.test(text);

const tokenKey = (token: string) => `\n${untyped(token.replace(SPELLING, ''))}`;

/** Two identifiers are the same if they share a key. A value such as `1` has a key only together with its noun. */
function keysOf({ text, noun }: Identifier): string[] {
  if (text === '') return [];
  if (ONE_TOKEN.test(text)) return [tokenKey(text)];
  return [...(noun ? [`${noun}\n${text}`] : []), ...(isDistinctive(text) ? [`\n${text}`] : [])];
}

function countsOf(identifiers: readonly Identifier[]): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const { noun } of identifiers) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  return counts;
}

/** What one side returned in one scenario, in place of each id or cookie that the recording has. */
export class Bindings {
  private readonly bound = new Map<string, Binding>();
  /** The client sent these before any answer had them, so no side made them. */
  private readonly given = new Set<string>();
  /** From the key of a live value to the recorded values that it stands for. */
  private readonly standsFor = new Map<string, Set<string>>();
  private lastUsed = new Set<string>();
  private hasWritten = false;

  constructor(private readonly side: string) {}

  /** The request with this side's ids. Masked ones are left to `masked`. */
  apply(request: Request): Request {
    this.lastUsed = new Set();
    return rewriteIdentifiers(request, (used) => {
      const keys = keysOf(used);
      for (const key of keys) this.lastUsed.add(key);
      const binding = keys.map((key) => this.bound.get(key)).find(Boolean);
      if (!binding) for (const key of keys) this.given.add(key);
      return binding && !ONE_TOKEN.test(used.text) ? this.valueFor(used, binding) : undefined;
    });
  }

  masked(token: string): string | undefined {
    return this.bound.get(tokenKey(token))?.live?.text;
  }

  /** Why a masked value that the recording got from an answer has no binding. */
  lackOf(token: string): Unverifiable | undefined {
    const binding = this.bound.get(tokenKey(token));
    return binding && this.lack(binding);
  }

  learn({ step, writes, request, recorded, live, learned }: Returned): void {
    this.hasWritten ||= writes;
    const [was, is] = [identifiersOf(recorded, request), identifiersOf(live, request)];
    const atPlace = new Map(is.map((found) => [found.place, found]));
    const unmoved = new Map(is.flatMap((found) => keysOf(found).map((key) => [key, found] as const)));
    const [countsThen, countsNow] = [countsOf(was), countsOf(is)];
    const unmask = ({ text, json }: Value): Value => ({
      text: text.replace(SPELLING, '').replace(TOKEN, (token) => learned.get(untyped(token)) ?? token),
      json,
    });
    for (const source of was) {
      const isCookie = source.place.startsWith('cookie ');
      for (const key of keysOf(source)) {
        const earlier = this.bound.get(key);
        if (earlier?.step === step && earlier.live) continue;
        // A cookie can be set again, and a write can return the id of something deleted for something new.
        const isNew = earlier
          ? earlier.step === step || (writes && !source.inList && !this.lastUsed.has(key))
          : !this.given.has(key);
        if (!isNew && !isCookie) continue;
        // A list may come in another order, so what is still in it stays itself.
        const found = (!writes && source.inList && unmoved.get(key)) || atPlace.get(source.place);
        if (!writes && !isCookie && !ONE_TOKEN.test(source.text) && found?.text !== source.text) {
          // What a read returns may be seeded, and then a difference is no reason to ask for something else.
          const isAligned = !source.inList || countsThen.get(source.noun) === countsNow.get(source.noun);
          const mayBeNew = this.hasWritten || !source.inList;
          if (!found || !isAligned || !mayBeNew) continue;
        }
        this.bind(key, { step, recorded: source, live: found && unmask(found) });
      }
    }
  }

  private bind(key: string, binding: Binding): void {
    this.bound.set(key, binding);
    if (!binding.live) return;
    const liveKey = `${binding.recorded.noun}\n${binding.live.text}`;
    this.standsFor.set(liveKey, (this.standsFor.get(liveKey) ?? new Set<string>()).add(binding.recorded.text));
  }

  private valueFor(used: Identifier, binding: Binding): Value | undefined {
    const { step, recorded, live } = binding;
    if (!live) throw this.lack(binding);
    if (this.standsFor.get(`${recorded.noun}\n${live.text}`)!.size > 1) {
      throw new Unverifiable(
        'ambiguous_binding',
        `The ${this.side} side returned one value for two that differ in the recording, one of them at ${recorded.place} in step ${step + 1}. Check that it gives each thing its own id.`,
      );
    }
    // A client that sent the id back as it came would do so with this side's type too.
    const json = used.json === recorded.json ? live.json : used.json;
    return live.text === used.text && json === used.json ? undefined : { text: live.text, json };
  }

  private lack({ step, recorded }: Binding): Unverifiable {
    return new Unverifiable(
      'unresolved_placeholder',
      `The request uses ${recorded.place} of the answer to step ${step + 1}, and the ${this.side} side returned none. Make it return one, or record again.`,
    );
  }
}
