import type { Source } from '../reader';

export type SpellBrowser = (written: string) => string;

/** One spelling for each browser, so that a failure on "Firefox" is not missed by an obligation on "firefox". */
export function browserSpelling(source: Pick<Source<unknown>, 'declared'>): SpellBrowser {
  const declared = source.declared('obligations').flatMap(({ entity }) => entity.browsers ?? []);
  const spellings = new Map(['chromium', 'firefox', 'webkit', ...declared].map((name) => [name.toLowerCase(), name]));
  return (written) => {
    const spelling = spellings.get(written.toLowerCase()) ?? written;
    spellings.set(written.toLowerCase(), spelling);
    return spelling;
  };
}
