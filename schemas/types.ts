// Made from the schemas by `npm run types`. Edit a schema, not this file.

export type BugzillaOptions = {
  readonly kind: 'bugzilla';
  readonly path: string | readonly string[];
  readonly url?: string;
  readonly id_prefix?: string;
  readonly alias_ids?: string;
  readonly fix_field?: string;
  readonly tests_field?: string;
  readonly test_ids?: string;
  readonly fix_from?: readonly ('links' | 'git')[];
  readonly commit_links?: string;
  readonly may_be_empty?: boolean;
  readonly statuses?: Readonly<Record<string, 'open' | 'closed' | 'fixed'>>;
  readonly resolutions?: Readonly<Record<string, 'fixed' | 'not-fixed' | 'duplicate' | 'open'>>;
  readonly severities?: Readonly<Record<string, 'low' | 'medium' | 'high' | 'critical'>>;
};

export type Capture = {
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly properties: Readonly<Record<string, string>>;
  readonly ci?: { readonly run?: string; readonly job?: string; readonly url?: string };
  readonly start: string;
  readonly before: CaptureCheckout;
  readonly ending?: CaptureEnding;
};

export type CaptureAlert = {
  readonly id: string;
  readonly rule: string;
  readonly level: 'none' | 'note' | 'warning' | 'error';
  readonly kind: string;
  readonly security_severity?: number;
  readonly file: string;
  readonly line: number;
  readonly message: string;
  readonly baseline_state?: string;
  readonly suppressions?: readonly {
    readonly kind?: string;
    readonly status?: string;
    readonly justification?: string;
  }[];
};

export type CaptureCase = {
  readonly tests: readonly { readonly test: string; readonly browser?: string; readonly variant?: string }[];
  readonly title?: string;
  readonly suite?: string;
  readonly has_id?: boolean;
  readonly requirements?: readonly string[];
  readonly issues?: readonly string[];
  readonly unrun?: boolean;
  readonly stopped?: boolean;
  readonly file?: string;
  readonly line?: number;
  readonly loaded_from?: string;
  readonly attempts: readonly {
    readonly outcome: 'pass' | 'fail' | 'skip';
    readonly number?: number;
    readonly cause?: string;
    readonly message?: string;
    readonly artifacts?: readonly string[];
  }[];
};

export type CaptureCheckout = { readonly commit: string; readonly tree: string; readonly dirty: readonly string[] };

export type CaptureCoverage = {
  readonly files: readonly {
    readonly file: string;
    readonly executed: readonly number[];
    readonly missed: readonly number[];
  }[];
  readonly ambiguous: readonly { readonly path: string; readonly fits: readonly string[] }[];
};

export type CaptureEnding = {
  readonly time: string;
  readonly exit_code?: number;
  readonly signal?: string;
  readonly interrupted?: string;
  readonly after: CaptureCheckout;
  readonly files: readonly CaptureFile[];
  readonly unmatched: readonly string[];
};

export type CaptureFile = {
  readonly path: string;
  readonly stamp: string;
  readonly named?: boolean;
  readonly unreadable?: string;
  readonly reports?: readonly CaptureReport[];
  readonly scans?: readonly CaptureScan[];
  readonly coverage?: CaptureCoverage;
};

export type CaptureReport = {
  readonly failure?: string;
  readonly shard?: { readonly current: number; readonly total: number };
  readonly errors?: readonly string[];
  readonly breaks?: readonly string[];
  readonly notes?: readonly string[];
  readonly cases: readonly CaptureCase[];
};

export type CaptureScan = {
  readonly tool: string;
  readonly category: string;
  readonly commit?: string;
  readonly invocations: readonly string[];
  readonly notifications: readonly {
    readonly level: 'none' | 'note' | 'warning' | 'error';
    readonly message: string;
  }[];
  readonly listed: boolean;
  readonly alerts: readonly CaptureAlert[];
};

export type CapturesOptions = { readonly kind: 'captures'; readonly path?: string };

export type CsvOptions = {
  readonly kind: 'csv';
  readonly path: string | readonly string[];
  readonly table?: 'requirements' | 'risks' | 'obligations' | 'links' | 'results' | 'defects';
  readonly columns?: Readonly<Record<string, string>>;
  readonly ignore?: readonly string[];
  readonly outcomes?: Readonly<Record<string, 'pass' | 'fail' | 'skip'>>;
  readonly statuses?: Readonly<Record<string, 'open' | 'closed' | 'fixed' | 'not-fixed'>>;
  readonly resolutions?: Readonly<Record<string, 'fixed' | 'not-fixed' | 'duplicate' | 'open'>>;
  readonly severities?: Readonly<Record<string, 'low' | 'medium' | 'high' | 'critical'>>;
  readonly sha?: string;
  readonly environment?: string;
  readonly time?: string;
  readonly timezone?: string;
  readonly date_order?: 'day-first' | 'month-first';
};

export type CtrfReport = {
  readonly results: {
    readonly tool?: { readonly name?: string };
    readonly summary: { readonly tests?: number; readonly failed?: number; readonly start?: number };
    readonly tests: readonly CtrfReportTest[];
    readonly environment?: { readonly commit?: string; readonly testEnvironment?: string; readonly healthy?: boolean };
  };
};

export type CtrfReportAttempt = {
  readonly status: CtrfReportStatus;
  readonly rawStatus?: string;
  readonly message?: string | null;
  readonly attachments?: readonly { readonly name: string }[];
};

export type CtrfReportStatus = 'passed' | 'failed' | 'skipped' | 'pending' | 'other';

