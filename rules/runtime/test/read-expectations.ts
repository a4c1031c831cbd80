import { plainName, unhidden } from '../../../engine/language/names';
import { printFact } from '../../../engine/language/printer';
import type { Pattern, Relation } from '../../../engine/language/syntax';
import { didYouMean, refuse } from '../../../engine/problems';
import type { Path } from '../../../facts/files/data-file';
import type { ProblemList } from '../../../facts/files/problem-list';
import { reported, verdict } from '../../shared/relations';
import { parseCasePattern } from './parse-facts';
import type { Expectation } from './rule-case';
import type { RulesUnderTest } from './rules-under-test';
import type { Snippet } from './snippet';

export interface WrittenExpectations {
  readonly expect?: readonly string[];
  readonly expect_not?: readonly string[];
  readonly findings?: readonly string[];
  readonly no_findings?: readonly string[];
  readonly exactly?: Readonly<Record<string, readonly string[]>>;
  readonly verdict?: string;
}

/** `snippet` takes a path within the case. */
export function readExpectations(
  written: WrittenExpectations,
  snippet: (text: string, path: Path) => Snippet,
  rules: RulesUnderTest,
  problems: ProblemList,
): Expectation[] {
  const each = (path: Path, texts: readonly string[] = [], read: (item: Snippet) => Expectation) =>
    texts.flatMap((text, at) => problems.attempt(() => read(snippet(text, [...path, at]))) ?? []);
  const wholeContent = ([name, texts]: [string, readonly string[]]): Expectation[] => {
    const key = snippet(name, ['exactly', name]);
    const relation = problems.attempt(() => relationNamed(key, rules));
    if (!relation) return [];
    const listed = each(['exactly', name], texts, (item) => tupleOf(relation, item, rules));
    const wording = `no ${listed.length > 0 ? 'other ' : ''}tuple of ${name}`;
    const except = listed.map(({ pattern }) => pattern);
    return [...listed, { holds: false, pattern: { relation, values: [] }, except, wording, location: key.locate() }];
  };
  const verdicts = written.verdict === undefined ? [] : [snippet(written.verdict, ['verdict'])];
  return [
    ...each(['expect'], written.expect, (item) => tuple(true, item, rules)),
    ...each(['expect_not'], written.expect_not, (item) => tuple(false, item, rules)),
    ...each(['findings'], written.findings, (item) => finding(true, item, rules)),
    ...each(['no_findings'], written.no_findings, (item) => finding(false, item, rules)),
    ...Object.entries(written.exactly ?? {}).flatMap(wholeContent),
    ...verdicts.flatMap((item) => problems.attempt(() => onlyVerdict(item, rules)) ?? []),
  ];
}

function tuple(holds: boolean, item: Snippet, { program }: RulesUnderTest): Expectation {
  const pattern = parseCasePattern(item, program);
  return { holds, pattern, wording: `${holds ? '' : 'no '}${printFact(pattern)}`, location: item.locate() };
}

function tupleOf({ name }: Relation, item: Snippet, rules: RulesUnderTest): Expectation {
  const expected = tuple(true, item, rules);
  if (plainName(expected.pattern.relation.name) === plainName(name)) return expected;
  return refuse(`This is not a tuple of ${name}.`, 'List it under its own relation.', item.locate());
}

function relationNamed({ text, locate }: Snippet, { program: { relations } }: RulesUnderTest): Relation {
  const remedy = () => didYouMean(text, relations.keys(), '"bgstm rules" lists them.');
  return (
    relations.get(text) ?? unhidden(relations, text) ?? refuse(`There is no relation ${text}.`, remedy(), locate())
  );
}

function finding(holds: boolean, { text, locate }: Snippet, { findingRules }: RulesUnderTest): Expectation {
  const [rule, ...subject] = text.split(':');
  const names = findingRules.map(({ name }) => name);
  if (!names.includes(rule)) {
    refuse(
      `There is no finding rule ${rule}.`,
      didYouMean(rule, names, `The rules are ${names.join(', ')}.`),
      locate(),
    );
  }
  if (/:(\s|$)/.test(text.slice(rule.length, rule.length + 2))) {
    refuse('No subject follows the colon.', `Write ${rule}:SUBJECT, or ${rule} for any subject.`, locate());
  }
  const pattern: Pattern = { relation: reported, values: subject.length > 0 ? [rule, subject.join(':')] : [rule] };
  return { holds, pattern, wording: `${holds ? 'a' : 'no'} finding ${text}`, location: locate() };
}

function onlyVerdict({ text, locate }: Snippet, { pack }: RulesUnderTest): Expectation[] {
  const names = [...pack.verdicts.keys()];
  const location = locate();
  if (!names.includes(text)) {
    refuse(`There is no verdict ${text}.`, didYouMean(text, names, `The verdicts are ${names.join(', ')}.`), location);
  }
  const pattern = { relation: verdict, values: [text] };
  const any = { relation: verdict, values: [] };
  return [
    { holds: false, pattern: any, except: [pattern], wording: `no verdict other than ${text}`, location },
    { holds: true, pattern, wording: `the verdict ${text}`, location },
  ];
}
