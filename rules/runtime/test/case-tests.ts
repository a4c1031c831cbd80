import { spawnSync } from 'node:child_process';
import { InputError, type Problem } from '../../../engine/problems';
import { failureLines } from './failure-lines';
import { openSuite, type SuiteFiles } from './open-suite';
import type { ImportedRule } from './rules-under-test';
import { runCase } from './run-case';

export interface CaseTest {
  readonly file: string;
  readonly name: string;
  /** The text of its failures, which is empty when it passes. */
  readonly run: () => string;
}

type Reply = { readonly problems: readonly Problem[] } | readonly { file: string; name: string; text: string }[];

const REPLY_DESCRIPTOR = 3;

export function caseTests(found: SuiteFiles, imported: readonly ImportedRule[] = []): CaseTest[] {
  const { rules, files } = openSuite(found, imported);
  return files.flatMap(({ name: file, cases }) =>
    cases.map((ruleCase) => ({
      file,
      name: ruleCase.name,
      run: () =>
        runCase(ruleCase, rules.program)
          .failures.flatMap((failure) => [...failureLines(failure)])
          .join('\n'),
    })),
  );
}

/** Jest replaces Node's module loader, so a project's TypeScript is loaded as `check` loads it only in a process apart. */
export function caseTestsApart(found: SuiteFiles): CaseTest[] {
  const script = `fs.writeFileSync(${REPLY_DESCRIPTOR}, require(process.argv[1]).reply(fs.readFileSync(0, 'utf8')))`;
  const { status, output, stderr, error } = spawnSync(process.execPath, ['-e', script, __filename], {
    input: JSON.stringify(found),
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const written = status === 0 && output[REPLY_DESCRIPTOR];
  if (!written) throw error ?? new Error(`The cases could not be run: ${stderr}`);
  const answer: Reply = JSON.parse(written);
  if ('problems' in answer) throw new InputError(answer.problems);
  return answer.map(({ text, ...test }) => ({ ...test, run: () => text }));
}

/** What the process apart runs. */
export function reply(request: string): string {
  try {
    return JSON.stringify(caseTests(JSON.parse(request)).map(({ run, ...test }) => ({ ...test, text: run() })));
  } catch (error) {
    if (error instanceof InputError) return JSON.stringify({ problems: error.problems });
    throw error;
  }
}