export type CtrfReportTest = CtrfReportAttempt & {
  readonly name: string;
  readonly suite?: string | readonly string[] | null;
  readonly filePath?: string | null;
  readonly line?: number | null;
  readonly tags?: readonly string[];
  readonly labels?: Readonly<Record<string, unknown>>;
  readonly parameters?: Readonly<Record<string, unknown>>;
  readonly browser?: string;
  readonly device?: string;
  readonly retries?: number;
  readonly retry?: number;
  readonly flaky?: boolean;
  readonly retryAttempts?: readonly CtrfReportAttempt[];
};

export type CucumberMessage = {
  readonly meta?: Readonly<Record<string, unknown>>;
  readonly parseError?: { readonly message: string };
  readonly gherkinDocument?: { readonly uri?: string; readonly feature?: CucumberMessageGroup };
  readonly pickle?: {
    readonly id: string;
    readonly uri: string;
    readonly name: string;
    readonly astNodeIds: readonly string[];
    readonly tags?: readonly { readonly name: string }[];
  };
  readonly testRunStarted?: { readonly timestamp?: { readonly seconds: number; readonly nanos?: number } };
  readonly testCase?: {
    readonly id: string;
    readonly pickleId: string;
    readonly testSteps: readonly { readonly id: string; readonly pickleStepId?: string }[];
  };
  readonly testCaseStarted?: { readonly id: string; readonly testCaseId: string };
  readonly testStepFinished?: {
    readonly testCaseStartedId: string;
    readonly testStepId: string;
    readonly testStepResult: CucumberMessageResult;
  };
  readonly testCaseFinished?: { readonly testCaseStartedId: string; readonly willBeRetried?: boolean };
  readonly testRunHookFinished?: { readonly result: CucumberMessageResult };
  readonly testRunFinished?: {
    readonly success?: boolean;
    readonly message?: string;
    readonly exception?: { readonly type?: string; readonly message?: string };
  };
};

export type CucumberMessageGroup = {
  readonly name: string;
  readonly children?: readonly {
    readonly rule?: CucumberMessageGroup;
    readonly scenario?: {
      readonly id: string;
      readonly location: { readonly line: number };
      readonly examples?: readonly {
        readonly tableBody?: readonly {
          readonly id: string;
          readonly location: { readonly line: number };
          readonly cells: readonly { readonly value: string }[];
        }[];
      }[];
    };
  }[];
};

export type CucumberMessageResult = {
  readonly status: 'PASSED' | 'FAILED' | 'AMBIGUOUS' | 'SKIPPED' | 'PENDING' | 'UNDEFINED' | 'UNKNOWN';
  readonly message?: string;
};

export type CucumberReport = readonly {
  readonly uri: string;
  readonly name?: string;
  readonly tags?: CucumberReportTags;
  readonly elements?: readonly CucumberReportElement[];
}[];

export type CucumberReportElement = {
  readonly type?: string;
  readonly name?: string;
  readonly line?: number;
  readonly start_timestamp?: string;
  readonly tags?: CucumberReportTags;
  readonly before?: CucumberReportSteps;
  readonly steps?: CucumberReportSteps;
  readonly after?: CucumberReportSteps;
};

export type CucumberReportStep = {
  readonly line?: number;
  readonly hidden?: boolean;
  readonly result?: {
    readonly status: 'passed' | 'failed' | 'ambiguous' | 'skipped' | 'pending' | 'undefined' | 'unknown';
    readonly error_message?: string;
  };
  readonly before?: CucumberReportSteps;
  readonly after?: CucumberReportSteps;
};

export type CucumberReportSteps = readonly CucumberReportStep[];

export type CucumberReportTags = readonly { readonly name: string }[];

export type DataOptions = {
  readonly kind: 'data';
  readonly path: string | readonly string[];
  readonly format?: 'json' | 'jsonl' | 'yaml' | 'csv';
  readonly relations: Readonly<
    Record<
      string,
      {
        readonly each?: string | Readonly<Record<string, string>>;
        readonly columns?: Readonly<
          Record<
            string,
            | string
            | {
                readonly path: string;
                readonly default?: string | number | boolean;
                readonly unit?: 'seconds' | 'milliseconds';
              }
          >
        >;
      }
    >
  >;
  readonly timezone?: string;
  readonly date_order?: 'day-first' | 'month-first';
};

export type Facts = {
  readonly $schema?: string;
  readonly system?: string;
  readonly version: FactsVersion;
  readonly release?: FactsRelease;
  readonly policy?: FactsPolicy;
  readonly requirements?: FactsRequirements;
  readonly risks?: FactsRisks;
  readonly obligations?: FactsObligations;
  readonly tests?: FactsTests;
  readonly environment_definitions?: FactsEnvironmentDefinitions;
  readonly environments?: FactsEnvironments;
  readonly commits?: FactsCommits;
  readonly picks?: FactsPicks;
  readonly builds?: FactsBuilds;
  readonly build_states?: FactsBuildStates;
  readonly changes?: FactsChanges;
  readonly links?: FactsLinks;
  readonly mentions?: FactsMentions;
  readonly runs?: FactsRuns;
  readonly defects?: FactsDefects;
  readonly reconciliations?: FactsReconciliations;
  readonly waivers?: FactsWaivers;
};

export type FactsBuildStates = readonly {
  readonly build: string;
  readonly attempt?: number;
  readonly job?: string;
  readonly state: string;
  readonly started_at?: string;
}[];

export type FactsBuilds = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly sha: string;
  readonly event?: string;
}[];

export type FactsChanges = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly requirements: readonly string[];
  readonly sha?: string;
  readonly time: string;
}[];

export type FactsCommits = readonly {
  readonly sha: string;
  readonly parents: readonly string[];
  readonly time?: string;
  readonly reverts?: readonly string[];
  readonly picks?: readonly string[];
}[];

export type FactsDefects = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly status: 'open' | 'fixed' | 'not-fixed';
  readonly severity?: 'low' | 'medium' | 'high' | 'critical';
  readonly fix_sha?: string;
  readonly fixed_at?: string;
  readonly verified_by?: readonly string[];
}[];

