import assessment from './assessment.json';
import bundle from './bundle.json';
import capture from './capture.json';
import ctrfReport from './ctrf-report.json';
import cucumberMessage from './cucumber-message.json';
import cucumberReport from './cucumber-report.json';
import facts from './facts.json';
import goTestEvent from './go-test-event.json';
import goldenManifest from './golden-manifest.json';
import goldenReproduction from './golden-reproduction.json';
import jestReport from './jest-report.json';
import mochaReport from './mocha-report.json';
import parityBundle from './parity-bundle.json';
import parityEvent from './parity-event.json';
import parityOracle from './parity-oracle.json';
import parity from './parity.json';
import playwrightReport from './playwright-report.json';
import policies from './policies.json';
import project from './project.json';
import qaResult from './qa-result.json';
import readinessManifest from './readiness-manifest.json';
import readinessPlan from './readiness-plan.json';
import records from './records.json';
import ruleCases from './rule-cases.json';
import sarifLog from './sarif-log.json';
import sourceBugzilla from './source-bugzilla.json';
import sourceCaptures from './source-captures.json';
import sourceCsv from './source-csv.json';
import sourceData from './source-data.json';
import sourceFacts from './source-facts.json';
import sourceGit from './source-git.json';
import sourceGithubActions from './source-github-actions.json';
import sourceGithubIssues from './source-github-issues.json';
import sourceJest from './source-jest.json';
import sourceJira from './source-jira.json';
import sourceJunit from './source-junit.json';
import sourceOpenproject from './source-openproject.json';
import sourcePlaywright from './source-playwright.json';
import sourceReport from './source-report.json';
import sourceSarif from './source-sarif.json';
import source from './source.json';
import trialRecord from './trial-record.json';

export const SCHEMAS = {
  assessment,
  facts,
  'playwright-report': playwrightReport,
  project,
  policies,
  source,
  'source-facts': sourceFacts,
  'source-git': sourceGit,
  'source-playwright': sourcePlaywright,
  'source-bugzilla': sourceBugzilla,
  'source-csv': sourceCsv,
  'source-github-actions': sourceGithubActions,
  'source-jest': sourceJest,
  'source-junit': sourceJunit,
  'source-report': sourceReport,
  'source-github-issues': sourceGithubIssues,
  'source-jira': sourceJira,
  'source-openproject': sourceOpenproject,
  'source-captures': sourceCaptures,
  'source-sarif': sourceSarif,
  'sarif-log': sarifLog,
  'source-data': sourceData,
  capture,
  records,
  'trial-record': trialRecord,
  bundle,
  'rule-cases': ruleCases,
  'jest-report': jestReport,
  'mocha-report': mochaReport,
  'cucumber-report': cucumberReport,
  'cucumber-message': cucumberMessage,
  'go-test-event': goTestEvent,
  'ctrf-report': ctrfReport,
  'golden-manifest': goldenManifest,
  'golden-reproduction': goldenReproduction,
  'readiness-manifest': readinessManifest,
  'readiness-plan': readinessPlan,
  'qa-result': qaResult,
  parity,
  'parity-event': parityEvent,
  'parity-bundle': parityBundle,
  'parity-oracle': parityOracle,
};

export type SchemaName = keyof typeof SCHEMAS;
