import type { Location } from '../../../engine/problems';
import type { Locate } from '../../files/data-file';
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

/** Builds a facts document from a tool's export, remembering where in the export each entity stands. */
export class EntityBatch {
  private readonly document: { [L in List]?: Entities[L][] } = {};
  private readonly places = new Map<unknown, Places[]>();

  constructor(private readonly system: string) {}

  add<L extends List>(list: L, entity: Entities[L], location: Location, results?: readonly Place[]): void {
    const document: { [K in L]?: Entities[K][] } = this.document;
    (document[list] ??= []).push(entity);
    const places = this.places.get(list) ?? [];
    this.places.set(list, places);
    places.push({ location, results });
  }

  recordIn(source: Pick<Source<unknown>, 'record'>): void {
    source.record(this.document, { system: this.system, exported: true, locate: locateAmong(this.places) });
  }
}

function locateAmong(places: ReadonlyMap<unknown, readonly Places[]>): Locate {
  return ([list, index, field, position]) => {
    const place = places.get(list)?.[Number(index)];
    if (!place) throw new Error(`No entity was added at ${list}/${index}.`);
    return (field === 'results' ? place.results?.[Number(position)] : undefined) ?? place.location;
  };
}