export type FactsEnvironmentDefinitions = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly properties: Readonly<Record<string, string>>;
}[];

export type FactsEnvironments = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly definition?: string;
  readonly properties?: Readonly<Record<string, string>>;
}[];

export type FactsLinks = readonly {
  readonly requirement: string;
  readonly test: string;
  readonly confirmed_at?: string;
}[];

export type FactsMentions = readonly { readonly test: string; readonly issue: string }[];

export type FactsObligations = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly tests?: readonly string[];
  readonly matching?: readonly string[];
  readonly matrix?: Readonly<Record<string, readonly string[]>>;
  readonly checks?: readonly string[];
  readonly scan?: {
    readonly tools?: readonly string[];
    readonly level?: 'note' | 'warning' | 'error';
    readonly security_severity?: number;
  };
  readonly evidence_from?: 'candidate' | 'history' | 'unchanged';
  readonly paths?: readonly string[];
  readonly at_least?: number;
  readonly environment?: string;
  readonly browsers?: readonly string[];
  readonly artifacts?: readonly string[];
  readonly applies_to?: 'fixed-defects' | 'conflicts' | 'changed-lines';
  readonly since?: string;
}[];

export type FactsOptions = { readonly kind: 'facts'; readonly path: string | readonly string[] };

export type FactsPicks = readonly { readonly sha: string; readonly of: readonly string[]; readonly url?: string }[];

export type FactsPolicy = { readonly retries?: 'contradiction' | 'last-attempt'; readonly as_of?: 'now' };

export type FactsReconciliations = readonly {
  readonly test: string;
  readonly browser?: string;
  readonly variant?: string;
  readonly outcome: 'pass' | 'fail';
  readonly runs: readonly string[];
  readonly reports?: readonly string[];
  readonly by: string;
  readonly at: string;
  readonly reason: string;
}[];

export type FactsRelease = {
  readonly id?: string;
  readonly title?: string;
  readonly url?: string;
  readonly name?: string;
  readonly candidate: string;
  readonly since?: string;
  readonly time?: string;
};

export type FactsRequirements = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly text?: string;
  readonly risks?: readonly string[];
  readonly obligations?: readonly string[];
  readonly modified_at?: string;
}[];

export type FactsRisks = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly severity?: 'low' | 'medium' | 'high' | 'critical';
  readonly obligations?: readonly string[];
}[];

export type FactsRuns = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time: string;
  readonly time_precision?: 'no-zone' | 'day' | 'unknown';
  readonly failure?: string;
  readonly shards?: readonly string[];
  readonly lost_shards?: readonly string[];
  readonly complete?: boolean;
  readonly cause?: string;
  readonly expected?: readonly { readonly test: string; readonly browser?: string; readonly variant?: string }[];
  readonly results: readonly {
    readonly test: string;
    readonly outcome: 'pass' | 'fail' | 'skip';
    readonly browser?: string;
    readonly variant?: string;
    readonly attempt?: number;
    readonly artifacts?: readonly string[];
    readonly report?: string;
    readonly cause?: string;
  }[];
}[];

export type FactsTests = readonly {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
  readonly secondary?: boolean;
}[];

export type FactsVersion = 1;

export type FactsWaivers = readonly {
  readonly finding: string;
  readonly tests?: readonly string[];
  readonly concerns?: readonly {
    readonly test?: string | readonly string[];
    readonly browser?: string | readonly string[];
    readonly variant?: string | readonly string[];
    readonly environment?: string | readonly string[];
    readonly artifact?: string | readonly string[];
    readonly job?: string | readonly string[];
    readonly severity?: string | readonly string[];
  }[];
  readonly by: string;
  readonly reason: string;
  readonly until: string;
}[];

export type FactsWaiversItemsPropertiesConcerns = readonly {
  readonly test?: string | readonly string[];
  readonly browser?: string | readonly string[];
  readonly variant?: string | readonly string[];
  readonly environment?: string | readonly string[];
  readonly artifact?: string | readonly string[];
  readonly job?: string | readonly string[];
  readonly severity?: string | readonly string[];
}[];

export type FactsWaiversItemsPropertiesFinding = string;

export type GitOptions = { readonly kind: 'git'; readonly path: string };

export type GithubActionsOptions = {
  readonly kind: 'github-actions';
  readonly path: string | readonly string[];
  readonly gate?: string | readonly string[];
};

export type GithubIssuesOptions = {
  readonly kind: 'github-issues';
  readonly path: string | readonly string[];
  readonly repository?: string;
  readonly bug_labels?: readonly string[];
  readonly severities?: Readonly<Record<string, 'low' | 'medium' | 'high' | 'critical'>>;
  readonly limit?: number;
  readonly filters?: readonly 'state'[];
  readonly may_be_empty?: boolean;
};

export type GoTestEvent = {
  readonly Time?: string;
  readonly Action: string;
  readonly Package?: string;
  readonly Test?: string;
  readonly Output?: string;
  readonly ImportPath?: string;
  readonly FailedBuild?: string;
  readonly Key?: string;
  readonly Value?: string;
};

export type GoldenManifest = {
  readonly run_id: string;
  readonly resource_id?: string | null;
  readonly captured_at: string;
  readonly capture_window?: { readonly started_at: string; readonly ended_at: string } | null;
  readonly execution_status: 'COMPLETE' | 'PARTIAL' | 'BLOCKED' | 'FAILED' | 'NOT_RUN';
  readonly hypothesis?: string | null;
  readonly hypothesis_claim_level?: 'Observed' | 'Documented' | 'Inferred' | 'Not Proven';
  readonly role_aware_aggregation?: boolean;
  readonly assertions?: readonly GoldenManifestAssertion[];
};

