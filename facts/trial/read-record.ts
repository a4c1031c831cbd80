import type { TrialRecord as TrialDocument } from '../../schemas/types';
import { conform } from '../files/conform';
import { isRecord } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import { parseTime, timeProblem } from '../files/parse-time';
import { ProblemList } from '../files/problem-list';
import { readData } from '../files/read-data';
import { foldName } from '../files/words';
import { type Field, FIELD_KINDS, FIELDS, type TrialRecord } from './record';

/** Refuses what can't be read. What is blank or does not add up is left for the rules to judge. */
export function readRecord(file: InputFile): TrialRecord {
  const data = readData(file);
  const problems = new ProblemList();
  unquote(data.data);
  problems.attempt(() => conform(data, 'trial-record'));
  const document: Partial<TrialDocument & { mode: string | null }> = isRecord(data.data) ? data.data : {};
  const record: Partial<Record<Field, string | number>> = {};
  for (const field of FIELDS) {
    const value = document[field];
    if (value === undefined || value === null) continue;
    record[field] = typeof value === 'object' ? value.length : value;
    if (FIELD_KINDS[field] === 'time' && typeof value === 'string' && parseTime(value) === undefined) {
      problems.add(() => timeProblem(value, data.locate([field])));
    }
    if (FIELD_KINDS[field] === 'minutes' && hasFourthDecimal(value)) {
      const message = `${field} is ${value}, which has more than three decimals.`;
      problems.add(() => ({ message, remedy: 'Round it.', location: data.locate([field]) }));
    }
  }
  problems.throwIfAny();
  return record;
}

function hasFourthDecimal(value: unknown): boolean {
  return typeof value === 'number' && Number.isFinite(value) && Number(value.toFixed(3)) !== value;
}

/** A form saves every answer as text: "" is a blank, and "44" is a number where one belongs. */
function unquote(data: unknown): void {
  if (!isRecord(data)) return;
  for (const [key, value] of Object.entries(data)) {
    const field = FIELDS.find((name) => foldName(name) === foldName(key));
    if (field === undefined || typeof value !== 'string') continue;
    const text = FIELD_KINDS[field] === 'tally' && foldName(value) === 'none' ? '0' : value.trim();
    const isNumber = FIELD_KINDS[field] !== 'text' && FIELD_KINDS[field] !== 'time' && /^\d+(\.\d+)?$/.test(text);
    data[key] = isNumber ? Number(text) : text || null;
  }
}
