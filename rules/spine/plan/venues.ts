import type { Model } from '../../../engine/model';
import { environment, environmentProperty, requiredProperty } from '../../../facts/spine/relations';
import { rowsByFirst } from '../../shared/text-rows';
import { bestOf } from './collections';

/** Where one run takes place. */
export interface Venue {
  /** Empty for a run that must record none. Absent where any will do that has the properties. */
  readonly environment?: string;
  readonly properties: Map<string, string>;
  /** The definitions asked for that it meets. */
  readonly definitions: string[];
}

/**
 * Few venues that between them meet every definition: those that are fixed, then the declared environments that meet
 * most, and then new ones, each for definitions that do not disagree.
 */
export function venuesFor(model: Model, fixed: readonly string[], definitions: readonly string[]): Venue[] {
  const required = rowsByFirst(model, requiredProperty);
  const recorded = rowsByFirst(model, environmentProperty);
  const venueOf = (name: string): Venue => {
    const properties = new Map(recorded.get(name)?.map(([property, value]) => [property, value]));
    const meets = (definition: string) =>
      name !== '' && (required.get(definition) ?? []).every(([property, value]) => properties.get(property) === value);
    return { environment: name, properties, definitions: definitions.filter(meets) };
  };

  const venues = fixed.map(venueOf);
  const isUnmet = (definition: string) => !venues.some((venue) => venue.definitions.includes(definition));
  const declared = [...rowsByFirst(model, environment).keys()].map(venueOf);
  for (;;) {
    const best = bestOf(declared, (venue) => venue.definitions.filter(isUnmet).length);
    if (!best?.definitions.some(isUnmet)) break;
    venues.push(best);
  }
  for (const definition of definitions.filter(isUnmet)) addToNewVenue(venues, definition, required.get(definition));
  return venues.length > 0 ? venues : [{ properties: new Map(), definitions: [] }];
}

function addToNewVenue(venues: Venue[], definition: string, required: readonly string[][] = []): void {
  const agrees = ({ environment, properties }: Venue) =>
    environment === undefined && required.every(([property, value]) => (properties.get(property) ?? value) === value);
  const venue: Venue = venues.find(agrees) ?? { properties: new Map(), definitions: [] };
  if (!venues.includes(venue)) venues.push(venue);
  for (const [property, value] of required) venue.properties.set(property, value);
  venue.definitions.push(definition);
}
