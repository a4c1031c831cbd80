import type { Relation, Value } from '../engine/language/syntax';
import { FactSet } from '../engine/storage/fact-set';
import type { LoadedFacts } from './loaded-facts';
import type { Origin } from './origin';

/** The facts of one load, each with its origin. */
export class Recorder {
  private readonly facts = new FactSet();
  private readonly origins: (Origin | (() => Origin))[] = [];

  /** An origin that is costly to find is given as a function, which is called only if a report shows it. */
  add(relation: Relation, values: readonly Value[], origin: Origin | (() => Origin)): void {
    this.facts.add(relation, values, this.origins.push(origin) - 1);
  }

  loaded(root: string, files: readonly string[]): LoadedFacts {
    const originOf = (number: number) => {
      const origin = this.origins[number];
      return typeof origin === 'function' ? origin() : origin;
    };
    return { root, facts: this.facts, originOf, files: [...new Set(files)].sort(), ruleFiles: [] };
  }
}
