import { firstLine, type Attempt, DID_NOT_RUN, EXPECTED_FAILURE, ON_PURPOSE } from '../test-reports/report-part';
import type { Label } from '../test-reports/traces';
import { childrenOf, type Element } from './parse-xml';
import type { Producer } from './producer';

type Ending = Omit<Attempt, 'location'>;

export const FAILURES = ['failure', 'error'];
const EARLIER_FAILURES = ['flakyfailure', 'flakyerror'];
const LATER_FAILURES = ['rerunfailure', 'rerunerror'];
export const RETRIES = [...EARLIER_FAILURES, ...LATER_FAILURES];

const PASSED = /^(?:|run|completed?|ok|pass(?:ed)?|success(?:ful)?|succeeded)$/;
const FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|crashed|time(?:d[ _-]?)?out)$/;
/** Go's lines of progress, and what Node writes where no reason was given. */
const NO_EXCUSE = /^ *(?:=== [A-Z]+|--- SKIP:) .*$|^true$/gm;

/** The attempts that one testcase element shows, in their order. */
export function attemptsOf(testcase: Element, properties: readonly Label[], producer: Producer): Attempt[] {
  const failed = (names: string[]) =>
    childrenOf(testcase, ...names).map(({ location }): Attempt => ({ outcome: 'fail', location }));
  const own = { ...endingOf(testcase, properties, producer), location: testcase.location };
  return [...failed(EARLIER_FAILURES), own, ...failed(LATER_FAILURES)];
}

function endingOf(testcase: Element, properties: readonly Label[], producer: Producer): Ending {
  const { status = '', result = '' } = testcase.attributes;
  const words = [status, result].map((word) => word.trim().toLowerCase());
  const [skipped] = childrenOf(testcase, 'skipped');
  // Node runs a todo test, and does not count its failure.
  if (producer === 'node' && skipped?.attributes.type === 'todo') return skip('it is marked todo');
  if (childrenOf(testcase, ...FAILURES, ...LATER_FAILURES).length > 0 || words.some((word) => FAILED.test(word))) {
    return { outcome: 'fail' };
  }
  if (producer === 'playwright') return playwrightEnding(skipped !== undefined, properties);
  if (skipped) {
    const { type, message = skipped.text } = skipped.attributes;
    return skip(type === 'pytest.xfail' ? EXPECTED_FAILURE : 'it was skipped', message.replace(NO_EXCUSE, ''));
  }
  // A word that we don't know is never a pass.
  const other = words.find((word) => !PASSED.test(word));
  return other === undefined ? { outcome: 'pass' } : skip(`its status is "${firstLine(other)}"`);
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
