import type { Label } from '../test-reports/traces';
import { childrenOf, type Element } from '../../../files/parse-xml';

export interface Suite {
  readonly element: Element;
  /** Of the suites around it, and then its own. */
  readonly names: readonly string[];
  /** Its own, and then those of the suites around it. */
  readonly properties: readonly Label[];
}

/** Node's name for a suite whose process died. */
export const UNFINISHED_SUITE = 'undefined';
export const SUITE_ELEMENTS = ['testsuites', 'testsuite', UNFINISHED_SUITE];

/** The root and every suite within it, in the order of the file. */
export function suitesOf(root: Element): Suite[] {
  const suites: Suite[] = [];
  // The parser has limited the depth.
  const visit = (element: Element, outer?: Suite): void => {
    const suite = suiteOf(element, outer);
    suites.push(suite);
    for (const inner of childrenOf(element, ...SUITE_ELEMENTS)) visit(inner, suite);
  };
  visit(root);
  return suites;
}

export function suiteOf(element: Element, outer?: Suite): Suite {
  const own = element.name === 'testsuites' ? [] : [element.attributes.name?.trim() ?? ''];
  return {
    element,
    names: [...(outer?.names ?? []), ...own],
    properties: [...propertiesOf(element), ...(outer?.properties ?? [])],
  };
}

export function propertiesOf(element: Element): Label[] {
  if (element.children.length === 0) return [];
  return [element, ...childrenOf(element, 'properties')]
    .flatMap((holder) => childrenOf(holder, 'property'))
    .map(({ attributes, text }) => ({ name: attributes.name ?? '', value: attributes.value ?? text }));
}

/** Node's totals, such as `pass 3`, are comments at the very end, even if a suite is still open there. */
export function nodeTotal(root: Element, name: string): number | undefined {
  const last = root.children.at(-1);
  if (last?.name === UNFINISHED_SUITE) return nodeTotal(last, name);
  const total = new RegExp(String.raw`^${name} \d[\d.]*$`);
  const comment = root.comments?.findLast((each) => total.test(each));
  return comment === undefined ? undefined : Number(comment.slice(name.length));
}
