import type { CsvOptions } from '../../../../schemas/types';

export type TableName = NonNullable<CsvOptions['table']>;

interface TableShape {
  readonly required: readonly string[];
  /** The fields that hold several values. */
  readonly lists: readonly string[];
  /** The headers that each field goes by besides its own name, the most telling first. */
  readonly fields: Readonly<Record<string, readonly string[]>>;
}

export const OUTCOMES = ['pass', 'fail', 'skip'] as const;
export const TEST_ID = /^[a-z][\w.-]*\d$/i;
export const PLAIN_IDS = ['id', 'key', 'identifier', 'ref', 'reference'];

export const DEFECT_IDS = ['defect id', 'bug id', 'defect key', 'defect no', 'bug no', 'defect', 'bug'];
const REQUIREMENT_IDS = ['requirement id', 'req id', 'requirement key'];
const TEST_IDS = ['test id', 'test case id', 'case id', 'tc id', 'test key'];
export const TEST_NAMES = ['test', 'test case', 'tc'];
const TESTS = [...TEST_IDS, 'test ids', 'test case ids', 'tests', 'test cases', ...TEST_NAMES, 'verified by'];
const OBLIGATIONS = ['obligations', 'obligation ids', 'obligation id', 'obligation', 'quality obligations'];
const ENVIRONMENT = ['environment', 'env', 'test environment', 'test env', 'environment name'];

function named(noun: string, ids: readonly string[]) {
  return {
    id: [...ids, ...PLAIN_IDS, noun],
    title: ['title', `${noun} title`, 'name', `${noun} name`, 'summary', 'subject', noun],
    url: ['url', 'link'],
  };
}

export const TABLES: Readonly<Record<TableName, TableShape>> = {
  requirements: {
    required: ['id'],
    lists: ['risks', 'obligations', 'tests'],
    fields: {
      ...named('requirement', REQUIREMENT_IDS),
      text: ['text', 'description', 'requirement text', 'requirement description', 'details'],
      risks: ['risk ids', 'risk id', 'risks', 'risk'],
      obligations: OBLIGATIONS,
      tests: TESTS,
      modified_at: ['modified', 'last modified', 'updated', 'updated at', 'updated on', 'last updated'],
    },
  },
  risks: {
    required: ['id'],
    lists: ['obligations'],
    fields: {
      ...named('risk', ['risk id', 'risk key']),
      title: [...named('risk', []).title, 'risk description', 'description'],
      severity: ['severity', 'risk level', 'level'],
      obligations: OBLIGATIONS,
    },
  },
  obligations: {
    required: ['id'],
    lists: ['tests', 'browsers', 'artifacts'],
    fields: {
      ...named('obligation', ['obligation id', 'obligation key']),
      tests: TESTS,
      evidence_from: [],
      environment: ENVIRONMENT,
      browsers: ['browsers', 'browser'],
      artifacts: ['artifacts', 'artifact', 'artefacts', 'required artifacts'],
      applies_to: [],
      since: [],
    },
  },
  links: {
    required: ['requirement', 'test'],
    lists: ['requirement', 'test'],
    fields: {
      requirement: [...REQUIREMENT_IDS, 'requirement ids', 'requirement', 'requirements', 'req'],
      test: TESTS,
      confirmed_at: ['confirmed', 'confirmed on', 'date confirmed', 'last confirmed'],
    },
  },
  defects: {
    required: ['id', 'status'],
    lists: ['verified_by'],
    fields: {
      ...named('defect', DEFECT_IDS),
      title: [...named('defect', []).title, 'bug title', 'bug summary', 'defect summary', 'description'],
      status: ['defect status', 'bug status', 'status', 'state'],
      resolution: [],
      severity: ['severity', 'defect severity', 'bug severity', 'priority'],
      fix_sha: ['fix commit', 'fix sha', 'fixed in commit'],
      fixed_at: ['fixed at', 'fixed on', 'date fixed', 'fix date', 'resolved', 'resolved on', 'resolved at'],
      verified_by: ['verification tests', 'verification test', ...TESTS],
    },
  },
  results: {
    required: ['test', 'outcome'],
    lists: ['artifacts'],
    fields: {
      test: [...TEST_IDS, ...TEST_NAMES, ...PLAIN_IDS, 'test name'],
      outcome: [
        'outcome',
        'result',
        'test result',
        'verdict',
        'pass/fail',
        'test status',
        'execution status',
        'status',
      ],
      time: [
        'timestamp',
        'date time',
        'executed at',
        'executed on',
        'execution date',
        'tested at',
        'tested on',
        'test date',
        'date tested',
        'date executed',
        'date run',
        'run date',
        'date',
        'time',
      ],
      sha: ['sha', 'commit', 'commit sha', 'commit hash', 'commit id', 'git commit', 'git sha', 'git hash', 'revision'],
      build: ['build id', 'build'],
      environment: ENVIRONMENT,
      run: ['run id', 'run', 'test run', 'cycle', 'test cycle'],
      tester: ['tested by', 'executed by', 'run by', 'performed by', 'tester name'],
      browser: [],
      variant: [],
      step: ['step no', 'step number', 'step id', 'test step'],
      attempt: [],
      artifacts: ['artifacts', 'artifact', 'artefacts', 'attachments'],
    },
  },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export function headersOf(table: TableName, field: string): string[] {
  return [...TABLES[table].fields[field], field];
}

export const KNOWN_HEADERS = TABLE_NAMES.flatMap((table) =>
  Object.keys(TABLES[table].fields).flatMap((field) => headersOf(table, field)),
);
