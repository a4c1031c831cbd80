import { evaluate, type Model } from '../../../engine/model';
import {
  environment,
  environmentProperty,
  requiredProperty,
  run,
  runEnvironment,
} from '../../../facts/spine/relations';
import { rowsByFirst } from '../../shared/text-rows';
import { fallsShort } from '../environments';
import { bestOf } from './collections';

/** Where one run takes place. */
export interface TargetEnvironment {
  /** Empty for a run that must record none. Absent where any will do that has the properties. */
  readonly environment?: string;
  readonly properties: Map<string, string>;
  /** The definitions asked for that it meets. */
  readonly definitions: string[];
}

/**
 * Few environments that between them meet every definition: those that are fixed, then the declared environments that meet
 * most, and then new ones, each for definitions that do not disagree.
 */
export function environmentsFor(
  model: Model,
  fixed: readonly string[],
  definitions: readonly string[],
): TargetEnvironment[] {
  const names = [...rowsByFirst(model, environment).keys()];
  const meets = askRules(model, definitions.length > 0 ? [...fixed, ...names] : []);
  const required = rowsByFirst(model, requiredProperty);
  const recorded = rowsByFirst(model, environmentProperty);
  const targetOf = (name: string): TargetEnvironment => {
    const properties = new Map(recorded.get(name)?.map(([property, value]) => [property, value]));
    return { environment: name, properties, definitions: definitions.filter((definition) => meets(name, definition)) };
  };

  const targets = fixed.map(targetOf);
  const isUnmet = (definition: string) => !targets.some((target) => target.definitions.includes(definition));
  const declared = names.map(targetOf);
  for (;;) {
    const best = bestOf(declared, (target) => target.definitions.filter(isUnmet).length);
    if (!best?.definitions.some(isUnmet)) break;
    targets.push(best);
  }
  for (const definition of definitions.filter(isUnmet))
    addToNewEnvironment(targets, definition, required.get(definition));
  return targets.length > 0 ? targets : [{ properties: new Map(), definitions: [] }];
}

/** Assumes an empty run on each environment, so that the rules which will judge the real run say what it meets. */
function askRules(model: Model, names: readonly string[]): (name: string, definition: string) => boolean {
  const runOn = (name: string) => `a planned run on "${name}"`;
  const facts = model.facts.fork();
  for (const name of names) {
    facts.add(run, [runOn(name), 0]);
    if (name !== '') facts.add(runEnvironment, [runOn(name), name]);
  }
  const trial = evaluate(model.program, facts, model.database.options);
  return (name, definition) => !trial.has({ relation: fallsShort, values: [runOn(name), definition] });
}

function addToNewEnvironment(
  targets: TargetEnvironment[],
  definition: string,
  required: readonly string[][] = [],
): void {
  const agrees = ({ environment, properties }: TargetEnvironment) =>
    environment === undefined && required.every(([property, value]) => (properties.get(property) ?? value) === value);
  const target: TargetEnvironment = targets.find(agrees) ?? { properties: new Map(), definitions: [] };
  if (!targets.includes(target)) targets.push(target);
  for (const [property, value] of required) target.properties.set(property, value);
  target.definitions.push(definition);
}
