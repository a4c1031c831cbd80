import { unquoted } from './typed-lines';

export const FIELDS: ReadonlySet<string> = new Set(
  [
    'id severity surface expected actual evidence confidence journey tracked kind result',
    'command exit output request response endpoint url action console screenshot claim checked_against drift',
    'precondition impact verification condition recovery diagnostics',
  ].flatMap((names) => names.split(' ')),
);

/** Fields whose value is one of a few words, in any case. */
const WORD_FIELDS = new Set(['severity', 'confidence', 'kind', 'drift', 'verdict', 'classification']);
/** Fields where "none" is an observation. */
const MAY_BE_NONE = new Set(['exit', 'output', 'console', 'diagnostics', 'impact']);

const saysNone = (text: string): boolean => /^\(?(?:none|nothing|n\/a|null|\[\s*\])\)?\.?$/i.test(unquoted(text));

/** What people write under a list that is empty. */
export const saysEmpty = (text: string): boolean =>
  saysNone(text) ||
  /^\(?(?:none|nothing|no (?:findings|issues|gaps))(?: (?:found|identified|reported|to report))?\)?\.?$/i.test(
    unquoted(text),
  );

export const asWord = (text: string): string =>
  unquoted(unquoted(text).replace(/\.$/, ''))
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** Nothing for a blank or a placeholder. */
export function fieldValue(name: string, typed: string): string | undefined {
  const value = unquoted(typed.replace(/^[|>][-+]?(?=\s|$)/, ''));
  const isPlaceholder = /^(?:[-–—?.…\s]*|tbd|todo|unknown|not (?:run|tested|reproduced|observed)|<[^<>]*>)\.?$/i.test(
    value,
  );
  if (isPlaceholder || (saysNone(value) && !MAY_BE_NONE.has(name))) return undefined;
  if (name === 'tracked' && /^(?:no|false|not yet|untracked|not tracked|pending)\.?$/i.test(value)) return undefined;
  return WORD_FIELDS.has(name) ? asWord(value) : value;
}
