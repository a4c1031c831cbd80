import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const EXAMPLE = join(ROOT, 'facts', 'examples', 'checkout');

/** Paths to contents. Text and bytes are written as they are, and anything else as JSON. */
export type Files = Readonly<Record<string, string | Uint8Array | object>>;

const folders: string[] = [];

afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder that holds these files, and is removed when the suite ends. */
export function scratch(files: Files = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bgstm-')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** A temporary copy of a folder, with these files written over it. */
export function scratchCopy(source: string, files: Files = {}): string {
  const folder = scratch();
  cpSync(source, folder, { recursive: true });
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    const verbatim = typeof content === 'string' || ArrayBuffer.isView(content);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, verbatim ? (content as string | Uint8Array) : JSON.stringify(content, null, 2));
  }
}
