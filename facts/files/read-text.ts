import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { refuse } from '../../engine/problems';
import { askedPaths, type InputFile } from './find-files';
import { inMebibytes, LIMITS } from './limits';

/** The text of a file in UTF-8, or UTF-16 with a byte order mark. CR line ends become LF. An empty file is refused. */
export function readText(file: InputFile): string {
  const text = decode(readBytes(file), file.name);
  if (text.slice(0, 100).includes('\0')) {
    const message = text.startsWith('PK')
      ? 'This is a workbook or a zip archive.'
      : 'The file is not text, or is UTF-16 with no byte order mark.';
    refuse(message, 'Save it as UTF-8 text.', { file: file.name });
  }
  if (!/\S/.test(text)) refuse('The file is empty.', 'Write or export it again.', { file: file.name });
  return hasCrLines(text) ? text.replace(/\r(?!\n)/g, '\n') : text;
}

/** Beside lines that end in LF, a lone CR is content. One LF at the very end is an editor's. */
function hasCrLines(text: string): boolean {
  const feed = text.indexOf('\n');
  return (feed === -1 || feed === text.length - 1) && text.includes('\r');
}

function readBytes({ path, name }: InputFile): Buffer {
  const location = { file: name };
  askedPaths.publish(path);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) refuse('This is a folder.', `Name its files, as in "${name}/*.json".`, location);
    if (!stats.isFile()) refuse('This is not a regular file.', 'Save its content to a file.', location);
    if (stats.size > LIMITS.fileBytes) {
      refuse(`The file is larger than ${inMebibytes(LIMITS.fileBytes)}.`, 'Split it into several files.', location);
    }
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return refuse(`The file can't be read (${code}).`, 'Check its path and permissions.', location);
  }
}

/** By the byte order mark alone: further on, the library would take a quoted HTML tag at its word. */
export function encodingOf(bytes: Uint8Array): string {
  // The library is slow to load, and no mark of another encoding is valid UTF-8.
  if (isUtf8(bytes.subarray(0, 3))) return 'UTF-8';
  const { getEncoding }: typeof import('encoding-sniffer/sniffer') = require('encoding-sniffer/sniffer');
  return getEncoding(bytes, { maxBytes: 3, defaultEncoding: 'UTF-8' });
}

function decode(bytes: Buffer, file: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    // The caller names a binary file as such.
    if (text.slice(0, 100).includes('\0')) return text;
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    const remedy = 'Save it as UTF-8 (in Excel, as "CSV UTF-8").';
    return refuse(`The file is not valid ${encoding} text.`, remedy, { file, line });
  }
}
