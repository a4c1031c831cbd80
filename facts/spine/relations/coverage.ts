import { input } from '../../../engine/language/builder';
import { Integer } from '../../../engine/language/column-types';
import { File, Run } from '../types';

export const coveredLine = input(
  'covered_line',
  { run: Run, file: File, line: Integer },
  '{run} executed line {line} of {file}',
);
