import { input } from '../../../engine/language/builder';
import { Instant, Text } from '../../../engine/language/column-types';
import { Commit, Defect, DefectStatus, Level, Run, Source, Test } from '../types';

export const defect = input('defect', { defect: Defect, status: DefectStatus }, '{defect} is {status}');
export const defectSeverity = input(
  'defect_severity',
  { defect: Defect, level: Level },
  '{defect} has severity {level}',
);
export const fixCommit = input('fix_commit', { defect: Defect, commit: Commit }, '{defect} was fixed by {commit}', {
  absent: '{defect} names no fix commit[ {commit}]',
});
export const fixedAt = input('fixed_at', { defect: Defect, time: Instant }, '{defect} was fixed at {time}');
export const verifiedBy = input('verified_by', { defect: Defect, test: Test }, '{defect} is to be verified by {test}', {
  absent: 'no defect[ named {defect}] is to be verified by {test}',
});

export const testedBy = input('tested_by', { run: Run, test: Test, tester: Text }, '{tester} ran {test} in {run}');

export const partialSource = input('partial_source', { source: Source, cause: Text }, '{source} is partial: {cause}');
export const originalMissing = input(
  'original_missing',
  { source: Source, defect: Defect },
  '{defect} is a duplicate of a bug that {source} does not hold',
);
