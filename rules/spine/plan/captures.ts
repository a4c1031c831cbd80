import type { Fact, Relation, Value } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { groupBy, listSome } from '../../../facts/lists';
import * as given from '../../../facts/spine/relations';
import type { Proposal } from '../../shared/planner';
import { openFinding } from '../../shared/relations';
import { lookupIn, rowsOf } from '../../shared/text-rows';
import { missingCheck, missingCheckInCell } from '../checks';
import { shardOwed } from '../completeness';
import { sought, unmatchedPattern } from '../matching';
import { emptyCell, missingInCell } from '../matrix';
import { missingTest } from '../since/lost-tests';
import { distinct } from './collections';
import { needsCapture } from './needs';
import { assumedRun, fact } from './runs';

/** What one finding wants of a captured command: a pass of a check, or of some tests, perhaps in a cell. */
interface Want {
  readonly finding: string;
  readonly check?: string;
  readonly cell?: readonly [obligation: string, name: string];
  /** The capture to make up for, under its name and on its environment. */
  readonly repeats?: readonly [run: string, environment: string];
  readonly tests?: readonly string[];
  /** Where no test is known yet, the run's own name stands for one that the pattern matches. */
  readonly pattern?: readonly [obligation: string, pattern: string];
}

const GAPS = ['unsupported-obligation', 'insufficient-evidence'];

/** Patterns, cells and checks ask for whole commands, where the other actions choose tests. */
export function proposeCaptures(model: Model, commit: string): Proposal[] {
  const again = repeatsOf(model);
  // The test command, if it has to be captured again anyway, serves what asks for no command in particular.
  const usual = again.find(({ check }) => runsTests(model, check));
  const commands = groupBy([...again, ...wantsOf(model)], (want) => {
    const { check, cell, repeats } = (want.check ?? want.cell) ? want : (usual ?? want);
    return JSON.stringify([check, cell?.[1], repeats?.[1]]);
  });
  const shardsOwed = lookupIn(model, shardOwed);
  return [...commands.values()].map((wants, at): Proposal => {
    const [{ check, cell, repeats }] = wants;
    const repeated = distinct(wants.flatMap((want) => want.repeats?.[0] ?? []));
    const shards = distinct(repeated.flatMap((run) => shardsOwed(run)));
    const { id, header } = assumedRun(model, `planned-capture-${at + 1}`, commit);
    const properties = propertiesOf(model, wants[0]);
    const tests = distinct(wants.flatMap((want) => want.tests ?? (want.pattern ? id : [])));
    const assume: Fact[] = [
      ...header,
      ...(cell ? [fact(given.runEnvironment, id, id), fact(given.environment, id, '')] : []),
      ...(cell ? properties.map((property) => fact(given.environmentProperty, id, ...property)) : []),
      ...(repeats ? [fact(given.runEnvironment, id, repeats[1])] : []),
      ...repeated.flatMap((run) => passesLike(model, run, id)),
      ...shards.map((shard) => fact(given.runShard, id, shard)),
      ...(check ? [fact(given.captured, id, check, 'pass'), fact(given.checkMatches, check, check)] : []),
      ...wants.flatMap(({ pattern }) => (pattern ? fact(given.patternSelects, ...pattern, id) : [])),
      ...tests.map((test) => fact(given.result, id, test, 'pass', '', '', 0)),
    ];
    const flags = [
      ...(check ? ['--name', check] : []),
      ...properties.flatMap((each) => ['--property', each.join('=')]),
    ];
    const findings = distinct(wants.map(({ finding }) => finding));
    const lost = distinct(findings.flatMap((each) => /^missing-test:(.*)/s.exec(each)?.[1] ?? []));
    return {
      parts: [{ findings, assume }],
      describe: () => ({
        kind: 'capture',
        summary: `Capture ${check ? `the check ${check}` : 'a run of all the tests'} at ${commit}${cell ? `, with ${cell[1]}` : ''}${repeats ? `, on ${repeats[1]}, to its end, in place of ${listSome(repeated)}` : ''}.`,
        details: [
          ...(lost.length > 0 ? [`It must include those of ${listSome(lost)}.`] : []),
          ...(shards.length > 0 ? [`Run it in the same shards, to make up for ${listSome(shards)}.`] : []),
          'Leave nothing uncommitted.',
        ],
        commands: [['bgstm', 'capture', ...flags, '--', 'COMMAND']],
        assumes: 'the captured commands pass',
        commit,
        ...(check && { check }),
        ...(repeats && { repeats: repeated }),
        properties: Object.fromEntries(properties),
      }),
    };
  });
}

