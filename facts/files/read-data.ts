import type { DataFile } from './data-file';
import type { InputFile } from './find-files';
import { parseCheckedJson } from './parse-json';
import { parseYaml } from './parse-yaml';
import { readText } from './read-text';

/** JSON or YAML. Text that opens as JSON does is held to JSON, unless the file's name says that it is YAML. */
export function readData(file: InputFile): DataFile {
  const text = readText(file);
  const isJson = /^\s*[{[]/.test(text) && !/\.ya?ml$/i.test(file.name);
  return isJson ? parseCheckedJson(text, file.name) : parseYaml(text, file.name);
}
