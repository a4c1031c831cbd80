import { pathToFileURL } from 'node:url';
import { DiagnosticSeverity, type Diagnostic, type Location as Place } from 'vscode-languageserver/node';
import { describeLocation, type Location } from '../../engine/problems';
import { safeText } from '../text/safe-text';
import type { Linted } from './jobs';
import type { Source } from './source';

/** What has no place in this file stands on its first line. */
export function diagnosticsOf(
  source: Source,
  { problems, warnings }: Pick<Linted, 'problems' | 'warnings'>,
): Diagnostic[] {
  const top = { range: source.rangeAt({}), source: 'bgstm' };
  const errors = problems.map(({ check, message, remedy, location }): Diagnostic => {
    const told = {
      ...top,
      severity: DiagnosticSeverity.Error,
      code: check,
      message: `${safeText(message)}\n${safeText(remedy)}`,
    };
    if (!location) return told;
    if (location.file === source.file) return { ...told, range: source.rangeAt(location) };
    return {
      ...told,
      relatedInformation: [{ location: placeOf(location), message: safeText(describeLocation(location)) }],
    };
  });
  return [
    ...warnings.map((each) => ({ ...top, severity: DiagnosticSeverity.Warning, message: safeText(each) })),
    ...errors,
  ];
}

export function placeOf({ file, line = 1, column = 1 }: Location, length = 0): Place {
  const start = { line: line - 1, character: column - 1 };
  return { uri: pathToFileURL(file).href, range: { start, end: { ...start, character: start.character + length } } };
}
