import { FIELDS, saysEmpty } from './fields';
import { hasSetOffCall, parseCall } from './parse-call';
import type { TypedLine } from './typed-lines';

const LISTS = ['verified', 'suspected_findings', 'untested_or_blocked'];
export const SECTIONS = ['status', 'baseline', ...LISTS, 'confidence'];

export interface Field {
  readonly start: TypedLine;
  value: string;
}

export interface Entry {
  readonly start: TypedLine;
  text: string;
  readonly fields: Field[];
}

export interface Section {
  readonly start: TypedLine;
  value: string;
  readonly entries: Entry[];
}

export interface ParsedResult {
  readonly sections: Section[];
  readonly looseLines: TypedLine[];
}

export function parseResult(lines: readonly TypedLine[]): ParsedResult {
  const result: ParsedResult = { sections: [], looseLines: [] };
  let fenced: Field | undefined;
  for (const line of lines) {
    const section = result.sections.at(-1);
    const field = section?.entries.at(-1)?.fields.at(-1);
    if (line.mark === 'fence') fenced = !fenced && field?.value === '' ? field : undefined;
    else if (fenced) fenced.value += ` ${line.text}`;
    else if (field && continues(field, line)) field.value += ` ${line.text}`;
    else if (opensSection(line, section)) result.sections.push(openSection(line));
    else if (!section || !addLine(section, line)) result.looseLines.push(line);
  }
  return result;
}

function continues({ start, value }: Field, line: TypedLine): boolean {
  if (/^[|>][-+]?(?:\s|$)/.test(value)) return line.indent > start.column;
  if (FIELDS.has(line.key) || (line.isUpperCase && SECTIONS.includes(line.key))) return false;
  if (line.mark === 'bullet' ? parseCall(line.text).calls.length > 0 : hasSetOffCall(line.text)) return false;
  return line.column > start.column;
}

function opensSection(line: TypedLine, open: Section | undefined): boolean {
  const entry = open?.entries.at(-1);
  const isDeeper = open !== undefined && line.column > open.start.column;
  const standsOut = line.isUpperCase || line.mark === 'heading';
  // Both a finding and the whole result have a confidence.
  if (line.key === 'confidence' && entry && open?.start.key === 'suspected_findings') {
    return hasField(entry, 'confidence') || (!isDeeper && standsOut);
  }
  if (SECTIONS.includes(line.key)) return standsOut || !isDeeper || !LISTS.includes(open.start.key);
  if (line.key === '' || line.mark === 'bullet' || isDeeper || (entry && FIELDS.has(line.key))) return false;
  if (!open) return line.mark !== 'heading' && line.isUpperCase;
  if (open.start.key === 'suspected_findings' && FIELDS.has(line.key)) return false;
  const isValue = !LISTS.includes(open.start.key) && open.value === '' && !line.text.includes(':');
  return !isValue && !saysEmpty(line.text) && parseCall(line.text).calls.length === 0;
}

function openSection(start: TypedLine): Section {
  const hasEntry = LISTS.includes(start.key) && start.value !== '' && !saysEmpty(start.value);
  return { start, value: start.value, entries: hasEntry ? [{ start, text: start.value, fields: [] }] : [] };
}

/** Says whether the line has a place in the section. */
function addLine(section: Section, line: TypedLine): boolean {
  const { key } = section.start;
  if (LISTS.includes(key)) return addToList(section, line);
  if (!SECTIONS.includes(key)) return true;
  if (section.value !== '') return false;
  section.value = line.text;
  return true;
}

function addToList({ start, entries }: Section, line: TypedLine): boolean {
  if (saysEmpty(line.text)) return true;
  const entry = entries.at(-1);
  const isNested = entry !== undefined && line.indent > entry.start.indent;
  const isOutermostBullet = line.mark === 'bullet' && !isNested;
  const isFindings = start.key === 'suspected_findings';
  if (FIELDS.has(line.key) && (isFindings || (entry && !isOutermostBullet && !isOwnCheck(entry, line)))) {
    const field = { start: line, value: line.value };
    const opensFinding = entry && isFindings && hasField(entry, line.key) && (line.key === 'id' || isOutermostBullet);
    if (entry && !opensFinding) entry.fields.push(field);
    else entries.push({ start: line, text: '', fields: [field] });
    return true;
  }
  if (entry && isNested && (isFindings || parseCall(line.text).calls.length === 0 || isUnfinished(entry, line))) {
    if (entry.fields.length > 0 || !isUnfinished(entry, line)) return false;
    entry.text += ` ${line.text}`;
  } else entries.push({ start: line, text: line.text, fields: [] });
  return true;
}

/** A check can start with the name of a field, as in "output: is JSON — FAIL". */
function isOwnCheck(above: Entry, { key, value }: TypedLine): boolean {
  return key !== 'result' && !hasField(above, 'kind') && /\s[—–-]+ ?(?:PASS|FAIL)\b/.test(value);
}

/** Whether the line can be the rest of a wrapped one. */
function isUnfinished({ text, fields }: Entry, line: TypedLine): boolean {
  return line.mark === 'none' && fields.length === 0 && text.length < 1000 && parseCall(text).calls.length === 0;
}

function hasField({ fields }: Entry, name: string): boolean {
  return fields.some(({ start }) => start.key === name);
}
