import {
  firstLine,
  type Attempt,
  DID_NOT_RUN,
  type Ending,
  EXPECTED_FAILURE,
  ON_PURPOSE,
} from '../test-reports/report-part';
import type { Label } from '../test-reports/traces';
import { childrenOf, type Element } from '../../../files/parse-xml';
import type { Producer } from './producer';

export const FAILURES = ['failure', 'error'];
const EARLIER_FAILURES = ['flakyfailure', 'flakyerror'];
const LATER_FAILURES = ['rerunfailure', 'rerunerror'];
export const RETRIES = [...EARLIER_FAILURES, ...LATER_FAILURES];

/** What a testcase may hold and still be a pass. */
const BESIDE_A_PASS = /^(?:system-(?:out|err)|propert(?:y|ies)|attachments?|flaky(?:failure|error))$/;
const PASSED = /^(?:|run|completed?|ok|pass(?:ed)?|success(?:ful)?|succeeded)$/;
const FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|crashed|time(?:d[ _-]?)?out)$/;
/** Go's lines of progress, and what gotestsum and Node write where no reason was given. */
const NO_REASON = /^ *(?:=== [A-Z]+|--- (?:SKIP|FAIL):) .*$|^(?:true|Failed)$/gm;

/** The attempts that one testcase element shows, in their order. */
export function attemptsOf(testcase: Element, properties: readonly Label[], producer: Producer): Attempt[] {
  const { attributes, children, location } = testcase;
  if (children.length + properties.length === 0 && !attributes.status && !attributes.result) {
    return [{ outcome: 'pass', location }];
  }
  const failed = (names: string[]) =>
    childrenOf(testcase, ...names).map((each): Attempt => ({ ...fail(each), location: each.location }));
  const own = { ...endingOf(testcase, properties, producer), location };
  return [...failed(EARLIER_FAILURES), own, ...failed(LATER_FAILURES)];
}

function endingOf(testcase: Element, properties: readonly Label[], producer: Producer): Ending {
  const { status = '', result = '' } = testcase.attributes;
  const words = [status, result].map((word) => word.trim().toLowerCase());
  const [skipped] = childrenOf(testcase, 'skipped');
  // Node runs a todo test, and does not count its failure.
  if (producer === 'node' && skipped?.attributes.type === 'todo') return skip('it is marked todo');
  const failures = childrenOf(testcase, ...FAILURES, ...LATER_FAILURES);
  const failure = failures.find((each) => !isSkipException(each));
  if (failure || words.some((word) => FAILED.test(word))) return fail(failure);
  const excuse = skipped ?? failures.at(0);
  if (excuse) {
    if (producer === 'playwright') return playwrightEnding(true, properties);
    return skip(excuse.attributes.type === 'pytest.xfail' ? EXPECTED_FAILURE : 'it was skipped', reasonIn(excuse));
  }
  // A word or an element that we don't know is never a pass.
  const word = words.find((each) => !PASSED.test(each));
  if (word !== undefined) return skip(`its status is "${firstLine(word)}"`);
  const mark = testcase.children.find(({ name }) => !BESIDE_A_PASS.test(name));
  if (mark) return skip(`it is marked <${firstLine(mark.name)}>`);
  return producer === 'playwright' ? playwrightEnding(false, properties) : { outcome: 'pass' };
}

/** How a TestNG test skips itself. Older versions write it as an error. */
function isSkipException({ attributes }: Element): boolean {
  return attributes.type === 'org.testng.SkipException';
}

export function isRetriedSkip(testcase: Element): boolean {
  return childrenOf(testcase, 'skipped').some((each) => !isSkipException(each));
}

export function reasonIn({ attributes: { message = '' }, text }: Element): string {
  return firstLine(message.replace(NO_REASON, '')) || firstLine(text.replace(NO_REASON, ''));
}

export function fail(element?: Element): Ending {
  return { outcome: 'fail', message: (element && reasonIn(element)) || undefined };
}

/** Only its annotations tell what a Playwright test was meant to do. */
function playwrightEnding(skipped: boolean, properties: readonly Label[]): Ending {
  const modifier = properties.find(({ name }) => (skipped ? ['skip', 'fixme'] : ['fail']).includes(name));
  if (modifier) return skip(skipped ? ON_PURPOSE : EXPECTED_FAILURE, modifier.value);
  return skipped ? skip(DID_NOT_RUN) : { outcome: 'pass' };
}

function skip(cause: string, excuse = ''): Ending {
  const line = firstLine(excuse);
  return { outcome: 'skip', cause: line ? `${cause} (${line})` : cause };
}
