import type { Relation, Value } from '../../../engine/language/syntax';
import type { Location } from '../../../engine/problems';
import type { Locate } from '../../files/data-file';
import { originAt } from '../declaration';
import type { Entities, List } from '../document';
import type { Source } from './reader';

/** Its `url` stands in for that of its run, as where each shard has a CI job of its own. */
export interface Place extends Location {
  readonly url?: string;
}

interface Places {
  readonly location: Location;
  /** Of a run's results, in their order. */
  readonly results?: readonly Place[];
}

/** A tuple that no facts document can hold, and the object of the export that states it. */
export interface Statement {
  readonly relation: Relation;
  readonly values: readonly Value[];
  readonly object: string;
  readonly place: Place;
}

/** Builds a facts document from a tool's export, remembering where in the export each entity stands. */
export class EntityBatch {
  private readonly document: { [L in List]?: Entities[L][] } = {};
  private readonly places = new Map<unknown, Places[]>();
  private readonly statements: Statement[] = [];
  private readonly descriptions: (() => Statement[])[] = [];

  constructor(private readonly system: string) {}

  add<L extends List>(list: L, entity: Entities[L], location: Location, results?: readonly Place[]): void {
    const document: { [K in L]?: Entities[K][] } = this.document;
    (document[list] ??= []).push(entity);
    const places = this.places.get(list) ?? [];
    this.places.set(list, places);
    places.push({ location, results });
  }

  state(statement: Statement): void {
    this.statements.push(statement);
  }

  /** There is one for each test, so they are made only for a project that asks where its tests are written. */
  describeTests(describe: () => Statement[]): void {
    this.descriptions.push(describe);
  }

  recordIn(source: Pick<Source<unknown>, 'record' | 'state' | 'since' | 'declared'>): void {
    const provenance = { system: this.system, exported: true, locate: locateAmong(this.places) };
    source.record(this.document, provenance);
    const isAsked = () => source.since || source.declared('obligations').some(({ entity }) => 'matching' in entity);
    const described = this.descriptions.length > 0 && isAsked() ? this.descriptions.flatMap((each) => each()) : [];
    for (const { relation, values, object, place } of [...this.statements, ...described]) {
      source.state(relation, values, () => originAt(provenance, place, object, place.url));
    }
  }
}

function locateAmong(places: ReadonlyMap<unknown, readonly Places[]>): Locate {
  return ([list, index, field, position]) => {
    const place = places.get(list)?.[Number(index)];
    if (!place) throw new Error(`No entity was added at ${list}/${index}.`);
    return (field === 'results' ? place.results?.[Number(position)] : undefined) ?? place.location;
  };
}
