import { printFact } from '../../../engine/language/printer';
import { evaluate } from '../../../engine/model';
import { refuse } from '../../../engine/problems';
import type { Origin } from '../../../facts/origin';
import type { Evaluation } from '../../shared/pack';
import type { Assumptions } from '../assessment';
import { isAssumed, type AssumedEvaluation } from './assumptions';
import { readAssumptions, sourceFacts, type WhatIf } from './read-assumptions';

/** Readers number their origins upward from 0, and assumptions downward from here. */
const LAST_ORIGIN = 2 ** 30 - 1;
const MOST_LISTED = 1000;
const NONE: Assumptions = { assumed: [], without: [], removed: [], omitted: 0 };

/** The evaluation over other facts. The given one is unchanged, and may itself rest on assumptions. */
export function assuming(evaluation: Evaluation, whatIf: WhatIf): AssumedEvaluation {
  const { loaded, model } = evaluation;
  const { assume, without } = readAssumptions(evaluation, whatIf);
  const { assumptions: earlier = NONE, actual = evaluation } = isAssumed(evaluation) ? evaluation : {};
  const assumed = [...new Set([...earlier.assumed, ...assume.map(printFact)])];
  const origins = new Map(assumed.map((fact, at) => [fact, LAST_ORIGIN - at]));

  const facts = model.facts.fork({ without });
  const removedCount = facts.relationNames().reduce((sum, name) => sum + model.facts.size(name) - facts.size(name), 0);
  for (const fact of assume) facts.add(fact.relation, fact.values, origins.get(printFact(fact)));

  const matches = without.flatMap((pattern) => sourceFacts(model, pattern, MOST_LISTED).map(printFact));
  const removed = [...new Set([...earlier.removed, ...matches])].slice(0, MOST_LISTED);
  const originOf = (origin: number): Origin =>
    origin > LAST_ORIGIN - assumed.length
      ? { system: 'assumption', object: assumed[LAST_ORIGIN - origin], file: '--assume', assumed: true }
      : loaded.originOf(origin);

  const result = {
    ...evaluation,
    loaded: { ...loaded, facts, originOf },
    model: evaluate(model.program, facts, model.database.options),
    actual,
    assumptions: {
      assumed,
      without: [...new Set([...earlier.without, ...without.map(printFact)])],
      removed,
      omitted: earlier.removed.length + earlier.omitted + removedCount - removed.length,
    },
  };
  checkOneRowRelations(evaluation, result);
  return result;
}

function checkOneRowRelations({ pack, model: before }: Evaluation, { model: after }: Evaluation): void {
  for (const relation of pack.oneRowRelations ?? []) {
    const everything = { relation, values: [] };
    const count = after.count(everything);
    if (count === 1 || count === before.count(everything)) continue;
    refuse(
      `The assumptions leave ${count === 0 ? 'no fact' : `${count} facts`} of ${relation.name}, which needs exactly one.`,
      `To replace it, give --without ${relation.name} together with one --assume '${relation.name}(...)'.`,
    );
  }
}
