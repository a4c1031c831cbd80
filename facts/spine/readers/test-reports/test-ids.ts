import { type Location, refuse } from '../../../../engine/problems';
import { copied } from './column';

const DEFAULT_PATTERN = String.raw`\bTC-\d+\b`;

export function testIdPattern(written: string | undefined, location: Location): RegExp {
  try {
    return new RegExp(written ?? DEFAULT_PATTERN, 'g');
  } catch (error) {
    const remedy = `Write one such as '${DEFAULT_PATTERN}', in single quotes in YAML.`;
    return refuse(`test_ids can't be used. ${(error as Error).message}.`, remedy, location);
  }
}

const NO_IDS: readonly string[] = [];

/** Cases with the same one id share its list, whichever files they stand in, for as long as their source is read. */
const singles = new WeakMap<RegExp, Map<string, readonly string[]>>();

/** Each whole match is an id, unless the pattern has a group named `id`. */
export function findTestIds(pattern: RegExp, texts: readonly string[]): readonly string[] {
  let ids = NO_IDS;
  let several: Set<string> | undefined;
  for (const text of texts) {
    // matchAll would copy the pattern for each text.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const id = match.groups?.id ?? match[0];
      if (match[0] === '') pattern.lastIndex++;
      if (id === '') continue;
      if (ids === NO_IDS) ids = single(pattern, id);
      else if (id !== ids[0]) (several ??= new Set(ids)).add(id);
    }
  }
  return several ? [...several].sort() : ids;
}

function single(pattern: RegExp, id: string): readonly string[] {
  let lists = singles.get(pattern);
  if (!lists) singles.set(pattern, (lists = new Map()));
  let list = lists.get(id);
  if (!list) {
    list = [copied(id)];
    lists.set(list[0], list);
  }
  return list;
}

/** What a case is known by: its file or class, and then its titles. */
export function caseName(parts: readonly string[]): string {
  return (parts.includes('') ? parts.filter((part) => part !== '') : parts).join(' > ');
}

/** The reverse, as far as a name tells. What looks like a separator among a function's parameters is none. */
export function splitName(name: string): { suite: string; title: string } {
  const [, suite = '', title = name] = /^(\S+) > (\w+\[.*)$/s.exec(name) ?? /^(.*) > (.*)$/s.exec(name) ?? [];
  return { suite, title };
}
