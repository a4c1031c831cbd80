import { refuse } from '../../../engine/problems';
import { isRecord } from '../../../facts/files/data-file';
import { caseTests, caseTestsApart, type CaseTest } from './case-tests';
import { findSuite, type SuiteOptions } from './open-suite';
import type { ImportedRule } from './rules-under-test';

export interface TestCasesOptions extends SuiteOptions {
  /** Rule modules and findings, or whole imports of them, to test in place of a project's. Needs `paths`. */
  readonly rules?: readonly object[];
  /** Declares one test. Defaults to the global `test`. */
  readonly test?: (name: string, run: () => void) => unknown;
}

/**
 * Declares one test for each case. Bad input throws an `InputError`, which fails the test file.
 *
 * @example
 * testCases({ paths: ['rules'], rules: [myRules] });
 */
export function testCases(options: TestCasesOptions = {}): void {
  const test = options.test ?? (globalThis as Pick<TestCasesOptions, 'test'>).test;
  if (!test) refuse('There is no global test function.', 'Call testCases in a Jest test file, or pass it test.');
  for (const { file, name, run } of testsOf(options)) {
    test(`${file}: ${name}`, () => {
      const failure = run();
      if (failure === '') return;
      // The text says where the case is, and our own frames would only hide that.
      throw Object.assign(new Error(failure), { stack: failure });
    });
  }
}

function testsOf({ rules, ...options }: TestCasesOptions): CaseTest[] {
  if (rules === undefined) {
    const found = findSuite(options);
    return found.ruleFiles.some((file) => !file.endsWith('.dl')) ? caseTestsApart(found) : caseTests(found);
  }
  if (!options.paths?.length || options.project !== undefined) {
    refuse('Imported rules are tested without a project.', 'Name the case files in paths, and leave out project.');
  }
  return caseTests(findSuite({ ...options, stock: true }), rules.flatMap(importedRules));
}

function importedRules(value: object, at: number): ImportedRule[] {
  const found = [value, ...Object.values(value ?? {})].filter(isRule);
  if (found.length > 0) return found;
  return refuse(`rules[${at}] holds no rule module and no finding.`, 'Pass what rules(…) or finding(…) returns.');
}

function isRule(value: unknown): value is ImportedRule {
  return isRecord(value) && (value.kind === 'module' || value.kind === 'finding');
}
