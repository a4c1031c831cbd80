import { key } from '../../files/read-head';
import type { ReportFormat } from './test-reports/report-format';

interface Registered {
  /** The root elements of its XML, as they are written. */
  readonly roots?: readonly string[];
  /** Of its JSON. A file's head must have all the marks of one set. */
  readonly marks?: readonly (readonly RegExp[])[];
  readonly load: () => ReportFormat;
}

/**
 * The formats of test reports, by their kind of source. Sources, `capture` and `init` all read this table, and the
 * first row that fits a file wins. schemas/source.json lists the kinds too.
 */
export const REPORT_FORMATS: Readonly<Record<string, Registered>> = {
  playwright: {
    // The events of a blob report hold a config too, but deeper.
    marks: [
      [/^\{\s*"(config|errors|stats|suites)"/, key('forbidOnly|fullyParallel|suites'), key('rootDir|projects|specs')],
    ],
    load: () => require('./playwright/playwright-reader').playwrightFormat,
  },
  junit: {
    roots: ['testsuites', 'testsuite'],
    load: () => require('./junit/read-junit').junitFormat,
  },
  trx: { roots: ['TestRun'], load: () => require('./xml-reports/read-trx').trxFormat },
  nunit: { roots: ['test-run', 'test-results'], load: () => require('./xml-reports/read-nunit').nunitFormat },
  xunit: { roots: ['assemblies'], load: () => require('./xml-reports/read-xunit').xunitFormat },
  testng: { roots: ['testng-results'], load: () => require('./xml-reports/read-testng').testngFormat },
  robot: { roots: ['robot'], load: () => require('./xml-reports/read-robot').robotFormat },
  jest: {
    marks: [[key('numFailedTestSuites|numTotalTestSuites')], [key('testResults'), key('assertionResults')]],
    load: () => require('./jest/read-jest').jestFormat,
  },
  mocha: {
    // Mochawesome's report has the same stats, but neither of these.
    marks: [
      [/^\{\s*"stats"\s*:\s*\{[^}]*"passes"[^}]*\}\s*,\s*"tests"/],
      [key('fullTitle'), key('currentRetry'), key('err')],
    ],
    load: () => require('./mocha/read-mocha').mochaFormat,
  },
  cucumber: {
    marks: [
      [/^\[/, key('elements', '\\['), key('keyword'), key('uri|line')],
      [/^\{\s*"meta"/, key('protocolVersion'), key('implementation')],
      [/^\{\s*"(source|gherkinDocument)"/, key('gherkinDocument')],
    ],
    load: () => require('./cucumber/read-cucumber').cucumberFormat,
  },
  'go-test': {
    marks: [[/^\{.*"Action"\s*:\s*"(start|run|output|build-output)"/m, key('Package|ImportPath')]],
    load: () => require('./go-test/read-go-test').goTestFormat,
  },
  ctrf: {
    marks: [[key('reportFormat', '"CTRF"')], [key('results', '\\{'), key('tool', '\\{'), key('summary', '\\{')]],
    load: () => require('./ctrf/read-ctrf').ctrfFormat,
  },
};

export const REPORT_KINDS = Object.keys(REPORT_FORMATS);
