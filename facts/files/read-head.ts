import { closeSync, openSync, readSync, statSync } from 'node:fs';
import type { InputFile } from './find-files';
import { encodingOf } from './read-text';

const HEAD_BYTES = 64 * 1024;

/** The start of a file's text, by which its format is told. Empty if it can't be read. */
export function headOf({ path }: InputFile): string {
  let descriptor: number | undefined;
  try {
    // Opening a named pipe would wait for ever.
    if (!statSync(path).isFile()) return '';
    descriptor = openSync(path, 'r');
    const buffer = Buffer.allocUnsafe(HEAD_BYTES);
    const bytes = buffer.subarray(0, readSync(descriptor, buffer));
    return new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart();
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The name of the first XML element. No declaration or comment opens with a letter. */
export function rootOf(head: string): string {
  return /<([a-z][\w:.-]*)/i.exec(head.replace(/<!--[^]*?(-->|$)/g, ''))?.[1] ?? '';
}

/** Matches a key of JSON, and the start of its value. Both are patterns. */
export function key(name: string, value = ''): RegExp {
  return new RegExp(String.raw`"(?:${name})"\s*:\s*${value}`);
}
