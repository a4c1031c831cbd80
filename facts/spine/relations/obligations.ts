import { input } from '../../../engine/language/builder';
import { Integer, Text } from '../../../engine/language/column-types';
import { Check, Commit, File, Obligation, Property, Test } from '../types';

/** An excluding pattern is written with its `!`. */
export const obligationPattern = input(
  'obligation_pattern',
  { obligation: Obligation, pattern: Text },
  '{obligation} lists tests by the pattern {pattern}',
);
export const patternSelects = input(
  'pattern_selects',
  { obligation: Obligation, pattern: Text, test: Test },
  'the pattern {pattern} of {obligation} matches {test}',
);
export const patternExcludes = input(
  'pattern_excludes',
  { obligation: Obligation, pattern: Text, test: Test },
  'the pattern {pattern} of {obligation} excludes {test}',
);
export const obligationCheck = input(
  'obligation_check',
  { obligation: Obligation, pattern: Text },
  '{obligation} requires the check {pattern}',
);
export const checkMatches = input(
  'check_matches',
  { pattern: Text, check: Check },
  '{pattern} matches the check {check}',
);
/** A cell is named by its values, as in `node=22, os=linux`. */
export const matrixCell = input(
  'matrix_cell',
  { obligation: Obligation, cell: Text, property: Property, value: Text },
  'the cell {cell} of {obligation} has {property} {value}',
  { absent: '{obligation} has no matrix[ with the cell {cell}][ in which {property} is {value}]' },
);
export const obligationPath = input(
  'obligation_path',
  { obligation: Obligation, pattern: Text },
  '{obligation} depends on the paths {pattern}',
);
export const samePaths = input(
  'same_paths',
  { obligation: Obligation, commit: Commit },
  'on the paths of {obligation}, the files of {commit} equal those of the candidate',
);
export const pathDiffers = input(
  'path_differs',
  { obligation: Obligation, commit: Commit, file: File, changed_by: Commit },
  '{file} differs between {commit} and the candidate, as {changed_by} changed it',
);
export const onPaths = input(
  'on_paths',
  { obligation: Obligation, file: File },
  '{file} is on the paths of {obligation}',
);
export const requiredShare = input(
  'required_share',
  { obligation: Obligation, percent: Integer },
  '{obligation} requires that {percent}% of the changed lines be executed',
);