export type GoldenManifestAssertion = {
  readonly id: string;
  readonly role: 'symptom' | 'supporting' | 'discriminating' | 'control' | 'recovery';
  readonly field: string;
  readonly claim_level?: 'Observed' | 'Documented' | 'Inferred' | 'Not Proven';
  readonly exists?: boolean;
  readonly equals?: unknown;
  readonly in?: readonly unknown[];
  readonly not_in?: readonly unknown[];
  readonly range?: { readonly minimum?: number; readonly maximum?: number };
  readonly regex?: string;
};

export type GoldenReproduction = {
  readonly $schema?: string;
  readonly scenario: GoldenReproductionName;
  readonly commit: string;
  readonly attempted_at: string;
  readonly reviewer: GoldenReproductionName;
  readonly reviewer_kind?: GoldenReproductionName;
  readonly original_operator: GoldenReproductionName;
  readonly original_operator_kind?: GoldenReproductionName;
  readonly original_run_id: GoldenReproductionName;
  readonly replay_run_id?: string | null;
  readonly original_hypothesis_status: GoldenReproductionStatus;
  readonly replay_hypothesis_status: GoldenReproductionStatus;
  readonly consulted_source_to_fill_doc_gap: boolean;
  readonly deviations: readonly {
    readonly kind: 'undocumented-step' | 'incorrect-step' | 'missing-prerequisite' | 'environment-difference';
  }[];
  readonly blocked_reason?: string | null;
  readonly note?: string | null;
  readonly attestation?: {
    readonly url?: string;
    readonly reviewer_login?: string;
    readonly original_operator_login?: string;
    readonly pr_author_login?: string;
  } | null;
};

export type GoldenReproductionName = string;

export type GoldenReproductionStatus = 'SUPPORTED' | 'CONTRADICTED' | 'INCONCLUSIVE' | 'NOT_TESTED';

export type JestOptions = {
  readonly kind: 'jest';
  readonly path: string | readonly string[];
  readonly sha?: string;
  readonly sha_file?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
  readonly timezone?: string;
  readonly test_ids?: string;
  readonly expect?: string;
};

export type JestReport = {
  readonly startTime?: number;
  readonly success?: boolean;
  readonly wasInterrupted?: boolean;
  readonly numPendingTestSuites?: number;
  readonly numFailedTests?: number;
  readonly numTotalTestSuites?: number;
  readonly numRuntimeErrorTestSuites?: number;
  readonly testResults: readonly {
    readonly name: string;
    readonly status: 'passed' | 'failed' | 'skipped' | 'pending' | 'focused';
    readonly message?: string;
    readonly assertionResults: readonly {
      readonly ancestorTitles?: readonly string[];
      readonly title: string;
      readonly status: 'passed' | 'failed' | 'pending' | 'skipped' | 'disabled' | 'focused' | 'todo';
      readonly invocations?: number;
      readonly failureMessages?: readonly unknown[] | null;
      readonly retryReasons?: readonly unknown[] | null;
      readonly failing?: boolean;
      readonly wouldRun?: boolean;
      readonly location?: { readonly line?: number } | null;
    }[];
  }[];
};

export type JiraOptions = {
  readonly kind: 'jira';
  readonly path: string | readonly string[];
  readonly url?: string;
  readonly types?: {
    readonly defects?: readonly string[];
    readonly requirements?: readonly string[];
    readonly tests?: readonly string[];
  };
  readonly link_types?: readonly string[];
  readonly test_ids?: string;
  readonly severity_field?: string;
  readonly fix_field?: string;
  readonly tests_field?: string;
  readonly fix_from?: readonly ('links' | 'git')[];
  readonly commit_links?: string;
  readonly may_be_empty?: boolean;
  readonly statuses?: Readonly<Record<string, 'open' | 'closed' | 'fixed' | 'not-fixed'>>;
  readonly resolutions?: Readonly<Record<string, 'fixed' | 'not-fixed' | 'duplicate' | 'open'>>;
  readonly severities?: Readonly<Record<string, 'low' | 'medium' | 'high' | 'critical'>>;
  readonly timezone?: string;
  readonly date_order?: 'day-first' | 'month-first';
};

export type JunitOptions = {
  readonly kind: 'junit';
  readonly path: string | readonly string[];
  readonly sha?: string;
  readonly sha_file?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
  readonly timezone?: string;
  readonly test_ids?: string;
  readonly expect?: string;
  readonly producer?: 'playwright' | 'pytest' | 'jest-junit' | 'node' | 'vitest' | 'mocha' | 'testng' | 'other';
  readonly browsers?: Readonly<Record<string, string>>;
};

export type MochaReport = {
  readonly stats: { readonly tests?: number; readonly failures?: number; readonly start?: string };
  readonly tests: MochaReportTests;
  readonly passes: MochaReportTests;
  readonly pending: MochaReportTests;
  readonly failures: MochaReportTests;
};

export type MochaReportTest = {
  readonly title: string;
  readonly fullTitle: string;
  readonly file?: string | null;
  readonly duration?: number | null;
  readonly currentRetry?: number;
  readonly err?: Readonly<Record<string, unknown>> | null;
};

export type MochaReportTests = readonly MochaReportTest[];

