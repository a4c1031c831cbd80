import { displayValue } from '../../engine/language/printer';
import type { Relation } from '../../engine/language/syntax';
import { describeLocation } from '../../engine/problems';
import { groupBy, sortedGroups } from '../../facts/lists';
import type { Origin } from '../../facts/origin';
import { FIELDS } from '../../facts/trial/record';
import type { SourceFact, SourceTable } from '../../rules/runtime/assess/source-facts';
import type { Assessment } from '../../rules/runtime/assessment';
import schema from '../../schemas/trial-record.json';
import { fitsCodeSpan, markdownCell, markdownLink } from '../formats/markdown/text';
import { counted } from '../text/layout';

/** Tables, because a relation's sentence may leave a column out. */
export function* packetFacts(tables: readonly SourceTable[]): Generator<string> {
  const parts = tables.flatMap(({ relation, facts }) =>
    [...groupBy(facts, ({ origin }) => origin.system)].map(([system, stated]) => ({ system, relation, stated })),
  );
  const systems = sortedGroups(parts, ({ system }) => system);
  yield* [
    '# Source facts',
    '',
    'One table for each kind of fact, under the system that states it. Times are in UTC.',
    '',
  ];
  for (const [system, kinds] of systems) {
    const total = kinds.reduce((sum, { stated }) => sum + stated.length, 0);
    const names = kinds.map(({ relation }) => spaced(relation.name)).join(', ');
    yield `- **${markdownCell(system)}**, ${counted(total, 'fact')}: ${names}`;
  }
  for (const [system, kinds] of systems) {
    yield* ['', `## ${markdownCell(system)}`];
    for (const { relation, stated } of kinds) yield* table(relation, stated);
  }
}

function* table({ name, sentence, columns }: Relation, facts: readonly SourceFact[]): Generator<string> {
  const headings = [...columns.map((column) => spaced(column.name)), 'stated in'];
  yield* ['', `### ${spaced(name)}`, ''];
  if (sentence !== undefined) yield* [`Each row says: ${legend(sentence)}.`, ''];
  yield* [row(headings), row(headings.map(() => '---'))];
  for (const { values, origin } of facts) {
    const cells = values.map((value, at) => markdownCell(String(displayValue(value, columns[at].type.base))));
    yield row([...cells, place(origin)]);
  }
}

function legend(sentence: string): string {
  const parts = sentence.replace(/[[\]]/g, '').split(/\{(\w+)\}/);
  return parts.map((part, at) => (at % 2 === 0 ? markdownCell(part) : `_${spaced(part)}_`)).join('');
}

function place(origin: Origin): string {
  const text = describeLocation(origin);
  const link = origin.url && fitsCodeSpan(text) ? markdownLink(text, origin.url.replaceAll('|', '%7C')) : undefined;
  return link ?? markdownCell(text);
}

const spaced = (name: string) => markdownCell(name.replaceAll('_', ' '));
const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

/** YAML, with each field under its description in the schema. */
export function blankRecord(factsDigest: string): string[] {
  return [
    '# The record of one participant. Fill in every field; write 0 where there is nothing to count.',
    'version: 1',
    ...FIELDS.flatMap((field) => [
      '',
      `# ${schema.properties[field].description}`,
      field === 'facts_digest' ? `${field}: ${factsDigest}` : `${field}:`,
    ]),
  ];
}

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
