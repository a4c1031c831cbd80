import { FIELDS, MODES } from '../../facts/trial/record';
import type { Comparison, Score } from '../../rules/trial/score-trial';
import { clip, padEnd, widthOf } from '../text/layout';
import { safeText } from '../text/safe-text';

const CELL_WIDTH = 32;

const HEADLINES = {
  SUPPORTED: 'the assisted record meets a threshold',
  NOT_SUPPORTED: 'the assisted record meets neither threshold',
  INCONCLUSIVE: 'the records are not comparable',
};

export function scoreText(score: Score): string[] {
  const { result, reasons, thresholds, comparison, cautions, definitions } = score;
  return [
    `${result}: ${HEADLINES[result]}`,
    '',
    ...reasons.map(({ text }) => `  - ${text}`),
    ...thresholds.map(({ met, requires }) => `  ${met ? 'met    ' : 'not met'}  ${requires}`),
    ...(comparison ? ['', differences(comparison)] : []),
    ...cautions.map(({ text }) => `Caution: ${text}.`),
    '',
    ...recordTable(score),
    '',
    ...definitions,
  ];
}

function differences(comparison: Comparison): string {
  const signed = (number: number) => (number > 0 ? `+${number}` : `${number}`);
  return [
    `With assistance: minutes ${signed(-comparison.minutes_saved)} (${signed(-comparison.percent_saved)}%)`,
    `material problems ${signed(comparison.additional_problems)}`,
    `false positives ${signed(comparison.additional_false_positives)}.`,
  ].join(', ');
}

function recordTable({ records }: Score): string[] {
  const cell = (value: string | number = '(blank)') => clip(safeText(String(value)), CELL_WIDTH);
  const rows = [['', ...MODES], ...FIELDS.map((field) => [field, ...MODES.map((mode) => cell(records[mode][field]))])];
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => widthOf(row[at]))));
  return rows.map((row) => `  ${row.map((text, at) => padEnd(text, widths[at])).join('  ')}`.trimEnd());
}
