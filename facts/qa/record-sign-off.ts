import { refuse } from '../../engine/problems';
import { asWord } from './fields';
import type { Recorder } from '../recorder';
import { declaredVerdict, signedFinding, signedJourney } from './relations';
import { asCorrected, unquoted, type TypedLine } from './typed-lines';

/** Comments become blanks, so that lines keep their numbers. */
export const withoutComments = (text: string): string =>
  text.replace(/<!--.*?(?:-->|$)/gs, (comment) => comment.replace(/[^\r\n]/g, ''));

/** Records the declared verdict, and the rows of the tables of journeys and findings. */
export function recordSignOff(recorder: Recorder, file: string, lines: readonly TypedLine[]): void {
  const at = (line: number) => ({ system: 'qa-sign-off', object: file, file, line });
  const verdicts = lines.filter(({ key, value }) => key === 'verdict' && value !== '');
  if (verdicts.length === 0)
    refuse('This sign-off declares no verdict.', 'Write Verdict: PASS or Verdict: BLOCK.', { file });
  for (const { value, line } of verdicts)
    recorder.add(declaredVerdict, [file, lastCall(value).toUpperCase()], at(line));

  for (const { line, cells } of tableRows(lines)) {
    const [id, priority, severity, status] = ['id', 'priority', 'severity', 'status'].map((name) => cells.get(name));
    const journey = cells.get('journey-id') ?? cells.get('journey') ?? id;
    const result = cells.get('result') ?? (severity === undefined ? status : undefined);
    if (journey && priority && result !== undefined)
      recorder.add(signedJourney, [journey, priority.toUpperCase(), firstWords(result).toUpperCase()], at(line));
    if (id && severity && status !== undefined)
      recorder.add(signedFinding, [id, asWord(severity), asWord(firstWords(status))], at(line));
  }
}

/** The cells of each row, by the words of their header. */
function tableRows(lines: readonly TypedLine[]): { line: number; cells: Map<string, string> }[] {
  let header: string[] = [];
  return lines.flatMap(({ text, line }, index) => {
    if (!text.includes('|')) header = [];
    else if (isRuler(lines[index + 1]?.text ?? '')) header = cellsOf(text).map(asWord);
    else if (!isRuler(text)) {
      const cells = cellsOf(text);
      return { line, cells: new Map(header.map((name, column) => [name, cells[column] ?? ''])) };
    }
    return [];
  });
}

const isRuler = (text: string): boolean => /^[|:\s-]+$/.test(text) && text.includes('-');

const cellsOf = (text: string): string[] =>
  text
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/)
    .map(unquoted);

const lastCall = (cell: string): string => asCorrected(cell).replaceAll('`', '').trim();

/** The call of a cell, without the remark after a dash. */
const firstWords = (cell: string): string =>
  lastCall(cell)
    .split(/[—–]|\s--?\s/, 1)[0]
    .trim();
