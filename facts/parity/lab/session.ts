import type { Masker } from '../masking/masker';
import { untyped } from '../masking/tokens';
import { unmask } from '../masking/unmask';
import type { Adapter } from '../project';
import { isWrite } from '../state';
import { Unverifiable, type Answer, type Exchange, type Response, type Side, type WireRequest } from '../traffic';
import { Bindings } from './bindings';
import type { Client } from './client';
import type { Env } from './process-group';
import { syntheticValue } from './synthetic';
import type { Taps } from './taps/taps';

/** A side that is up. */
export interface Endpoint {
  readonly side: Side;
  readonly client: Client;
  readonly taps: Taps;
  readonly reset: () => Promise<void>;
  readonly relocate?: (response: Response) => Response;
}

/** The name of a header has no case. */
const normal = (place: string) => (place.startsWith('header:') ? place.toLowerCase() : place);

/** One side's pass through one fixture. What it learns is unmasked, and goes with it. */
export class Session {
  private readonly bindings?: Bindings;
  /** What each masked value stands for, as this side's answers showed it or as it was made up. */
  private readonly known = new Map<string, string>();
  /** Those that were sent, which any later answer may echo. */
  private readonly secrets = new Set<string>();
  private hasFilled = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly setting: { readonly adapter: Adapter; readonly masker: Masker; readonly env: Env },
    private readonly steps: readonly Exchange[],
  ) {
    if (steps.length > 1) this.bindings = new Bindings(endpoint.side);
  }

  prepare(step: number): WireRequest {
    const { request } = this.steps[step];
    const bound = this.bindings?.apply(request) ?? request;
    const writes = isWrite(this.setting.adapter, request);
    return unmask(bound, (token, kind, place) => {
      const value =
        this.bindings?.masked(token) ??
        this.credential(token, place) ??
        this.known.get(untyped(token)) ??
        this.invent(token, kind, place, writes);
      this.hasFilled = true;
      if (kind === 'secret') this.secrets.add(value);
      return value;
    });
  }

  async send(step: number, wire: WireRequest): Promise<Answer> {
    const { client, taps, relocate } = this.endpoint;
    const { adapter, masker } = this.setting;
    const { request, response: recorded } = this.steps[step];
    const writes = isWrite(adapter, request);
    const [received, effects] = await taps.around(() => client.send(wire, writes));
    const isLast = step === this.steps.length - 1;
    const learn = isLast ? undefined : (token: string, value: string) => this.known.set(untyped(token), value);
    const sent = this.hasFilled ? { ...wire, secrets: this.secrets } : undefined;
    const live = masker.response(received, learn, sent);
    if (!isLast) this.bindings?.learn({ step, writes, request, recorded, live, learned: this.known });
    const response = relocate?.(live) ?? live;
    if (effects.length === 0) return { response };
    return { response, effects: effects.map((each) => ({ ...each, json: masker.json(each.json, undefined, sent) })) };
  }

  private credential(token: string, place: string): string | undefined {
    const { side } = this.endpoint;
    const { credentials } = this.setting.adapter[side];
    const key = token in credentials ? token : Object.keys(credentials).find((key) => normal(key) === normal(place));
    if (key === undefined) return undefined;
    const value = this.setting.env[credentials[key]];
    if (value) return value;
    const detail = `The ${side} side's credential for ${key} is in ${credentials[key]}, which is not set. Set it.`;
    throw new Unverifiable('unresolved_placeholder', detail);
  }

  /** A write brings its data with it. Anywhere else, a made-up value would ask for something that is not there. */
  private invent(token: string, kind: string, place: string, writes: boolean): string {
    const lack = this.bindings?.lackOf(token);
    if (lack) throw lack;
    const value = writes && place.startsWith('$') ? syntheticValue(token, kind) : undefined;
    if (value === undefined) {
      const key = /^(header|cookie):/.test(place) ? place : token;
      throw new Unverifiable(
        'unresolved_placeholder',
        `Nothing gives the masked ${kind} at ${place} a value. Add ${JSON.stringify(key)}: VARIABLE to the credentials of both sides, and set that environment variable to a value that the labs know.`,
      );
    }
    this.known.set(untyped(token), value);
    return value;
  }
}