export type OpenprojectOptions = {
  readonly kind: 'openproject';
  readonly path: string | readonly string[];
  readonly types?: {
    readonly requirements?: OpenprojectOptionsNames;
    readonly risks?: OpenprojectOptionsNames;
    readonly changes?: OpenprojectOptionsNames;
    readonly obligations?: OpenprojectOptionsNames;
    readonly tests?: OpenprojectOptionsNames;
  };
  readonly fields?: {
    readonly id?: OpenprojectOptionsNames;
    readonly requirements?: OpenprojectOptionsNames;
    readonly risks?: OpenprojectOptionsNames;
    readonly obligations?: OpenprojectOptionsNames;
    readonly tests?: OpenprojectOptionsNames;
    readonly severity?: OpenprojectOptionsNames;
    readonly sha?: OpenprojectOptionsNames;
    readonly time?: OpenprojectOptionsNames;
    readonly environment?: OpenprojectOptionsNames;
    readonly browsers?: OpenprojectOptionsNames;
    readonly artifacts?: OpenprojectOptionsNames;
    readonly secondary?: OpenprojectOptionsNames;
  };
  readonly relations?: {
    readonly requirement_risk?: OpenprojectOptionsRelationTypes;
    readonly requirement_obligation?: OpenprojectOptionsRelationTypes;
    readonly requirement_test?: OpenprojectOptionsRelationTypes;
    readonly risk_obligation?: OpenprojectOptionsRelationTypes;
    readonly obligation_test?: OpenprojectOptionsRelationTypes;
    readonly change_requirement?: OpenprojectOptionsRelationTypes;
  };
  readonly severities?: Readonly<Record<string, 'low' | 'medium' | 'high' | 'critical'>>;
  readonly ids?: string;
  readonly filters?: OpenprojectOptionsNames;
  readonly ignore_statuses?: OpenprojectOptionsNames;
  readonly url?: string;
};

export type OpenprojectOptionsNames = string | readonly string[];

export type OpenprojectOptionsRelationTypes = readonly (
  | 'relates'
  | 'requires'
  | 'required'
  | 'includes'
  | 'partof'
  | 'blocks'
  | 'blocked'
  | 'precedes'
  | 'follows'
  | 'duplicates'
  | 'duplicated'
  | 'parent'
)[];

export type Parity = {
  readonly $schema?: string;
  readonly version: 1;
  readonly store?: string;
  readonly adapters: readonly ParityAdapter[];
  readonly units?: readonly ParityUnit[];
  readonly deliver?: ParityCommand;
};

export type ParityAdapter = {
  readonly id: ParityId;
  readonly legacy: ParityLab;
  readonly candidate: ParityLab;
  readonly mask?: readonly ParityMask[];
  readonly taps?: readonly ParityTap[];
  readonly not_captured?: readonly string[];
  readonly reads?: readonly ParityRequest[];
  readonly writes?: readonly ParityRequest[];
  readonly limits?: { readonly response_ms?: number; readonly body_bytes?: number; readonly boot_ms?: number };
};

export type ParityBundle = {
  readonly version: 1;
  readonly verdict: ParityEventVerdict;
  readonly reason: string | null;
  readonly counterexample: ParityBundleCounterexample | null;
  readonly ledger: {
    readonly version: string;
    readonly entries: readonly {
      readonly entry: number;
      readonly path?: string;
      readonly header?: string;
      readonly tap?: string;
      readonly request?: string;
      readonly excuses: readonly string[];
      readonly reason: string;
      readonly by: string;
      readonly reviewer: string;
      readonly at: string;
      readonly uses: number;
    }[];
    readonly always_ignored: string;
  };
  readonly not_captured: readonly string[];
  readonly unit_id: string | null;
  readonly adapter: string;
  readonly fixture_class: string;
  readonly fixtures: { readonly compared: number; readonly diverged: number };
  readonly differences: { readonly open: number; readonly digest: string };
  readonly obstacles: readonly string[];
  readonly basis: ParityEventBasis;
  readonly comparator: number;
  readonly replay: {
    readonly live: string;
    readonly offline: string;
    readonly needs: string;
    readonly transcript: readonly string[];
    readonly units: readonly { readonly id: string; readonly requests: readonly string[] }[];
    readonly reads: readonly string[];
    readonly writes: readonly string[];
    readonly taps: readonly { readonly id: string }[];
  };
};

export type ParityBundleBody = {
  readonly text?: string;
  readonly base64?: string;
  readonly excerpt?: string;
  readonly characters?: number;
};

export type ParityBundleCounterexample = {
  readonly request: {
    readonly method: string;
    readonly target: string;
    readonly headers: readonly (readonly string[])[];
    readonly body?: ParityBundleBody;
  };
  readonly legacy_response: ParityBundleResponse;
  readonly candidate_response: ParityBundleResponse;
  readonly diff: {
    readonly differences: readonly {
      readonly part: 'status' | 'header' | 'body' | 'tap';
      readonly tap?: string;
      readonly path: string;
      readonly kind: ParityEventDifferenceKind;
      readonly legacy?: string;
      readonly candidate?: string;
    }[];
    readonly total: number;
    readonly fixture: string;
    readonly steps: number;
    readonly after: readonly string[];
    readonly reduction: string;
  };
};

export type ParityBundleResponse = {
  readonly status: number;
  readonly headers: readonly (readonly string[])[];
  readonly body?: ParityBundleBody;
  readonly effect?: { readonly tap: string; readonly json: string };
};

export type ParityCommand = readonly string[];

export type ParityEvent =
  | ParityEventApproval
  | ParityEventRecording
  | ParityEventBoot
  | ParityEventExclusion
  | ParityEventReversal
  | ParityEventRun
  | ParityEventJudged
  | ParityEventTriage
  | ParityEventDelivery
  | ParityEventRefusal
  | ParityEventDestruction;

export type ParityEventAddress = string;

export type ParityEventApproval = {
  readonly event: 'approval';
  readonly adapter: string;
  readonly masking: string;
  readonly by: string;
};

export type ParityEventBasis = {
  readonly fixtures: string;
  readonly masking: string;
  readonly ledger: string;
  readonly legacy: string;
  readonly candidate: string;
};

