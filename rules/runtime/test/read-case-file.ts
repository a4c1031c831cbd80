import type { Pattern, Value } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import { FactSet } from '../../../engine/storage/fact-set';
import { conform } from '../../../facts/files/conform';
import type { Path } from '../../../facts/files/data-file';
import type { InputFile } from '../../../facts/files/find-files';
import { ProblemList } from '../../../facts/files/problem-list';
import { readData } from '../../../facts/files/read-data';
import { readText } from '../../../facts/files/read-text';
import { parseCasePattern, parseFacts, type GivenFact } from './parse-facts';
import { readExpectations, type WrittenExpectations } from './read-expectations';
import type { CaseFile, Excuse, RuleCase } from './rule-case';
import type { RulesUnderTest } from './rules-under-test';
import { snippetAt, type Snippet } from './snippet';

interface WrittenCase extends WrittenExpectations {
  readonly name: string;
  readonly given?: string;
  readonly without?: readonly string[];
}

interface WrittenFile {
  readonly given?: string;
  readonly cases: readonly WrittenCase[];
  readonly survivors?: readonly Omit<Excuse, 'location'>[];
}

export function readCaseFile(file: InputFile, rules: RulesUnderTest): CaseFile {
  const data = readData(file);
  const { given = '', cases, survivors = [] } = conform<WrittenFile>(data, 'rule-cases');
  const lines = readText(file).split(/\r\n?|\n/);
  const problems = new ProblemList();
  const shared = parseFacts(snippetAt(given, data.locate(['given']), lines), rules.program, problems);
  const names = new Set<string>();

  function readCase(written: WrittenCase, index: number): RuleCase {
    const snippet = (text: string, path: Path) => snippetAt(text, data.locate(['cases', index, ...path]), lines);
    const { name, without = [] } = written;
    const location = snippet(name, ['name']).locate();
    const complain = (message: string, remedy: string) => problems.add(() => ({ message, remedy, location }));
    if (names.has(name)) complain('An earlier case in this file has the same name.', 'Rename one of them.');
    names.add(name);
    if (expectsNothing(written)) {
      complain('This case expects nothing.', 'Add expect, expect_not, findings, no_findings, exactly or verdict.');
    }
    const own = parseFacts(snippet(written.given ?? '', ['given']), rules.program, problems);
    const removed = new Set(
      without.flatMap((text, at) => problems.attempt(() => matching(snippet(text, ['without', at]))) ?? []),
    );
    const expectations = readExpectations(written, snippet, rules, problems);
    return { name, location, expectations, ...factsOf([...shared.filter((fact) => !removed.has(fact)), ...own], name) };
  }

  function matching(item: Snippet): GivenFact[] {
    const pattern = parseCasePattern(item, rules.program);
    const found = shared.filter(({ relation, values }) => relation === pattern.relation && fits(values, pattern));
    if (found.length > 0) return found;
    return refuse("This matches none of the file's given facts.", 'Correct it, or remove it.', item.locate());
  }

  const read = cases.map(readCase);
  if (cases.length + survivors.length === 0) {
    refuse('The file has no cases.', 'Add one, or remove the file.', data.locate(['cases']));
  }
  problems.throwIfAny();
  const excuses = survivors.map((excuse, at) => ({ ...excuse, location: data.locate(['survivors', at]) }));
  return { name: file.name, cases: read, excuses };
}

export function fits(row: readonly Value[], { values }: Pattern): boolean {
  return values.every((value, at) => value === undefined || value === row[at]);
}

function expectsNothing({ expect, expect_not, findings, no_findings, exactly = {}, verdict }: WrittenCase): boolean {
  return [expect, expect_not, findings, no_findings, Object.keys(exactly), verdict].every((part) => !part?.length);
}

function factsOf(given: readonly GivenFact[], caseName: string): Pick<RuleCase, 'facts' | 'originOf'> {
  const facts = new FactSet();
  given.forEach(({ relation, values }, origin) => facts.add(relation, values, origin));
  return {
    facts,
    originOf(origin) {
      const { file, line, pointer } = given[origin].location;
      return { system: 'case', object: caseName, file, line, pointer };
    },
  };
}
