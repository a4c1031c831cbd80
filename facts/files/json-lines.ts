import { type DataFile, pointerTo } from './data-file';
import { jsonFile, parseCheckedSpan } from './parse-json';

/** Each line of a stream of JSON objects, parsed as it is reached. A line that opens no object comes as its text. */
export function* jsonLines(text: string, file: string): Generator<{ line: number; value: DataFile | string }> {
  for (let start = 0, next = 1; start < text.length; next++) {
    const line = next;
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    // This also trims the byte order marks of files that were joined.
    const written = text.slice(start, end).trimStart();
    if (written.startsWith('{')) {
      const data = parseCheckedSpan(text, file, end - written.length, end);
      yield { line, value: jsonFile(data, (path) => ({ file, line, pointer: pointerTo(path) })) };
    } else if (written !== '') yield { line, value: written.trimEnd() };
    start = end + 1;
  }
}
