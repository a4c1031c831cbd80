import type { Relation, Value } from '../../../engine/language/syntax';
import type { Location } from '../../../engine/problems';
import type { Locate } from '../../files/data-file';
import type { Origin } from '../../origin';
import { originAt, type Provenance } from '../declaration';
import type { List, ReadEntities, Rows } from '../document';
import { reportedTest } from '../relations';
import type { Source } from './reader';

/** Its `url` stands in for that of its run, as where each shard has a CI job of its own. */
export interface Place extends Location {
  readonly url?: string;
}

/** Of some rows, in their order. An array of places is one. */
export interface Places {
  at(index: number): Place | undefined;
}

interface EntityPlace {
  readonly location: Location;
  readonly results?: Places;
}

type Describe = () => { readonly rows: Rows<readonly Value[]>; readonly places: Places };

/** A tuple that no facts document can hold, and the object of the export that states it. */
export interface Statement {
  readonly relation: Relation;
  readonly values: readonly Value[];
  readonly object: string;
  readonly place: Place;
}

/** Builds a facts document from a tool's export, remembering where in the export each entity stands. */
export class EntityBatch {
  private readonly document: { [L in List]?: ReadEntities[L][] } = {};
  private readonly places = new Map<unknown, EntityPlace[]>();
  private readonly statements: Statement[] = [];
  private readonly descriptions: [run: string, describe: Describe][] = [];

  constructor(private readonly system: string) {}

  add<L extends List>(list: L, entity: ReadEntities[L], location: Location, results?: Places): void {
    const document: { [K in L]?: ReadEntities[K][] } = this.document;
    (document[list] ??= []).push(entity);
    const places = this.places.get(list) ?? [];
    this.places.set(list, places);
    places.push({ location, results });
  }

  state(statement: Statement): void {
    this.statements.push(statement);
  }

  /** There is one for each test, so they are made only for a project that asks where its tests are written. */
  describeTests(run: string, describe: Describe): void {
    this.descriptions.push([run, describe]);
  }

  recordIn(source: Pick<Source<unknown>, 'record' | 'state' | 'stateAll' | 'since' | 'declared'>): void {
    const provenance = { system: this.system, exported: true, locate: locateAmong(this.places) };
    source.record(this.document, provenance);
    for (const { relation, values, object, place } of this.statements) {
      source.state(relation, values, () => originAt(provenance, place, object, place.url));
    }
    if (this.descriptions.length === 0) return;
    if (!source.since && !source.declared('obligations').some(({ entity }) => 'matching' in entity)) return;
    for (const [run, describe] of this.descriptions) {
      const { rows, places } = describe();
      source.stateAll(reportedTest, rows, originsAt(provenance, places, run));
    }
  }
}

function originsAt(provenance: Provenance, places: Places, object: string): (index: number) => Origin {
  return (index) => {
    const place = places.at(index);
    if (!place) throw new Error(`Row ${index} of ${object} has no place.`);
    return originAt(provenance, place, object, place.url);
  };
}

function locateAmong(places: ReadonlyMap<unknown, readonly EntityPlace[]>): Locate {
  return ([list, index, field, position]) => {
    const place = places.get(list)?.[Number(index)];
    if (!place) throw new Error(`No entity was added at ${list}/${index}.`);
    return (field === 'results' ? place.results?.at(Number(position ?? Infinity)) : undefined) ?? place.location;
  };
}
