import type { OpenprojectOptions } from '../../../../schemas/types';
import type { Source } from '../reader';

type Words = string | readonly string[];

export const DEFAULT_TYPES = {
  requirements: ['Requirement', 'User story', 'Feature'],
  risks: ['Risk'],
  changes: ['Change', 'Change request'],
  obligations: ['Obligation', 'Quality obligation'],
  tests: ['Test', 'Test case'],
} as const;

export const DEFAULT_FIELDS = {
  id: [],
  requirements: ['Requirements', 'Requirement'],
  risks: ['Risks', 'Risk'],
  obligations: ['Obligations', 'Obligation'],
  tests: ['Tests', 'Test cases', 'Test case'],
  severity: ['Severity'],
  sha: ['Commit', 'Commit SHA'],
  time: ['Changed at', 'Merged at'],
  environment: ['Environment'],
  browsers: ['Browsers', 'Browser'],
  artifacts: ['Artifacts', 'Artifact'],
  secondary: ['Secondary'],
} as const;

/** What a work package stands for: the list of the facts document that it joins. */
export type Role = keyof typeof DEFAULT_TYPES;
export type Field = keyof typeof DEFAULT_FIELDS;

export const ROLES = Object.keys(DEFAULT_TYPES) as Role[];

/** The roles at the two ends of each link. They give its direction, so that of a relation does not matter. */
export const LINKS = {
  requirement_risk: ['requirements', 'risks'],
  requirement_obligation: ['requirements', 'obligations'],
  requirement_test: ['requirements', 'tests'],
  risk_obligation: ['risks', 'obligations'],
  obligation_test: ['obligations', 'tests'],
  change_requirement: ['changes', 'requirements'],
} as const;

export type Link = keyof typeof LINKS;

export const LINK_NAMES = Object.keys(LINKS) as Link[];

const DEFAULT_CARRIERS = ['relates', 'requires', 'includes', 'parent'];

const FORWARD_TYPES = new Map([
  ['duplicated', 'duplicates'],
  ['blocked', 'blocks'],
  ['follows', 'precedes'],
  ['partof', 'includes'],
  ['required', 'requires'],
]);

export type OpenProjectSource = Source<OpenprojectOptions>;

/** Each site chooses its own names, and people do not recall their letter case. */
export function fold(name: string): string {
  return name.normalize('NFC').trim().toLowerCase();
}

export function wordsOf(words: Words = []): string[] {
  return [words].flat();
}

export function includesWord(words: Words | undefined, word: string): boolean {
  return wordsOf(words).some((each) => fold(each) === fold(word));
}

/** The server stores a relation under either name of its type, swapping the ends to suit. */
export function forwardType(type: string): string {
  return FORWARD_TYPES.get(type) ?? type;
}

export function carriersOf(link: Link, { relations }: OpenprojectOptions): string[] {
  return (relations?.[link] ?? DEFAULT_CARRIERS).map(forwardType);
}
