import type { Assessment } from '../../rules/runtime/assessment';
import { markdownCell } from '../formats/markdown/cell';

export function packetBrief({ id, name, candidate }: Assessment['release'], questions: readonly string[]): string[] {
  return [
    `# Assess the release ${markdownCell(name ? `${id}, ${name}` : id)}`,
    '',
    `Decide whether the evidence supports releasing ${candidate ? `the commit ${markdownCell(candidate)}` : 'it'}. Work in one sitting.`,
    '',
    '1. Note `start_time` in [record.yaml](record.yaml).',
    '2. Read [facts.md](facts.md), and look for material problems in the evidence.',
    '3. Write up your answers, your problems and your recommendation. Note how long the write-up takes.',
    '4. Note `end_time`, and fill in the rest of the record.',
    '5. Hand both to the marker, who fills in `false_positives` and `false_negatives`.',
    '',
    'If your mode is unassisted, do not run bgstm or read its output.',
    ...(questions.length > 0 ? ['', '## Questions', ''] : []),
    ...questions.map((words, at) => `${at + 1}. ${markdownCell(words)}`),
  ];
}
