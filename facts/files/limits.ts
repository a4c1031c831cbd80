import { type Location, refuse } from '../../engine/problems';

/** Input past these is refused. Each is well above real use. */
export const LIMITS = {
  /** Just under the longest string that Node can hold. */
  fileBytes: 500 * 2 ** 20,
  /** A YAML tree with positions takes about a hundred times the memory of its text. */
  yamlBytes: 16 * 2 ** 20,
  yamlAliases: 10_000,
  /** What all the aliases of a file may stand for. */
  yamlAliasBytes: 4 * 2 ** 20,
  /** Of lists and maps in JSON and YAML. It leaves room for `nesting`, where a suite takes two levels. */
  dataNesting: 500,
  tableBytes: 100 * 2 ** 20,
  /** A table's header is looked for in this many lines. */
  titleLines: 50,
  /** Of the suites in a test report. */
  nesting: 200,
  /** A larger file is written by a program. */
  handWrittenBytes: 2 ** 20,
  gitOutputBytes: 2 ** 31 - 1,
  /** Problems past this many are counted, not listed. */
  problemsShown: 100,
};

export function refuseNesting(location: Location): never {
  return refuse(
    `The file is nested more than ${LIMITS.dataNesting} deep.`,
    'Check that it is the right file.',
    location,
  );
}

export function inMebibytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MiB`;
}
