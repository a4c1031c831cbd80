import type { Label } from '../test-reports/traces';
import { childrenOf, type Element } from './parse-xml';

export interface Suite {
  readonly element: Element;
  /** Of the suites around it, and then its own. */
  readonly names: readonly string[];
  /** Its own, and then those of the suites around it. */
  readonly properties: readonly Label[];
}

export const SUITE_ELEMENTS = ['testsuites', 'testsuite'];

/** The root and every suite within it, in the order of the file. */
export function suitesOf(root: Element): Suite[] {
  const suites: Suite[] = [];
  // The parser has limited the depth.
  const visit = (element: Element, outer?: Suite): void => {
    const own = element.name === 'testsuite' ? [element.attributes.name?.trim() ?? ''] : [];
    const suite = {
      element,
      names: [...(outer?.names ?? []), ...own],
      properties: [...propertiesOf(element), ...(outer?.properties ?? [])],
    };
    suites.push(suite);
    for (const inner of childrenOf(element, ...SUITE_ELEMENTS)) visit(inner, suite);
  };
  visit(root);
  return suites;
}

export function propertiesOf(element: Element): Label[] {
  return [element, ...childrenOf(element, 'properties')]
    .flatMap((holder) => childrenOf(holder, 'property'))
    .map(({ attributes, text }) => ({ name: attributes.name ?? '', value: attributes.value ?? text }));
}
