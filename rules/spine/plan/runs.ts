import type { Fact, Relation, Value } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { listSome } from '../../../facts/lists';
import * as given from '../../../facts/spine/relations';
import type { Evaluation } from '../../shared/pack';
import type { Action, Part, Proposal } from '../../shared/planner';
import { lookupIn, rowsOf } from '../../shared/text-rows';
import { shardOwed } from '../completeness';
import { distinct } from './collections';
import { after, notBefore } from './needs';
import { RunCommands } from './run-commands';
import type { TargetEnvironment } from './run-environments';
import { type PlannedCase, schedule, type ScheduledRun } from './schedule';

const SECOND = 1000;

export const fact = (relation: Relation, ...values: Value[]): Fact => ({ relation, values });

export function proposeRuns(evaluation: Evaluation, commit: string): Proposal[] {
  const { model } = evaluation;
  const commands = new RunCommands(evaluation);
  const lostShards = lookupIn(model, shardOwed);

  return schedule(model).map((run, at) => {
    const { id, time, header } = assumedRun(model, `planned-run-${at + 1}`, commit);
    header.push(...environmentFacts(id, run.target));
    const cases = [...run.cases.keys()].sort().flatMap((test) => run.cases.get(test) ?? []);
    const parts: Part[] = cases.map((planned) => ({
      findings: [...planned.findings],
      assume: [...header, ...resultFacts(id, planned)],
    }));
    // A lost shard, or a run that broke off before its first test, owes cases that have no name.
    const named = new Set(parts.flatMap(({ findings }) => findings));
    const shards = distinct(run.repeats.flatMap((repeated) => lostShards(repeated)));
    const unnamed = run.repeats
      .filter((repeated) => lostShards(repeated).length > 0 || !named.has(`incomplete-run:${repeated}`))
      .map((repeated) => `incomplete-run:${repeated}`);
    if (unnamed.length > 0) {
      parts.push({ findings: unnamed, assume: [...header, ...unnamedFacts(id, shards)], required: true });
    }
    return {
      parts,
      describe(isKept) {
        const kept = cases.filter((_planned, index) => isKept(parts[index]));
        const whole = unnamed.length > 0;
        const action = describeRun(run, kept, commit, whole);
        const { notes, ...how } = commands.of(kept, whole ? run.repeats : []);
        const inShards = shards.length > 0 ? [`Run it in the same shards, to make up for ${listSome(shards)}.`] : [];
        const details = [...(action.details ?? []), ...inShards, ...notes];
        return {
          ...action,
          details,
          ...how,
          ...(shards.length > 0 && { shards }),
          ...(time > 0 && { not_before: new Date(time).toISOString() }),
        };
      },
    };
  });
}

/** A new run on the candidate, later than all that it must follow. */
export function assumedRun(model: Model, name: string, commit: string): { id: string; time: number; header: Fact[] } {
  const times = [...rowsOf(model, notBefore).map(Number), ...rowsOf(model, after).map((time) => Number(time) + SECOND)];
  const time = times.reduce((latest, each) => Math.max(latest, each), 0);
  let id = name;
  while ([given.run, given.environment].some((relation) => model.has({ relation, values: [id] }))) id += '+';
  return { id, time, header: [fact(given.run, id, time), fact(given.runCommit, id, commit)] };
}

/** An environment that is yet to be found goes by the name of its run. */
function environmentFacts(id: string, { environment, properties, definitions }: TargetEnvironment): Fact[] {
  if (environment) return [fact(given.runEnvironment, id, environment)];
  if (definitions.length === 0) return [];
  return [
    fact(given.runEnvironment, id, id),
    fact(given.environment, id, ''),
    ...[...properties].map(([property, value]) => fact(given.environmentProperty, id, property, value)),
  ];
}

/** The tests that have no name yet go by that of their run. */
function unnamedFacts(id: string, shards: readonly string[]): Fact[] {
  return [
    fact(given.result, id, id, 'pass', '', '', 0),
    fact(given.secondary, id),
    ...shards.map((shard) => fact(given.runShard, id, shard)),
  ];
}

/** A test that fails now is taken to fail again. */
function resultFacts(id: string, { test, browser, variants, artifacts, failing }: PlannedCase): Fact[] {
  return [...variants].flatMap((variant) => {
    const values = [id, test, failing ? 'fail' : 'pass', browser, variant, 0];
    return [fact(given.result, ...values), ...[...artifacts].map((name) => fact(given.artifact, ...values, name))];
  });
}

function describeRun(run: ScheduledRun, cases: readonly PlannedCase[], commit: string, whole: boolean): Action {
  const { target, repeats } = run;
  const tests = distinct(cases.map(({ test }) => test));
  const browsers = distinct(cases.map(({ browser }) => browser)).filter(Boolean);
  const artifacts = distinct(cases.flatMap((planned) => [...planned.artifacts]));
  const isBrief = cases.length === 1 && !whole;
  const what = whole ? 'the whole suite' : isBrief ? inFull(cases[0]) : listSome(tests);
  const purpose = repeats.length > 0 ? `, to its end, in place of ${listSome(repeats)}` : '';
  const isNew = target.environment === undefined && target.definitions.length > 0;
  const properties = [...target.properties].map(([property, value]) => `${property} ${value}`).join(', ');
  return {
    kind: 'run',
    summary: `Run ${what} at ${commit}, ${whereOf(target)}${purpose}.`,
    details: [
      ...(isNew ? [`No declared environment will do. It needs ${properties || 'only to be named'}.`] : []),
      ...(isBrief || browsers.length + artifacts.length === 0 ? [] : cases.map(inFull)),
    ],
    assumes: 'the runs pass, with the artifacts named',
    tests,
    commit,
    environment: target.environment || null,
    ...(isNew && { properties: Object.fromEntries(target.properties) }),
    browsers,
    artifacts,
    cases: cases.map(({ test, browser, variants, artifacts, failing }) => ({
      test,
      ...(browser && { browser }),
      ...([...variants].some(Boolean) && { variants: [...variants].sort() }),
      artifacts: [...artifacts].sort(),
      ...(failing && { failing }),
    })),
    ...(repeats.length > 0 && { repeats }),
  };
}

function inFull({ test, browser, artifacts }: PlannedCase): string {
  const attached = artifacts.size > 0 ? ` (with ${[...artifacts].sort().join(', ')} attached)` : '';
  return `${test}${browser && ` on ${browser}`}${attached}`;
}

function whereOf({ environment, definitions }: TargetEnvironment): string {
  if (environment === '') return 'with no environment recorded';
  if (environment !== undefined) return `on ${environment}`;
  return definitions.length === 0 ? 'on any environment' : `on an environment that meets ${definitions.join(' and ')}`;
}
