import { type Location, refuse } from '../../../../engine/problems';
import type { Case } from '../../document';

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
  const ids = texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match.groups?.id ?? match[0]));
  return [...new Set(ids)].filter((id) => id !== '').sort();
}

/** What a case is known by: its file or class, and then its titles. */
export function caseName(parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join(' > ');
}

/** The reverse, as far as a name tells. What looks like a separator among a function's parameters is none. */
export function splitName(name: string): { suite: string; title: string } {
  const [, suite = '', title = name] = /^(\S+) > (\w+\[.*)$/s.exec(name) ?? /^(.*) > (.*)$/s.exec(name) ?? [];
  return { suite, title };
}

/**
 * A case is filed under each of its ids, or under its name if it has none. The variant never depends on what else
 * the report holds, so that a run of one case repeats that case in a run of all.
 */
export function casesOf(ids: readonly string[], name: string, browser: string, setting = ''): Case[] {
  if (ids.length === 0) return [{ test: name, browser, variant: setting }];
  return ids.map((test) => ({ test, browser, variant: setting ? `${name} [${setting}]` : name }));
}
