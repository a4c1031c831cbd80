import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { refuse } from '../../engine/problems';
import { checkFootprint } from '../../engine/storage/footprint';
import { askedPaths, type InputFile } from './find-files';
import { inMebibytes, LIMITS } from './limits';

/** By absolute path, what an editor holds of its open files, which is read in place of what is saved. */
export const unsavedTexts = new Map<string, string>();

/** The text of a file in UTF-8, or the encoding that it marks or declares. CR line ends become LF. An empty file is refused. */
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
  checkFootprint();
  const unsaved = unsavedTexts.get(path);
  if (unsaved !== undefined) return Buffer.from(unsaved);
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

/** By the byte order mark or the XML declaration alone: further on, the library would take a quoted HTML tag at its word. */
export function encodingOf(bytes: Uint8Array): string {
  // The library is slow to load, and tools that write UTF-8 may declare something else.
  if (isUtf8(bytes)) return 'UTF-8';
  const { getEncoding }: typeof import('encoding-sniffer/sniffer') = require('encoding-sniffer/sniffer');
  const declaration = /^<\?xml[^>]*>/.exec(String.fromCharCode(...bytes.subarray(0, 200)));
  return getEncoding(bytes, { maxBytes: declaration?.[0].length ?? 3, defaultEncoding: 'UTF-8' });
}

function decode(bytes: Buffer, file: string): string {
  const encoding = encodingOf(bytes);
  if (!encoding.startsWith('UTF-')) return decodeDeclared(bytes, encoding, file);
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

/** Node's own tables differ between its versions. */
function decodeDeclared(bytes: Buffer, encoding: string, file: string): string {
  const { decodeBuffer }: typeof import('encoding-sniffer') = require('encoding-sniffer');
  try {
    return decodeBuffer(bytes, { userEncoding: encoding });
  } catch {
    return refuse(`The encoding ${encoding} can't be read.`, 'Save the file as UTF-8.', { file });
  }
}
