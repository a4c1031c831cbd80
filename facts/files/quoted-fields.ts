import type { Problem } from '../../engine/problems';

export const UNCLOSED: Problem = {
  message: 'A quote is never closed.',
  remedy: 'Close it. Write "" for a quote in a field.',
};

/** The fields of one record, held strictly to RFC 4180. */
export function quotedFields(line: string, delimiter: string): string[] | Problem {
  const fields: string[] = [];
  for (let start = 0, end = -1; end < line.length; start = end + delimiter.length) {
    if (line[start] !== '"') {
      end = line.indexOf(delimiter, start);
      if (end < 0) end = line.length;
      fields.push(line.slice(start, end));
      continue;
    }
    end = line.indexOf('"', start + 1) + 1;
    while (end > 0 && line[end] === '"') end = line.indexOf('"', end + 1) + 1;
    if (end === 0) return UNCLOSED;
    if (end < line.length && !line.startsWith(delimiter, end)) {
      return { message: 'Text follows a closing quote.', remedy: 'Write "" for a quote in a field.' };
    }
    fields.push(line.slice(start + 1, end - 1).replaceAll('""', '"'));
  }
  return fields;
}
