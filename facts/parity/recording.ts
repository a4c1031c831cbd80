import { randomUUID } from 'node:crypto';
import { refuse } from '../../engine/problems';
import { stayInProcess } from '../../engine/storage/footprint';
import type { Recording } from './events';
import { Masker } from './masking/masker';
import type { Adapter } from './project';
import { fixtureSet, isApproved, isWrite, maskingHash } from './state';
import type { ParityStore } from './store';
import {
  type Effect,
  type Exchange,
  type Failure,
  type Fixture,
  type Headers,
  lineOf,
  type Response,
  Unverifiable,
  type WireRequest,
  type WireResponse,
} from './traffic';
import { endToEnd } from './wire-headers';

const SCENARIO_HEADER = 'x-bgstm-scenario';
const FIXTURES_AN_ENTRY = 500;

/** A request, and the scenario that it names. */
export function withoutScenario(request: WireRequest): [WireRequest, string | undefined] {
  const headers = request.headers.filter(([name]) => name.toLowerCase() !== SCENARIO_HEADER);
  return [{ ...request, headers }, request.headers.find(([name]) => name.toLowerCase() === SCENARIO_HEADER)?.[1]];
}

/** What differs each time the same traffic is sent is no part of a fixture. */
const lasting = (headers: Headers) => endToEnd(headers).filter(([name]) => name.toLowerCase() !== 'date');

export interface RecorderOptions {
  readonly store: ParityStore;
  readonly adapter: Adapter;
  readonly key: string | undefined;
  readonly source: Recording['source'];
  readonly replaces: boolean;
  readonly now: () => string;
  /** For traffic that legacy answered at another address. */
  readonly relocate?: (response: Response) => Response;
}

/** Masks exchanges, which it must be given in order, and stores them as fixtures. */
export class Recorder {
  readonly masker: Masker;
  readonly addresses = new Set<string>();
  readonly lost: Recording['lost'][number][] = [];
  /** Only the text is logged, since nothing can take a request out of the log if its fixture is destroyed. */
  readonly findings: { request: string; text: string }[] = [];
  exchanges = 0;
  scenarios = 0;
  hasWrites = false;
  private readonly id = randomUUID();
  private readonly masking: string;
  private readonly logged = { lost: 0, findings: 0 };
  private unlogged: Recording['fixtures'][number][] = [];
  private scenario?: Exchange[];

  /** Refuses what could not be stored or verified later, and writes nothing. */
  constructor(private readonly options: RecorderOptions) {
    const { store, adapter, key, replaces } = options;
    const log = store.log();
    if (!isApproved(log, adapter)) {
      const message = `The masking rules of ${adapter.id} are not approved as they stand, so nothing may be stored.`;
      refuse(message, `Have them reviewed, and run: bgstm parity approve ${adapter.id} --by NAME`);
    }
    this.masker = new Masker(adapter, key);
    this.masking = maskingHash(adapter);
    const earlier = replaces ? [] : fixtureSet(log, adapter).recordings;
    if (earlier.some(({ masking }) => masking !== this.masking)) {
      refuse(
        `The fixtures of ${adapter.id} were masked by other rules.`,
        'Record all its traffic again with --replace.',
      );
    }
    if (earlier.some(({ key: keyId }) => keyId !== this.masker.keyId)) {
      const remedy = 'Set BGSTM_PARITY_KEY to that key, or record all its traffic again with --replace.';
      refuse(`The fixtures of ${adapter.id} were masked with another key.`, remedy);
    }
  }

  /** From here until `end`, a kill leaves the set incomplete. */
  begin(): void {
    stayInProcess();
    this.log(false);
  }

  startScenario(): void {
    if (this.scenario?.length) this.put(this.scenario, true);
    this.scenario = [];
  }

  add(request: WireRequest, response: WireResponse, effects: readonly Effect[] = []): void {
    this.hasWrites ||= isWrite(this.options.adapter, request);
    if (this.hasWrites) this.scenario ??= [];
    let exchange: Exchange;
    try {
      const asked = { ...request, headers: lasting(request.headers) };
      exchange = this.masker.exchange(asked, { ...response, headers: lasting(response.headers) }, effects);
    } catch (error) {
      if (error instanceof Unverifiable) return this.lose(error, request);
      throw error;
    }
    const { relocate } = this.options;
    if (relocate) exchange = { ...exchange, response: relocate(exchange.response) };
    this.exchanges++;
    for (const { tap, deliveries = [] } of effects) {
      for (const times of deliveries.filter((each) => each !== 1)) {
        const fate = times === 0 ? 'never delivered' : `delivered ${times} times`;
        this.findings.push({ request: lineOf(exchange.request), text: `A row of ${tap} was ${fate}.` });
      }
    }
    if (this.scenario) this.scenario.push(exchange);
    else this.put([exchange], false);
  }

  lose({ reason, detail }: Failure, request?: WireRequest): void {
    const line = request && (this.maskedLine(request) ?? this.maskedLine({ ...request, body: Buffer.alloc(0) }));
    this.lost.push({ reason, detail: this.masker.text(detail), request: line });
  }

  /** Logs what is new, so that a kill loses little. */
  checkpoint(): void {
    if (this.unlogged.length > 0 || this.lost.length > this.logged.lost) this.log(false);
  }

  end(): void {
    this.startScenario();
    this.log(true);
  }

  private maskedLine(request: WireRequest): string | undefined {
    try {
      return lineOf(this.masker.request(request));
    } catch (error) {
      if (error instanceof Unverifiable) return undefined;
      throw error;
    }
  }

  private put(steps: readonly Exchange[], isScenario: boolean): void {
    const fixture: Fixture = { version: 1, adapter: this.options.adapter.id, masking: this.masking, steps };
    const address = this.options.store.put(fixture);
    if (this.addresses.has(address)) return;
    this.addresses.add(address);
    if (isScenario) this.scenarios++;
    this.unlogged.push({ address, requests: steps.map(({ request }) => lineOf(request)) });
    if (this.unlogged.length >= FIXTURES_AN_ENTRY) this.log(false);
  }

  private log(ended: boolean): void {
    const { store, adapter, source, replaces, now } = this.options;
    const findings = this.findings.slice(this.logged.findings).map(({ text }) => text);
    const entry: Recording = {
      event: 'recording',
      adapter: adapter.id,
      masking: this.masking,
      key: this.masker.keyId,
      source,
      id: this.id,
      ended,
      replaces,
      fixtures: this.unlogged,
      lost: this.lost.slice(this.logged.lost),
      ...(findings.length > 0 && { findings }),
    };
    store.append(entry, now());
    this.unlogged = [];
    Object.assign(this.logged, { lost: this.lost.length, findings: this.findings.length });
  }
}