export type ParityEventBoot = {
  readonly event: 'boot';
  readonly adapter: string;
  readonly side: 'legacy' | 'candidate';
  readonly pins: Readonly<Record<string, string>>;
  readonly milliseconds: number;
  readonly refresh?: 'current' | 'recipe-rotten' | 'legacy-changed';
  readonly failure?: ParityEventFailure;
};

export type ParityEventDelivery = { readonly event: 'delivery'; readonly question: string };

export type ParityEventDestruction = {
  readonly event: 'destruction';
  readonly fixture: ParityEventAddress;
  readonly removed: readonly ParityEventAddress[];
  readonly reason: string;
  readonly by: string;
  readonly rewritten?: Readonly<Record<string, ParityEventAddress>>;
};

export type ParityEventDifferenceKind = 'value' | 'type' | 'missing' | 'extra' | 'duplicate-key';

export type ParityEventExclusion = {
  readonly event: 'exclusion';
  readonly adapter: string;
  readonly path?: string;
  readonly header?: string;
  readonly tap?: string;
  readonly request?: string;
  readonly excuses: readonly ParityEventDifferenceKind[];
  readonly reason: string;
  readonly by: string;
  readonly reviewer: string;
};

export type ParityEventFailure = { readonly reason: string; readonly detail: string };

export type ParityEventJudged = {
  readonly event: 'verdict';
  readonly adapter: string;
  readonly unit?: string;
  readonly run: number;
  readonly verdict: ParityEventVerdict;
  readonly bundle: string;
};

export type ParityEventRecording = {
  readonly event: 'recording';
  readonly adapter: string;
  readonly masking: string;
  readonly key: string;
  readonly source: 'proxy' | 'har';
  readonly id: string;
  readonly ended: boolean;
  readonly replaces: boolean;
  readonly fixtures: readonly { readonly address: ParityEventAddress; readonly requests: readonly string[] }[];
  readonly findings?: readonly string[];
  readonly lost: readonly { readonly reason: string; readonly detail: string; readonly request?: string }[];
};

export type ParityEventRefusal = { readonly event: 'refusal'; readonly unit: string; readonly reason: string };

export type ParityEventReversal = {
  readonly event: 'reversal';
  readonly adapter: string;
  readonly entry: number;
  readonly reason: string;
  readonly by: string;
};

export type ParityEventRun = {
  readonly event: 'run';
  readonly adapter: string;
  readonly unit?: string;
  readonly basis: ParityEventBasis;
  readonly transcript: readonly ParityEventAddress[];
  readonly failure?: ParityEventFailure;
};

export type ParityEventTriage = {
  readonly event: 'triage';
  readonly unit: string;
  readonly run: number;
  readonly decision: 'regression' | 'acceptable' | 'new-rule';
  readonly by: string;
  readonly reason?: string;
  readonly questions: readonly { readonly id: string; readonly text: string; readonly bundle: string }[];
};

export type ParityEventVerdict = 'PARITY' | 'DIVERGED' | 'UNVERIFIABLE';

export type ParityId = string;

export type ParityLab = {
  readonly url: string;
  readonly start?: ParityCommand;
  readonly reset?: ParityCommand;
  readonly pins?: readonly string[];
  readonly files?: readonly string[];
  readonly smoke?: { readonly path: string; readonly status?: number };
  readonly credentials?: Readonly<Record<string, string>>;
};

export type ParityMask = { readonly path?: string; readonly header?: string; readonly query?: string };

export type ParityOracle = {
  readonly $schema?: string;
  readonly version: 1;
  readonly source: string;
  readonly as_of: string;
  readonly compared: number;
  readonly mismatched: number;
};

export type ParityRequest = string;

export type ParityTap = {
  readonly id: ParityId;
  readonly legacy: string;
  readonly candidate: string;
  readonly topic?: string;
  readonly settle_ms?: number;
  readonly outbox?: string;
  readonly publishes_to?: string;
  readonly payload?: string;
  readonly state?: string;
};

export type ParityUnit = {
  readonly id: ParityId;
  readonly adapter: string;
  readonly class?: string;
  readonly requests: readonly ParityRequest[];
};

export type PlaywrightOptions = {
  readonly kind: 'playwright';
  readonly path: string | readonly string[];
  readonly sha?: string;
  readonly sha_file?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
  readonly timezone?: string;
  readonly test_ids?: string;
  readonly browsers?: Readonly<Record<string, string>>;
  readonly expect?: string;
};

export type PlaywrightReport = {
  readonly config: {
    readonly metadata?: Readonly<Record<string, unknown>>;
    readonly shard?: { readonly current: number; readonly total: number } | null;
    readonly projects?: readonly { readonly name?: string }[];
  };
  readonly suites: readonly PlaywrightReportSuite[];
  readonly errors?: readonly { readonly message?: string }[];
  readonly stats?: { readonly startTime?: string; readonly unexpected?: number };
};

export type PlaywrightReportSuite = {
  readonly title: string;
  readonly file?: string;
  readonly suites?: readonly PlaywrightReportSuite[];
  readonly specs?: readonly {
    readonly title: string;
    readonly file: string;
    readonly line?: number;
    readonly tags?: readonly string[];
    readonly tests: readonly {
      readonly projectName?: string;
      readonly expectedStatus: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
      readonly annotations?: readonly { readonly type: string }[];
      readonly results: readonly {
        readonly status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
        readonly error?: { readonly message?: string };
        readonly retry?: number;
        readonly startTime?: string;
        readonly annotations?: readonly { readonly type: string }[];
        readonly attachments?: readonly { readonly name: string }[];
      }[];
    }[];
  }[];
};

