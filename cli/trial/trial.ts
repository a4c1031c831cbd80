import { closeSync, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import { inputFile } from '../../facts/files/find-files';
import { ProblemList } from '../../facts/files/problem-list';
import { readRecord } from '../../facts/trial/read-record';
import { FIELDS, MODES } from '../../facts/trial/record';
import { releaseOf } from '../../rules/runtime/assess/assess';
import { factsDigest, sourceFacts } from '../../rules/runtime/assess/source-facts';
import { scoreTrial, type Comparison, type Score } from '../../rules/trial/score-trial';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { INPUT_FLAG_NAMES, openProjectOf, PROJECT_FLAGS, type ProjectOptions } from '../flags/project-flags';
import { print, type Io, type Lines } from '../io';
import { printTo } from '../output/write-file';
import { clip, counted, padEnd, widthOf } from '../text/layout';
import { safeJson, safeText } from '../text/safe-text';
import { blankRecord, packetBrief, packetFacts } from './packet';

const CELL_WIDTH = 32;

const HEADLINES = {
  SUPPORTED: 'the assisted record meets a threshold',
  NOT_SUPPORTED: 'the assisted record meets neither threshold',
  INCONCLUSIVE: 'the records are not comparable',
};

const FOLDER = 'trial-packet';
const PACKET_FLAGS = ['output', ...INPUT_FLAG_NAMES] as const;
const EXIT_CODES = { SUPPORTED: EXIT.holds, NOT_SUPPORTED: EXIT.refuted, INCONCLUSIVE: EXIT.unknown };

export default command({
  positionals: {
    step: { type: 'string', choices: ['packet', 'score'], describe: 'packet, or score UNASSISTED ASSISTED' },
    files: { type: 'string', array: true, describe: 'For score: the two completed records' },
  },
  flags: {
    output: { type: 'string', describe: `For packet: the folder to write; by default ${FOLDER}` },
    format: { type: 'string', choices: ['text', 'json'], describe: 'For score: form of the output; by default text' },
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm trial packet --output packet', 'Write the facts, the questions and a blank record'],
    ['bgstm trial score unassisted.yaml assisted.yaml', 'Compare two completed records'],
  ],
  epilogue: 'Exit codes of score: 0 supported, 1 not supported, 2 inconclusive, 3 bad input or usage.',
  run(options, io) {
    const { step, files = [], format, output = FOLDER } = options;
    if (step === 'packet') {
      if (files.length > 0) refuse('trial packet takes no file.', 'Name the folder to write with --output.');
      if (format) refuse('--format is for trial score.', 'Leave it out: a packet is Markdown.');
      return packet(output, options, io);
    }
    const stray = PACKET_FLAGS.find((name) => options[name] !== undefined);
    if (stray) refuse(`--${stray} is for trial packet.`, 'Leave it out: trial score reads only the two records.');
    if (files.length !== 2) refuse('trial score takes two records.', 'Run bgstm trial score UNASSISTED ASSISTED.');
    return score(files, format === 'json', io);
  },
});

function packet(folder: string, options: ProjectOptions, io: Io): number {
  const evaluation = openProjectOf(options, io);
  const tables = sourceFacts(evaluation);
  const questions = (evaluation.pack.questions ?? []).map(({ words }) => words);
  const files = {
    'README.md': packetBrief(releaseOf(evaluation), questions),
    'facts.md': packetFacts(tables),
    'record.yaml': blankRecord(factsDigest(tables)),
  };
  writeNewFiles(io.cwd, folder, files);
  const total = tables.reduce((sum, { facts }) => sum + facts.length, 0);
  print(io.stdout, [`Wrote ${counted(total, 'fact')} to ${safeText(folder)}: ${Object.keys(files).join(', ')}.`]);
  return EXIT.holds;
}

function score(files: readonly string[], asJson: boolean, io: Io): number {
  const problems = new ProblemList();
  const [unassisted = {}, assisted = {}] = files.map((file) =>
    problems.attempt(() => readRecord(inputFile(io.cwd, file))),
  );
  problems.throwIfAny();
  const scored = scoreTrial({ unassisted, assisted });
  print(io.stdout, asJson ? [safeJson(scored)] : scoreText(scored));
  return EXIT_CODES[scored.result];
}

/** Writes all the files or none, and replaces nothing. */
function writeNewFiles(cwd: string, folder: string, files: Readonly<Record<string, Lines>>): void {
  const pathOf = (name: string) => resolve(cwd, folder, name);
  const made: string[] = [];
  try {
    const taken = Object.keys(files).find((name) => lstatSync(pathOf(name), { throwIfNoEntry: false }));
    if (taken !== undefined) {
      const file = join(folder, taken);
      refuse('The file exists, and a packet never overwrites.', 'Name another folder with --output.', { file });
    }
    mkdirSync(resolve(cwd, folder), { recursive: true });
    for (const [name, lines] of Object.entries(files)) {
      const descriptor = openSync(pathOf(name), 'wx');
      made.push(pathOf(name));
      try {
        printTo(descriptor, lines);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    for (const path of made) rmSync(path, { force: true });
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const remedy = 'Check its path, its permissions and the free space.';
    refuse(`The folder can't be written (${code}).`, remedy, { file: folder });
  }
}

function scoreText(score: Score): string[] {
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
