import { DELIVERIES, type Difference, type Documents, visitDifferences } from './compare/differences';
import { brief, bySize, type Excerpt, excerptOf, type Size, sizeOf } from './compare/excerpt';
import type { Run } from './events';
import { foldedPath, ROOT } from './compare/paths';
import type { Unit } from './project';
import type { Selection } from './compare/selection';
import { requestMatches } from './state';
import type { ParityStore } from './store';
import {
  type Answer,
  type Failure,
  lineOf,
  type Replayed,
  type ReplayedStep,
  type Side,
  type TranscriptPart,
} from './traffic';

/** Where something was seen: the address of a part, a place in it, and `METHOD /target`. */
export interface Sighting {
  readonly address: string;
  readonly pointer: string;
  readonly request: string;
}

interface Step {
  readonly fixture: string;
  readonly step: number;
  readonly request: string;
}

export type Occurrence = Difference & Step;

/** A step that did not go as it was recorded, which casts doubt on what follows it in its fixture. */
interface Mishap {
  readonly reason: string;
  readonly request: string;
}

/** The differences that are alike in all but their values, their array indexes and their fixtures. */
export interface Group {
  /** Its place, its run and a serial number, as in `$.id (7.1)`. */
  readonly id: string;
  /** The first of them by size. */
  first: Difference;
  seen: Sighting;
  size?: Size;
  /** Of the legacy side and the candidate. Only the first groups have them. */
  excerpts?: readonly Excerpt[];
  /** With array indexes folded. */
  readonly place: string;
  readonly selectedBy: readonly number[];
  readonly units: readonly string[];
  readonly mishap?: Mishap;
  times: number;
}

/** What steps share if the same entries and units hold for them, and they follow the same kind of mishap. */
interface Setting {
  readonly units: readonly string[];
  readonly selections: readonly Selection[];
  /** Most differences are in the value of a header, and then its name alone decides the group. */
  readonly headerGroups: Map<string, Group>;
}

export interface Reading {
  readonly store: Pick<ParityStore, 'get'>;
  readonly run: Run & { readonly number: number };
  readonly selections: readonly Selection[];
  /** Those among which a self-check's differences are shared out. */
  readonly units: readonly Unit[];
}

export const SIDES = ['legacy', 'candidate'] as const;
const GROUPS_WITH_EXCERPTS = 500;

/** Reads a run's transcript a part at a time, and keeps one sighting of each distinct thing in it. */
export class TranscriptSummary {
  readonly groups = new Map<string, Group>();
  readonly compared = new Set<string>();
  /** Those with a step that failed. */
  readonly failed = new Set<string>();
  readonly destroyed: string[] = [];
  readonly failures = new Map<string, Sighting & Failure & { side: Side }>();
  readonly statuses = new Map<string, Sighting & { recorded: number; status: number }>();
  readonly deliveries = new Map<string, Sighting & { tap: string; times: number }>();
  /** Where an entry takes in a whole document. With no `fields`, it selects the root. */
  readonly sweeps = new Map<string, Sighting & { entry: number; fields?: number }>();
  private readonly settings = new Map<string, Setting>();

  constructor(
    private readonly reading: Reading,
    private readonly onDifference?: (group: Group, difference: Difference, step: Step) => void,
  ) {
    for (const address of reading.run.transcript) {
      const part = reading.store.get<TranscriptPart>(address);
      if (!part) this.destroyed.push(address);
      part?.replayed.forEach((replayed, at) => this.readFixture(replayed, address, at));
    }
  }

  private readFixture({ fixture, steps }: Replayed, address: string, at: number): void {
    let mishap: Mishap | undefined;
    steps.forEach((step, index) => {
      const request = lineOf(step.request);
      const seen = { address, pointer: `/replayed/${at}/steps/${index}`, request };
      this.noteOutcomes(step, seen);
      const reason = mishapIn(step);
      if (reason) mishap ??= { reason, request };
      const { legacy, candidate } = step;
      if ('failure' in legacy || 'failure' in candidate) this.failed.add(fixture);
      else if (step.compared) this.compare(legacy, candidate, sizeOf(fixture, index, step.request), seen, mishap);
    });
  }

  private noteOutcomes(step: ReplayedStep, seen: Sighting): void {
    for (const part of SIDES) {
      const outcome = step[part];
      // In a self-check, the legacy side plays both parts.
      const side = this.reading.run.unit === undefined ? 'legacy' : part;
      if ('failure' in outcome)
        keepFirst(this.failures, `${side} ${outcome.failure.reason}`, seen, { ...outcome.failure, side });
    }
    if ('failure' in step.legacy) return;
    const [recorded, { status }] = [step.recordedStatus, step.legacy.response];
    keepFirst(this.statuses, `${recorded} ${status}`, seen, { recorded, status });
    for (const { tap, deliveries = [] } of (step.compared && step.legacy.effects) || [])
      for (const times of deliveries) keepFirst(this.deliveries, `${times} ${tap}`, seen, { tap, times });
  }

