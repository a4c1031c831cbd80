import { refuse } from '../../../engine/problems';

const DEEPEST = 100;
/** The depth of a proof's step, which therefore takes one line. */
const DEEPEST_LINE = 7;

const isScalar = (value: unknown) => typeof value !== 'object' || value === null;
const definedEntries = (value: object) => Object.entries(value).filter(([, each]) => each !== undefined);

/** RFC 8785: no spaces, and keys in order. So a digest outlasts reformatting. */
export function canonicalJson(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (depth > DEEPEST) refuse(`The bundle is nested more than ${DEEPEST} deep.`, 'Check that it is the right file.');
  if (Array.isArray(value)) {
    return value.every(isScalar)
      ? JSON.stringify(value)
      : `[${value.map((each) => canonicalJson(each, depth + 1)).join()}]`;
  }
  const entries = definedEntries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, each]) => `${JSON.stringify(key)}:${canonicalJson(each, depth + 1)}`).join()}}`;
}

/** JSON with a line for each fact, rule and step, so that grep and diff serve. */
export function linedJson(value: unknown, depth = 0): string {
  if (typeof value !== 'object' || value === null || depth >= DEEPEST_LINE) return JSON.stringify(value);
  if (isScalar(Array.isArray(value) ? value[0] : value) || isShortRecord(value)) return JSON.stringify(value);
  const margin = `\n${' '.repeat(depth)}`;
  const items = Array.isArray(value)
    ? value.map((each) => linedJson(each, depth + 1))
    : definedEntries(value).map(([key, each]) => `${JSON.stringify(key)}: ${linedJson(each, depth + 1)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}${margin} ${items.join(`,${margin} `)}${margin}${close}`;
}

function isShortRecord(value: object): boolean {
  return !Array.isArray(value) && Object.keys(value).length <= 5 && Object.values(value).every(isScalar);
}
