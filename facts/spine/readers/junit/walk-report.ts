import { type Location, refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { childrenOf, type Element, type Take, walkXml } from '../../../files/parse-xml';
import { CaseList } from '../test-reports/case-list';
import { FAILURES, isRetriedSkip, RETRIES } from './attempts';
import { caseReader, type Dialect, isUnfinished } from './case-records';
import { type Producer, producerOf } from './producer';
import { type Suite, SUITE_ELEMENTS, suiteOf, suitesOf, UNFINISHED_SUITE } from './suites';

/** What is kept of a suite's testcase elements. */
export class Listing {
  /** Of the file's cases, each as it reads alone. */
  readonly rows: number[] = [];
  readonly stamps: { readonly text: string; readonly location: Location }[] = [];
  /** The rows that are written as TestNG writes an attempt that it ran again. */
  readonly retried = new Set<number>();
  /** The last row whose time is not 0. */
  lastTimed = -1;
  nameless?: Location;
  isInterrupted = false;
  holdsFailure = false;
  showsRetries = false;

  constructor(
    readonly suite: Suite,
    readonly read?: ReturnType<typeof caseReader>,
  ) {}

  add(testcase: Element, cases: CaseList): void {
    const { attributes, children, location } = testcase;
    if (attributes.timestamp !== undefined) this.stamps.push({ text: attributes.timestamp, location });
    if (children.length > 0) {
      this.holdsFailure ||= childrenOf(testcase, ...FAILURES).length > 0;
      this.showsRetries ||= childrenOf(testcase, ...RETRIES).length > 0;
    }
    if (isUnfinished(testcase)) return void (this.isInterrupted = true);
    const reported = this.read?.(testcase);
    if (!reported?.name) return void (this.nameless ??= location);
    if (reported.attempts[0].outcome === 'skip' && isRetriedSkip(testcase)) this.retried.add(cases.size);
    if (attributes.time !== '0') this.lastTimed = cases.size;
    this.rows.push(cases.size);
    cases.add(reported);
  }
}

export interface WalkedReport {
  /** Without its testcase elements. */
  readonly root: Element;
  readonly producer: Producer;
  /** In the order of the file. */
  readonly cases: CaseList;
  /** Of the root and every suite within it, in the order of the file. */
  readonly suites: readonly Listing[];
}

type Settings = Omit<Dialect, 'producer'> & { readonly producer?: Producer };

/**
 * Reads each case as it closes, by what the file has said so far of its tool and its suite. A file that says more of
 * those later on, as Node's do, is read a second time.
 */
export function walkReport(file: InputFile, settings: Settings): WalkedReport {
  let read = walk(file, settings);
  const producer = settings.producer ?? producerOf(read.root);
  const suites = suitesOf(read.root);
  const whole = new Map(suites.map((suite) => [suite.element, suite]));
  const holders = [...read.listings.values()].map(({ suite }) => [suite, whole.get(suite.element) ?? suite]);
  const positions = new Map(holders.map(([, suite], position) => [suite, position]));
  if (
    holders.some(([early, suite]) => read.producer !== producer || early.properties.length < suite.properties.length)
  ) {
    read = walk(file, { ...settings, producer }, [...positions.keys()]);
  }
  const listings = [...read.listings.values()];
  return {
    root: suites[0].element,
    producer,
    cases: read.cases,
    suites: suites.map((suite) => {
      const position = positions.get(suite);
      return position === undefined ? new Listing(suite) : listings[position];
    }),
  };
}

/** `known` are the suites that hold cases, in the order of their first. */
function walk(file: InputFile, settings: Settings, known: readonly Suite[] = []) {
  const cases = new CaseList();
  const listings = new Map<Element, Listing>();
  const early = new Map<Element, Suite>();
  let { producer } = settings;
  let stray: { readonly within: readonly Element[]; readonly location: Location } | undefined;

  const suiteSoFar = (around: readonly Element[]) =>
    around.slice(1).reduce((outer, element) => remembered(element, outer), remembered(around[0]));
  const remembered = (element: Element, outer?: Suite) => {
    const suite = early.get(element) ?? suiteOf(element, outer);
    early.set(element, suite);
    return suite;
  };
  const take: Take = (testcase, around) => {
    if (testcase.name !== 'testcase') return false;
    const parent = around[around.length - 1];
    let listing = listings.get(parent);
    if (!listing) {
      if (!around.every(({ name }) => SUITE_ELEMENTS.includes(name))) {
        if (!stray || around.length < stray.within.length) stray = { within: [...around], location: testcase.location };
        return true;
      }
      producer ??= producerOf({ ...around[0], children: [...around[0].children, ...around.slice(1, 2)] });
      const suite = known[listings.size] ?? suiteSoFar(around);
      listings.set(parent, (listing = new Listing(suite, caseReader(suite, { ...settings, producer }))));
    }
    listing.add(testcase, cases);
    // Node's totals are looked for in such a suite only if nothing follows it.
    return parent.children.at(-1)?.name !== UNFINISHED_SUITE;
  };
  const root = walkXml(file, {
    format: 'a JUnit XML report',
    roots: SUITE_ELEMENTS,
    remedy: 'Name only files whose root element is <testsuites> or <testsuite>.',
    withText: ['property', 'skipped', ...FAILURES, ...RETRIES],
    take,
  });
  // A testcase in an element that we don't know may be a failure.
  if (stray)
    refuse(`This testcase is inside <${stray.within.at(-1)?.name}>.`, 'Put it directly in a suite.', stray.location);
  return { root, producer, cases, listings };
}
