import { input } from '../../../engine/language/builder';
import { Integer, Text } from '../../../engine/language/column-types';
import { Commit, File, Run } from '../types';

// Coverage is stated for the runs that bear on the candidate, and line by line for the files that changed.

export const measuredFile = input(
  'measured_file',
  { run: Run, file: File, executed: Integer, executable: Integer },
  '{run} executed {executed} of the {executable} executable lines of {file}',
  { absent: 'the coverage of {run} does not list {file}' },
);
export const coveredLine = input(
  'covered_line',
  { run: Run, file: File, line: Integer },
  '{run} executed line {line} of {file}',
);
export const missedLine = input(
  'missed_line',
  { run: Run, file: File, line: Integer },
  '{run} measured line {line} of {file}, and did not execute it',
  { absent: 'the coverage of {run} shows nothing missed in {file}[ on line {line}]' },
);
export const measuredNear = input(
  'measured_near',
  { run: Run, file: File, neighbour: File },
  '{run} measured {neighbour}, which is of the same kind and place as {file}',
);
export const ambiguousPath = input(
  'ambiguous_path',
  { run: Run, path: Text, file: File },
  'the coverage of {run} names {path}, which may be {file} or another file',
  { absent: 'no path in the coverage of {run} leaves it open whether {file} is meant' },
);
export const sameFile = input(
  'same_file',
  { commit: Commit, file: File },
  '{commit} has {file} as the candidate has it',
);
export const programFile = input('program_file', { file: File }, 'by its name, {file} is program code and no test');
export const inertLine = input(
  'inert_line',
  { file: File, line: Integer },
  'line {line} of {file} holds nothing to execute',
  { absent: 'line {line} of {file} is not blank, a comment or a bare declaration' },
);
