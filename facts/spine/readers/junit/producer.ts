import type { JunitOptions } from '../../../../schemas/types';
import { childrenOf, type Element } from './parse-xml';

/** The tools whose reports mean something that the XML does not say. */
export type Producer = NonNullable<JunitOptions['producer']>;

export function producerOf(root: Element): Producer {
  const suites = root.name === 'testsuite' ? [root] : childrenOf(root, 'testsuite');
  const { name, id } = root.attributes;
  if (name === 'jest tests') return 'jest-junit';
  if (root.comments?.some((comment) => comment.startsWith('duration_ms '))) return 'node';
  if (name === 'pytest tests' || suites.some(({ attributes }) => attributes.name === 'pytest')) return 'pytest';
  const isProjectFile = ({ attributes }: Element) =>
    attributes.hostname !== undefined && /\.[cm]?[jt]sx?$/.test(attributes.name ?? '');
  const isPlaywright = root.name === 'testsuites' && id !== undefined && name !== 'vitest tests';
  return isPlaywright && suites.every(isProjectFile) ? 'playwright' : 'other';
}

const BLIND_SPOTS: Readonly<Record<Producer, string>> = {
  playwright:
    "Playwright's JUnit report shows a flaky test as a pass unless includeRetries is on. Its JSON report shows every attempt.",
  'jest-junit':
    "jest-junit shows flaky, todo and failing() tests as passes, and may leave out a file that failed to load. Jest's JSON report shows them.",
  pytest: 'pytest shows an unexpected pass of a non-strict xfail as a pass.',
  node: "Node's test runner leaves out the failure of an after() hook in a suite.",
  other: 'A report with no retry elements may show a flaky test as a pass.',
};

export function blindSpotsOf(producer: Producer, showsRetries: boolean): string[] {
  return showsRetries && (producer === 'other' || producer === 'playwright') ? [] : [BLIND_SPOTS[producer]];
}