export type Policies = {
  readonly 'changed-file-coverage'?:
    { readonly at_least?: number; readonly except?: readonly string[] | string } | boolean | null;
  readonly 'evidence-age'?: { readonly at_most?: string } | boolean | null;
  readonly 'flaky-quarantine'?: { readonly earlier_commits?: number; readonly most_tests?: number } | boolean | null;
  readonly 'independent-approval'?: { readonly pull_requests?: string } | boolean | null;
  readonly 'no-high-alerts'?: { readonly high_from?: number } | boolean | null;
  readonly 'two-systems'?:
    { readonly tag?: string; readonly told_by?: string; readonly systems?: number } | boolean | null;
};

export type Project = {
  readonly $schema?: string;
  readonly version: FactsVersion;
  readonly release?: FactsRelease;
  readonly policy?: FactsPolicy;
  readonly requirements?: FactsRequirements;
  readonly risks?: FactsRisks;
  readonly obligations?: FactsObligations;
  readonly tests?: FactsTests;
  readonly environment_definitions?: FactsEnvironmentDefinitions;
  readonly environments?: FactsEnvironments;
  readonly commits?: FactsCommits;
  readonly builds?: FactsBuilds;
  readonly changes?: FactsChanges;
  readonly links?: FactsLinks;
  readonly runs?: FactsRuns;
  readonly defects?: FactsDefects;
  readonly reconciliations?: FactsReconciliations;
  readonly waivers?: FactsWaivers;
  readonly picks?: FactsPicks;
  readonly build_states?: FactsBuildStates;
  readonly mentions?: FactsMentions;
  readonly sources?: readonly Source[];
  readonly policies?: Policies;
  readonly findings?: Readonly<Record<string, 'blocking' | 'warning' | 'note' | 'off'>>;
  readonly rules?: readonly string[];
};

export type QaResult = {
  readonly $schema?: string;
  readonly version: 1;
  readonly release?: QaResultText;
  readonly baseline?: QaResultText;
  readonly as_of?: QaResultText;
  readonly free_text?: 'report' | 'block';
  readonly journeys?: readonly { readonly id: QaResultText; readonly priority: 'P0' | 'P1' | 'P2' }[];
  readonly surfaces?: readonly { readonly id: QaResultText; readonly risk: 'LOW' | 'MEDIUM' | 'HIGH' }[];
  readonly waivers?: readonly {
    readonly finding: string;
    readonly by: QaResultText;
    readonly reason: QaResultText;
    readonly until: QaResultText;
  }[];
};

export type QaResultText = string;

export type ReadinessManifest = {
  readonly manifest_version: '1.0';
  readonly target: { readonly name: string; readonly revision: string };
  readonly scope: { readonly included: readonly unknown[] };
  readonly claim_custody: {
    readonly observed: readonly unknown[];
    readonly inferred: readonly unknown[];
    readonly assumed: readonly unknown[];
    readonly unresolved: readonly unknown[];
  };
  readonly risks: readonly {
    readonly id: string;
    readonly severity: 'critical' | 'high' | 'medium' | 'low';
    readonly disposition: 'covered' | 'planned' | 'accepted_by_human' | 'blocked' | 'unresolved';
    readonly verification?: readonly string[];
  }[];
  readonly scenarios: readonly {
    readonly id: string;
    readonly risk_ids?: readonly string[];
    readonly expected?: readonly unknown[] | string | null;
  }[];
  readonly tests: readonly {
    readonly id: string;
    readonly scenario_ids?: readonly string[];
    readonly path?: string | null;
    readonly status: 'designed' | 'unexecuted' | 'passed' | 'failed' | 'blocked' | 'not_applicable';
    readonly execution_id?: string | null;
  }[];
  readonly executions: readonly {
    readonly id: string;
    readonly status: 'passed' | 'failed' | 'blocked' | 'interrupted' | 'unparsed' | 'not_run';
    readonly exit_code?: number | null;
    readonly raw_evidence?: readonly unknown[] | string | null;
  }[];
  readonly findings: readonly {
    readonly id: string;
    readonly classification?: string | null;
    readonly severity?: string | null;
    readonly status?: string | null;
    readonly evidence?: readonly unknown[] | string | null;
  }[];
  readonly residual_risks: readonly { readonly id: string }[];
  readonly review: { readonly status: 'NOT_RUN' | 'REVIEW_PASS' | 'REVIEW_PASS_WITH_CONDITIONS' | 'REVIEW_FAIL' };
  readonly decision: {
    readonly status:
      'READY' | 'READY_WITH_RESIDUAL_RISK' | 'NOT_READY' | 'INSUFFICIENT_EVIDENCE' | 'BLOCKED_BY_ENVIRONMENT';
  };
};

export type ReadinessPlan = {
  readonly format: 'testforge-metered-verification/v1';
  readonly provider: string;
  readonly execution_id: string;
  readonly evidence_source: string;
  readonly capacity_billing_scope: string;
  readonly execution_billing_scope: string;
  readonly capacity_status: 'observed' | 'unavailable' | 'unknown';
  readonly observed_at: string;
  readonly valid_until: string;
  readonly refresh_at: string;
  readonly remaining_minutes?: number | string | null;
  readonly reserve_minutes?: number | string;
  readonly paid_overage_available?: boolean | null;
  readonly planned_runs: readonly {
    readonly name: string;
    readonly jobs: readonly {
      readonly ceiling_minutes: number | string;
      readonly count?: number;
      readonly attempts?: number;
      readonly billing_multiplier?: number | string;
    }[];
  }[];
};

export type Records = {
  readonly $schema?: string;
  readonly version: 1;
  readonly confirmations?: readonly {
    readonly requirement: string;
    readonly tests: readonly string[];
    readonly fingerprint: string;
    readonly by: string;
    readonly at: string;
  }[];
  readonly reconciliations?: FactsReconciliations;
  readonly waivers?: readonly {
    readonly finding: FactsWaiversItemsPropertiesFinding;
    readonly tests?: readonly string[];
    readonly concerns?: FactsWaiversItemsPropertiesConcerns;
    readonly until: string;
    readonly by: string;
    readonly at?: string;
    readonly reason: string;
  }[];
};

