import { checkVocabulary } from '../../../engine/checks/vocabulary';
import { qualified, relationIn } from '../../../engine/language/names';
import { printDeclaration, printFact } from '../../../engine/language/printer';
import type { Column, Fact, Pattern, Value } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import { parsePattern } from '../../../engine/parser/parse-query';
import { didYouMean, InputError, refuse, type Problem } from '../../../engine/problems';
import { leastOf } from '../../../engine/storage/least';
import { RelationView } from '../../../engine/storage/relation-view';
import type { Evaluation } from '../../shared/pack';
import { overridden, raised, reported } from '../../shared/relations';

/** Each is a value, or Datalog text such as `result("RUN-1", _, "fail")`. Facts are removed first. */
export interface WhatIf {
  /** Facts to suppose, of input or derived relations. */
  readonly assume?: readonly (string | Fact)[];
  /** Patterns of source facts to leave out. */
  readonly without?: readonly (string | Pattern)[];
}

const FINDING_RECORDS = [raised, overridden, reported];

/** Parses and checks every assumption, and reports all their problems together. */
export function readAssumptions({ model }: Evaluation, whatIf: WhatIf): { assume: Fact[]; without: Pattern[] } {
  const problems: Problem[] = [];

  function readEach<Read>(flag: string, given: WhatIf['without'] = [], read: (pattern: Pattern) => Read): Read[] {
    return given.flatMap((each) => {
      const text =
        typeof each === 'string' ? each : printFact({ ...each, relation: relationIn(model.program, each.relation) });
      try {
        const pattern = parsePattern(text, model.program.relations);
        checkVocabulary(pattern);
        if (flag === '--assume') checkNoWildcard(text);
        return [read(pattern)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const problem of error.problems) {
          problems.push({ ...problem, location: { line: 1, column: 1, text, ...problem.location, file: flag } });
        }
        return [];
      }
    });
  }

  const without = readEach('--without', whatIf.without, (pattern) => removable(pattern, model));
  const assume = readEach('--assume', whatIf.assume, completed);
  if (problems.length > 0) throw new InputError(problems);
  return { assume, without };
}

/** The first matches among the facts that were given, as against derived. */
export function sourceFacts({ facts }: Model, { relation, values }: Pattern, limit: number): Fact[] {
  const table = facts.table(relation);
  if (!table) return [];
  const view = new RelationView(relation, table, facts.dictionary);
  return leastOf(view.select(values), limit, view.compare).map((row) => ({ relation, values: view.values(row) }));
}

function removable(pattern: Pattern, model: Model): Pattern {
  if (sourceFacts(model, pattern, 1).length > 0) return pattern;
  const { relation, values } = pattern;
  if (!relation.input || model.has(pattern)) {
    refuse(
      `${printFact(pattern)} is derived by rules, and only source facts can be left out.`,
      'Run "bgstm explain" on it, and leave out a source fact that its proof rests on.',
    );
  }
  const fallback = `Run "bgstm query ${relation.name}" to see its facts.`;
  const at = values.findIndex((value, column) => typeof value === 'string' && !model.has(only(pattern, column)));
  const known = at < 0 ? [] : model.distinct({ relation, values: [] }, [at]).map(String);
  return refuse(`No source fact matches ${printFact(pattern)}.`, didYouMean(String(values[at]), known, fallback));
}

function only({ relation, values }: Pattern, column: number): Pattern {
  return { relation, values: values.map((value, at) => (at === column ? value : undefined)) };
}

/** A pattern does not tell a written `_` from a column that is left out, and only the latter takes a default. */
function checkNoWildcard(text: string): void {
  if (/(?<!\w)_(?!\w)/.test(text.replace(/"(?:[^"\\]|\\.)*"/g, ''))) {
    refuse('An assumed fact has no place for _.', 'Write the value, or "" for empty text.');
  }
}

function completed({ relation, values }: Pattern): Fact {
  if (FINDING_RECORDS.some((each) => [each, qualified(each)].includes(relation))) {
    refuse(
      `A finding is worded from its evidence, so ${relation.name} can't be assumed.`,
      'Assume a fact that raises the finding, such as one of its evidence.',
    );
  }
  const last = values.findLastIndex((value) => value !== undefined);
  const filled = relation.columns.map((column, at) => values[at] ?? (last < 0 ? undefined : defaultOf(column)));
  if (filled.every((value) => value !== undefined)) return { relation, values: filled };
  const missing = relation.columns.filter((_column, at) => filled[at] === undefined).map(({ name }) => name);
  return refuse(
    `This fact needs a value for ${missing.join(' and ')}.`,
    `Its columns are ${printDeclaration(relation).replace('.decl ', '')}.`,
  );
}

/** No time is a natural one, and neither is a word of a vocabulary. */
function defaultOf({ type }: Column): Value | undefined {
  if (type.base === 'instant') return undefined;
  if (type.base !== 'symbol') return 0;
  return !type.vocabulary || type.vocabulary.includes('') ? '' : undefined;
}