function propertiesOf(model: Model, { cell, repeats }: Want): Value[][] {
  if (cell) return model.rows({ relation: given.matrixCell, values: cell }).map((row) => row.slice(2));
  if (!repeats) return [];
  return model.rows({ relation: given.environmentProperty, values: [repeats[1]] }).map((row) => row.slice(1));
}

function passesLike(model: Model, run: string, id: string): Fact[] {
  const cases = model.distinct({ relation: given.result, values: [run] }, [1, 3, 4]);
  return cases.map(([test, browser, variant]) => fact(given.result, id, test, 'pass', browser, variant, 0));
}

function runsTests(model: Model, check?: string): boolean {
  const captures = model.rows({ relation: given.captured, values: [undefined, check] });
  return captures.some(([run]) => model.has({ relation: given.result, values: [run] }));
}

function repeatsOf(model: Model): Want[] {
  return rowsOf(model, needsCapture).map(([run, rule, check, environment]) => ({
    finding: `${rule}:${run}`,
    check,
    repeats: [run, environment],
  }));
}

function wantsOf(model: Model): Want[] {
  const blocking = (rules: readonly string[], subject: Value) =>
    rules.flatMap((rule) =>
      model.has({ relation: openFinding, values: [rule, subject, 'blocking'] }) ? `${rule}:${subject}` : [],
    );
  const ofGaps = (relation: Relation, want: (row: string[]) => Omit<Want, 'finding'>): Want[] =>
    rowsOf(model, relation).flatMap((row) => blocking(GAPS, row[0]).map((finding) => ({ finding, ...want(row) })));
  const listed = lookupIn(model, given.obligationTest);
  const soughtBy = (...values: string[]) => model.distinct({ relation: sought, values }, [2]).flat().map(String);
  const testsOf = (obligation: string) => (listed(obligation).length > 0 ? listed(obligation) : soughtBy(obligation));
  const unmatched = lookupIn(model, unmatchedPattern);
  const known = (tests: string[], obligation: string, pattern = unmatched(obligation).at(0) ?? '') =>
    tests.length > 0 ? { tests } : { pattern: [obligation, pattern] as const };

  const lostTests = missingTest.evidence.flatMap(({ relation }) => {
    const columns = ['place', 'test'].map((wanted) => relation.columns.findIndex(({ name }) => name === wanted));
    return model.distinct({ relation, values: [] }, columns);
  });
  return [
    ...ofGaps(unmatchedPattern, ([obligation, pattern]) => known(soughtBy(obligation, pattern), obligation, pattern)),
    ...ofGaps(emptyCell, ([obligation, cell]) => ({
      cell: [obligation, cell],
      ...known(testsOf(obligation), obligation),
    })),
    ...ofGaps(missingInCell, ([obligation, cell, test]) => ({ cell: [obligation, cell], tests: [test] })),
    ...lostTests.flatMap(([place, test]) =>
      blocking([missingTest.name], place).map((finding) => ({ finding, tests: [String(test)] })),
    ),
    ...ofGaps(missingCheck, ([, check]) => ({ check })),
    ...ofGaps(missingCheckInCell, ([obligation, cell, check]) => ({ check, cell: [obligation, cell] })),
  ];
}
