import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './scratch';

export const RAN_AT = '2024-05-01T10:00:00Z';

export function playwrightSample(name: string): string {
  return readFileSync(join(ROOT, 'spec', 'facts', 'spine', 'readers', 'samples', 'playwright', `${name}.json`), 'utf8');
}

/** A Jest report of one file, from titles to statuses. */
export function jestReport(statuses: Readonly<Record<string, string>>): string {
  const assertionResults = Object.entries(statuses).map(([title, status]) => ({ ancestorTitles: [], title, status }));
  const success = !Object.values(statuses).includes('failed');
  return JSON.stringify({
    numFailedTestSuites: Number(!success),
    numTotalTestSuites: 1,
    numTotalTests: assertionResults.length,
    startTime: Date.parse(RAN_AT),
    success,
    testResults: [{ name: '/shop/cart.test.js', status: success ? 'passed' : 'failed', message: '', assertionResults }],
  });
}

/** A JUnit file in which TC-001 passes. */
export function junitReport(timestamp?: string): string {
  return `<?xml version="1.0"?>
<testsuite name="shop.CartTest" tests="1"${timestamp ? ` timestamp="${timestamp}"` : ''}>
  <testcase classname="shop.CartTest" name="pays TC-001"/>
</testsuite>
`;
}
