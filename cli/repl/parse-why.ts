import { refuse } from '../../engine/problems';
import { EXTENT_FLAGS, extentOf, type Extent } from '../flags/extent-flags';

const FLAG = String.raw`--(?:(unfold|absences)|(limit|depth|steps|rows)(?:=|\s+|$)(\S*))`;
/** Flags stand only at the ends, since the subject of a finding may hold anything. */
const FLAG_AT_AN_END = new RegExp(String.raw`^${FLAG}(?:\s+|$)|\s${FLAG.replace('\\S', `[^\\s"')]`)}$`);

/** What follows `why`: a target, bare or quoted as for a shell, with the flags by which `explain` shows more or less. */
export function parseWhy(argument: string, limit: number): { target: string; extent: Extent } {
  const flags = new Map([['limit', String(limit)]]);
  let rest = argument.trim();
  for (let match; (match = FLAG_AT_AN_END.exec(rest)); rest = rest.replace(FLAG_AT_AN_END, '').trim()) {
    const [name, value = ''] = match.slice(1).filter((part) => part !== undefined);
    flags.set(name, value);
  }
  const unknown = /[)']\s+(--[\w-]+)[^"')]*$/.exec(rest)?.[1];
  if (unknown) refuse(`why has no flag ${unknown}.`, `It takes --${Object.keys(EXTENT_FLAGS).join(', --')}.`);
  const target = rest
    .replace(/^not\s+/, '')
    .replace(/^'(.*)'$/s, (_, quoted: string) => quoted.replaceAll(`'\\''`, "'"));
  const extent = extentOf({
    unfold: flags.has('unfold'),
    absences: flags.has('absences'),
    limit: flags.get('limit'),
    depth: flags.get('depth'),
    steps: flags.get('steps'),
    rows: flags.get('rows'),
  });
  if (!target) refuse('why needs a fact or a finding id.', 'Write why relation("value"), or why RULE:SUBJECT.');
  return { target, extent };
}
