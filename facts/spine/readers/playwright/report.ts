import type { ReportOptions, Shard } from '../test-reports/report-part';

/** The shapes that schemas/playwright-report.json and source-playwright.json describe. */

export interface PlaywrightOptions extends ReportOptions {
  readonly browsers?: Readonly<Record<string, string>>;
}

export interface Report {
  /** Holds secrets, so only single named values are taken from it. */
  readonly config: {
    readonly metadata?: unknown;
    readonly shard?: Shard | null;
    readonly projects?: readonly { readonly name?: string; readonly metadata?: unknown }[];
  };
  readonly suites: readonly Suite[];
  readonly errors?: readonly { readonly message?: string }[];
  readonly stats?: { readonly startTime?: string };
}

export interface Suite {
  readonly title: string;
  readonly suites?: readonly Suite[];
  readonly specs?: readonly Spec[];
}

export interface Spec {
  readonly title: string;
  readonly file: string;
  readonly tags?: readonly string[];
  readonly tests: readonly Test[];
}

export interface Test {
  readonly projectName?: string;
  readonly expectedStatus: Attempt['status'];
  readonly annotations?: readonly Annotation[];
  readonly results: readonly Attempt[];
}

export interface Attempt {
  readonly status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
  readonly retry?: number;
  readonly startTime?: string;
  readonly annotations?: readonly Annotation[];
  readonly attachments?: readonly { readonly name: string }[];
}

export interface Annotation {
  readonly type: string;
  readonly description?: unknown;
}