  private compare(legacy: Answer, candidate: Answer, size: Size, seen: Sighting, mishap?: Mishap): void {
    const [step, , fixture] = size;
    const { request } = seen;
    const setting = this.settingOf(request, mishap);
    const measured = new Set<Selection>();
    this.compared.add(fixture);

    const groupOf = (difference: Difference, documents?: Documents): Group => {
      const selecting = setting.selections.filter((selection) => selection.selects(difference, documents));
      for (const selection of selecting) {
        if (difference.part !== 'header' && !measured.has(selection))
          this.measure(selection, difference, documents, seen);
        measured.add(selection);
      }
      const [place, selectedBy] = [placeOf(difference), selecting.map(({ entry }) => entry.number)];
      const key = `${difference.kind} ${selectedBy.join()} ${mishap?.reason} ${setting.units.join()}\n${place}`;
      return cached(this.groups, key, () => {
        const id = `${place} (${this.reading.run.number}.${this.groups.size + 1})`;
        return { id, first: shortened(difference), seen, place, selectedBy, units: setting.units, mishap, times: 0 };
      });
    };

    visitDifferences(legacy, candidate, (difference, documents) => {
      const { part, path, kind } = difference;
      // In a self-check both answers are the legacy side's, whose deliveries are noted apart.
      if (this.reading.run.unit === undefined && part === 'tap' && path.startsWith(DELIVERIES)) return;
      const group =
        part === 'header' && kind === 'value'
          ? cached(setting.headerGroups, path, () => groupOf(difference))
          : groupOf(difference, documents);
      if (!group.size || bySize(size, group.size) < 0) {
        const hasRoom = group.excerpts !== undefined || this.groups.size <= GROUPS_WITH_EXCERPTS;
        // Copied, since a slice would keep its whole body in memory.
        const excerptAt = (answer: Answer, at: number) =>
          structuredClone(excerptOf(answer, SIDES[at], difference, documents));
        const excerpts = hasRoom ? [legacy, candidate].map(excerptAt) : undefined;
        Object.assign(group, { first: shortened(difference), seen, size, excerpts });
      }
      group.times++;
      this.onDifference?.(group, difference, { fixture, step, request });
    });
  }

  private settingOf(request: string, mishap: Mishap | undefined): Setting {
    const units = this.reading.units.filter((unit) => requestMatches(unit.requests, request)).map(({ id }) => id);
    const selections = this.reading.selections.filter(
      ({ entry }) => entry.request === undefined || requestMatches([entry.request], request),
    );
    const key = `${selections.map(({ entry }) => entry.number).join()} ${mishap?.reason} ${units.join()}`;
    return cached(this.settings, key, () => ({ units, selections, headerGroups: new Map() }));
  }

  private measure(selection: Selection, { path }: Difference, documents: Documents | undefined, seen: Sighting): void {
    const entry = selection.entry.number;
    if (path === ROOT) return keepFirst(this.sweeps, `${entry}`, seen, { entry });
    for (const json of documents ?? []) {
      const fields = selection.fieldsIfAll(json);
      if (fields !== undefined) keepFirst(this.sweeps, `${entry} ${fields}`, seen, { entry, fields });
    }
  }
}

function cached<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}

function keepFirst<More>(kept: Map<string, Sighting & More>, key: string, seen: Sighting, more: More): void {
  if (!kept.has(key)) kept.set(key, { ...seen, ...more });
}

function mishapIn({ legacy, candidate, recordedStatus, compared }: ReplayedStep): string | undefined {
  if ('failure' in legacy) return legacy.failure.reason;
  if ('failure' in candidate) return candidate.failure.reason;
  if (legacy.response.status !== recordedStatus) return 'status_unlike_recorded';
  const isRefused = ({ response }: Answer) => response.status >= 400;
  return !compared && isRefused(legacy) !== isRefused(candidate) ? 'preparation_failed' : undefined;
}

export function placeOf({ part, tap, path }: Difference): string {
  if (part === 'header') return `header:${path}`;
  return part === 'tap' ? `tap:${tap}:${foldedPath(path)}` : foldedPath(path);
}

const SHOWN_LENGTH = 80;

const shortened = (difference: Difference) => structuredClone(brief(difference, SHOWN_LENGTH));
