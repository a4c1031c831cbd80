import type { Reader } from './reader';

/** A kind also has its options in schemas/source-KIND.json, which source.json and validators.ts name. */
const READERS: Readonly<Record<string, () => Reader>> = {
  facts: () => require('./facts-reader').factsReader,
  git: () => require('./git/git-reader').gitReader,
  playwright: () => require('./playwright/playwright-reader').playwrightReader,
};

export const SOURCE_KINDS = Object.keys(READERS);

export function readerFor(kind: string): Reader {
  return READERS[kind]();
}
