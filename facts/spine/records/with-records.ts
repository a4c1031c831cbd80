import { existsSync, readFileSync } from 'node:fs';
import { applyEdits, modify } from 'jsonc-parser';
import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';
import { readData } from '../../files/read-data';
import { encodingOf, readText } from '../../files/read-text';
import { foldName } from '../../files/words';
import { appendYaml } from './append-yaml';
import type { RecordList, Records } from './document';
import { readRecords } from './read-records';

const NEW_YAML = '# Decisions recorded by bgstm confirm, reconcile and waive. Commit this file.\nversion: 1\n';
const NEW_JSON = '{\n  "version": 1\n}\n';

/** What the file is to hold once it has these records too, saved as it was. A broken file is refused. */
export function withRecords<L extends RecordList>(file: InputFile, list: L, records: readonly Records[L][]): Buffer {
  const items: object[] = JSON.parse(JSON.stringify(records));
  if (!existsSync(file.path)) {
    return Buffer.from(append(/\.json$/i.test(file.name) ? NEW_JSON : NEW_YAML, file, list, items));
  }
  readRecords(file);
  const old = readFileSync(file.path);
  const text = append(readText(file), file, keyAsWritten(file, list), items);
  return encodeLike(old, old.includes('\r') && !old.includes('\n') ? text.replaceAll('\n', '\r') : text);
}

/** A list that is headed `Waivers` is read as `waivers`, and the file could not be read with both. */
function keyAsWritten(file: InputFile, list: string): string {
  return Object.keys(Object(readData(file).data)).find((key) => foldName(key) === list) ?? list;
}

function append(text: string, { name }: InputFile, list: string, items: readonly object[]): string {
  if (/^\s*\{/.test(text) && !/\.ya?ml$/i.test(name)) return appendJson(text, list, items);
  const result =
    appendYaml(text.replaceAll('\r\n', '\n').replace(/(?<!\n)$/, '\n'), list, items) ??
    refuse(`A record can't be added to "${list}" as it is written.`, 'Write it as a plain list, with no alias.', {
      file: name,
    });
  return text.includes('\r\n') ? result.replaceAll('\n', '\r\n') : result;
}

function appendJson(text: string, list: string, items: readonly object[]): string {
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  const set = (json: string, path: (string | number)[], value: unknown) =>
    applyEdits(json, modify(json, path, value, { formattingOptions }));
  if (!Array.isArray(JSON.parse(text)[list])) return set(text, [list], items);
  return items.reduce<string>((json, item) => set(json, [list, -1], item), text);
}

function encodeLike(old: Buffer, text: string): Buffer {
  const encoding = encodingOf(old);
  const marked = `\ufeff${text}`;
  if (encoding === 'UTF-16LE') return Buffer.from(marked, 'utf16le');
  if (encoding === 'UTF-16BE') return Buffer.from(marked, 'utf16le').swap16();
  return Buffer.from(old.toString().startsWith('\ufeff') ? marked : text);
}
