/** The shapes that schemas/jest-report.json describes. */

export interface Report {
  readonly startTime?: number;
  readonly success?: boolean;
  readonly wasInterrupted?: boolean;
  readonly numTotalTestSuites?: number;
  /** Only Jest writes it. Vitest, whose report is alike, counts describe blocks among its suites. */
  readonly numRuntimeErrorTestSuites?: number;
  readonly testResults: readonly TestFile[];
}

export interface TestFile {
  readonly name: string;
  readonly status: string;
  readonly message?: string;
  readonly assertionResults: readonly Assertion[];
}

export interface Assertion {
  readonly ancestorTitles?: readonly string[];
  readonly title: string;
  readonly status: 'passed' | 'failed' | 'pending' | 'skipped' | 'disabled' | 'focused' | 'todo';
  readonly invocations?: number;
  readonly failureMessages?: readonly unknown[] | null;
  readonly failing?: boolean;
}