export type ReportOptions = {
  readonly kind: string;
  readonly path: string | readonly string[];
  readonly sha?: string;
  readonly sha_file?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time?: string;
  readonly timezone?: string;
  readonly test_ids?: string;
  readonly expect?: string;
};

export type RuleCases = {
  readonly $schema?: string;
  readonly version: 1;
  readonly given?: string;
  readonly cases: readonly RuleCasesCase[];
  readonly survivors?: readonly RuleCasesSurvivor[];
};

export type RuleCasesCase = {
  readonly name: RuleCasesText;
  readonly given?: string;
  readonly without?: RuleCasesTexts;
  readonly expect?: RuleCasesTexts;
  readonly expect_not?: RuleCasesTexts;
  readonly findings?: RuleCasesTexts;
  readonly no_findings?: RuleCasesTexts;
  readonly exactly?: Readonly<Record<string, RuleCasesTexts>>;
  readonly verdict?: RuleCasesText;
};

export type RuleCasesSurvivor = {
  readonly rule: RuleCasesText;
  readonly without: RuleCasesText;
  readonly because: RuleCasesText;
};

export type RuleCasesText = string;

export type RuleCasesTexts = readonly RuleCasesText[];

export type SarifLog = { readonly version?: string; readonly runs?: readonly SarifLogRun[] | null };

export type SarifLogArtifact = { readonly uri?: string; readonly uriBaseId?: string; readonly index?: number };

export type SarifLogComponent = {
  readonly name?: string;
  readonly rules?: readonly {
    readonly id?: string;
    readonly defaultConfiguration?: SarifLogConfiguration;
    readonly messageStrings?: Readonly<Record<string, SarifLogMessage>>;
  }[];
  readonly globalMessageStrings?: Readonly<Record<string, SarifLogMessage>>;
};

export type SarifLogConfiguration = { readonly level?: SarifLogLevel };

export type SarifLogInvocation = {
  readonly executionSuccessful?: boolean;
  readonly toolExecutionNotifications?: SarifLogNotifications;
  readonly toolConfigurationNotifications?: SarifLogNotifications;
  readonly ruleConfigurationOverrides?: readonly {
    readonly descriptor: SarifLogReference;
    readonly configuration: SarifLogConfiguration;
  }[];
};

export type SarifLogLevel = 'none' | 'note' | 'warning' | 'error';

export type SarifLogLocations = readonly {
  readonly physicalLocation?: {
    readonly artifactLocation?: SarifLogArtifact;
    readonly region?: { readonly startLine?: number; readonly snippet?: { readonly text?: string } };
  };
}[];

export type SarifLogMessage = { readonly text?: string; readonly id?: string; readonly arguments?: readonly string[] };

export type SarifLogNotifications = readonly {
  readonly level?: SarifLogLevel;
  readonly message?: SarifLogMessage;
  readonly locations?: SarifLogLocations;
}[];

export type SarifLogReference = {
  readonly id?: string;
  readonly index?: number;
  readonly guid?: string;
  readonly toolComponent?: { readonly index?: number };
};

export type SarifLogResult = {
  readonly ruleId?: string;
  readonly ruleIndex?: number;
  readonly rule?: SarifLogReference;
  readonly level?: SarifLogLevel;
  readonly kind?: string;
  readonly baselineState?: string;
  readonly message?: SarifLogMessage;
  readonly locations?: SarifLogLocations;
  readonly provenance?: { readonly invocationIndex?: number };
  readonly suppressions?: readonly {
    readonly kind?: string;
    readonly status?: string;
    readonly state?: string;
    readonly justification?: string;
  }[];
};

export type SarifLogRun = {
  readonly tool: { readonly driver: SarifLogComponent; readonly extensions?: readonly SarifLogComponent[] };
  readonly automationDetails?: { readonly id?: string };
  readonly versionControlProvenance?: readonly { readonly revisionId?: string; readonly mappedTo?: SarifLogArtifact }[];
  readonly originalUriBaseIds?: Readonly<Record<string, SarifLogArtifact>>;
  readonly artifacts?: readonly { readonly location?: SarifLogArtifact }[];
  readonly invocations?: readonly SarifLogInvocation[];
  readonly results?: readonly SarifLogResult[] | null;
};

export type SarifOptions = {
  readonly kind: 'sarif';
  readonly path: string | readonly string[];
  readonly sha?: string;
  readonly sha_file?: string;
};

export type Source = {
  readonly kind:
    | 'facts'
    | 'git'
    | 'playwright'
    | 'bugzilla'
    | 'csv'
    | 'github-actions'
    | 'jest'
    | 'mocha'
    | 'cucumber'
    | 'go-test'
    | 'ctrf'
    | 'junit'
    | 'trx'
    | 'nunit'
    | 'xunit'
    | 'testng'
    | 'robot'
    | 'openproject'
    | 'github-issues'
    | 'jira'
    | 'sarif'
    | 'captures'
    | 'data';
};

export type TrialRecord = {
  readonly $schema?: string;
  readonly version: 1;
  readonly facts_digest?: string | null;
  readonly mode?: unknown;
  readonly participant_role?: string | null;
  readonly start_time?: string | null;
  readonly end_time?: string | null;
  readonly total_minutes?: number | null;
  readonly reporting_minutes?: number | null;
  readonly findings_identified?: number | readonly string[] | null;
  readonly false_positives?: number | readonly string[] | null;
  readonly false_negatives?: number | readonly string[] | null;
  readonly source_artifacts_inspected?: number | readonly string[] | null;
  readonly release_recommendation?: string | null;
  readonly confidence_1_to_5?: number | null;
};
