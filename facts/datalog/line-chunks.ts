import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { refuse } from '../../engine/problems';
import { leaveProcess } from '../../engine/storage/footprint';
import { inMebibytes } from '../files/limits';
import { encodingOf } from '../files/read-text';

const CHUNK_BYTES = 2 ** 16;
const LONGEST_LINE = 16 * 2 ** 20;
const NEWLINE = Buffer.from('\n');
const UTF8_MARK = Buffer.from('\uFEFF');
const STANDARD_INPUT = 0;

/** A file, or standard input if it has no path. */
export interface ByteSource {
  readonly name: string;
  readonly path?: string;
}

/** The source as UTF-8 without a byte order mark, in pieces of whole lines. Every line ends in a newline. */
export function* lineChunks(source: ByteSource): Iterable<Buffer> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for (const block of inUtf8(blocksOf(source), source.name)) {
    const end = block.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, block.subarray(0, end)]);
      [held, heldBytes] = [[], 0];
    }
    held.push(Buffer.from(block.subarray(end)));
    heldBytes += block.length - end;
    if (heldBytes > LONGEST_LINE) {
      const message = `A line is longer than ${inMebibytes(LONGEST_LINE)}.`;
      refuse(message, 'Check that it is the right file, with one tuple a line.', { file: source.name });
    }
  }
  if (heldBytes > 0) yield Buffer.concat([...held, NEWLINE]);
}

function* inUtf8(blocks: Iterable<Buffer>, file: string): Iterable<Buffer> {
  let convert: ((block?: Buffer) => Buffer) | undefined;
  for (const block of blocks) {
    const isMarked = !convert && UTF8_MARK.equals(block.subarray(0, UTF8_MARK.length));
    convert ??= converterFor(block, file);
    yield convert(isMarked ? block.subarray(UTF8_MARK.length) : block);
  }
  if (convert) yield convert();
}

/** The converter is called without a block at the end. */
function converterFor(start: Buffer, file: string): (block?: Buffer) => Buffer {
  const encoding = encodingOf(start);
  if (encoding === 'UTF-8') return (block) => block ?? Buffer.alloc(0);
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (block) => {
    try {
      return Buffer.from(decoder.decode(block, { stream: block !== undefined }));
    } catch {
      return refuse('The file is not valid UTF-16 text.', 'Save it as UTF-8.', { file });
    }
  };
}

/** Each block but the last is full, and is overwritten by the next. */
function* blocksOf({ name, path }: ByteSource): Iterable<Buffer> {
  const block = Buffer.allocUnsafe(CHUNK_BYTES);
  let descriptor: number | undefined;
  try {
    if (path === undefined || !statSync(path).isFile()) leaveProcess();
    descriptor = path === undefined ? STANDARD_INPUT : openSync(path, 'r');
    for (let length = CHUNK_BYTES; length === CHUNK_BYTES;) {
      length = fill(block, descriptor);
      yield block.subarray(0, length);
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    refuse(`The file can't be read (${code}).`, 'Check its path and permissions.', { file: name });
  } finally {
    if (path !== undefined && descriptor !== undefined) closeSync(descriptor);
  }
}

function fill(block: Buffer, descriptor: number): number {
  let length = 0;
  for (let read = -1; read !== 0 && length < block.length; length += read) {
    read = readSync(descriptor, block, length, block.length - length, null);
  }
  return length;
}
