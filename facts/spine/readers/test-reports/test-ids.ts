import { type Location, refuse } from '../../../../engine/problems';

const DEFAULT_PATTERN = String.raw`\bTC-\d+\b`;

export function testIdPattern(written: string | undefined, location: Location): RegExp {
  try {
    return new RegExp(written ?? DEFAULT_PATTERN, 'g');
  } catch (error) {
    const remedy = `Write one such as '${DEFAULT_PATTERN}', in single quotes in YAML.`;
    return refuse(`test_ids can't be used. ${(error as Error).message}.`, remedy, location);
  }
}

/** Each whole match is an id, unless the pattern has a group named `id`. */
export function findTestIds(pattern: RegExp, texts: readonly string[]): string[] {
  const ids: string[] = [];
  for (const text of texts) {
    // matchAll would copy the pattern for each text.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const id = match.groups?.id ?? match[0];
      if (id !== '') ids.push(id);
      if (match[0] === '') pattern.lastIndex++;
    }
  }
  return ids.length > 1 ? [...new Set(ids)].sort() : ids;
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
