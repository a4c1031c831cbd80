import type { Reader } from './reader';

/** A kind also has its options in schemas/source-KIND.json, which source.json and validators.ts name. */
const READERS: Readonly<Record<string, () => Reader>> = {
  facts: () => require('./facts-reader').factsReader,
  git: () => require('./git/git-reader').gitReader,
  playwright: () => require('./playwright/playwright-reader').playwrightReader,
  bugzilla: () => require('./bugzilla/bugzilla-reader').bugzillaReader,
  csv: () => require('./csv/csv-reader').csvReader,
  'github-actions': () => require('./github-actions/github-actions-reader').githubActionsReader,
  jest: () => require('./jest/read-jest').jestReader,
  junit: () => require('./junit/read-junit').junitReader,
  openproject: () => require('./openproject/openproject-reader').openprojectReader,
  captures: () => require('./captures/captures-reader').capturesReader,
  data: () => require('./data-reader').dataReader,
};

export const SOURCE_KINDS = Object.keys(READERS);

export function readerFor(kind: string): Reader {
  return READERS[kind]();
}
