import {
  ambiguousPath,
  appliesTo,
  changedLine,
  coveredLine,
  inertLine,
  lastRelease,
  measuredFile,
  measuredNear,
  missedLine,
  onPaths,
  programFile,
  requiredShare,
  sameFile,
  samePaths,
  testFile,
} from '../../../facts/spine/relations';
import { File, Obligation, Run } from '../../../facts/spine/types';
import {
  count,
  eq,
  finding,
  gt,
  Integer,
  lt,
  max,
  min,
  minus,
  not,
  plus,
  quotient,
  relation,
  rules,
  Text,
  times,
} from '../../shared/language';
import { onCandidate, ranOn } from '../candidate-identity';
import { wrongEnvironment } from '../environments';
import { insufficient, unsupported } from '../statuses';

const LINE = { file: File, line: Integer };
const OWED = { obligation: Obligation, ...LINE };

const changedCode = relation('changed_code', LINE, '{file} has changed code[ on line {line}]');
const speaksFor = relation('speaks_for', { run: Run, file: File }, '{run} ran with {file} as the candidate has it');
const measuredNow = relation('measured_now', { file: File }, 'coverage of the candidate lists {file}', {
  absent: 'no coverage of the candidate lists {file}',
});
const executedChange = relation('executed_change', LINE, 'the change on line {line} of {file} was executed', {
  absent: 'no run of the candidate executed line {line} of {file}',
});
const unmeasuredChange = relation(
  'unmeasured_change',
  LINE,
  '{file} has changed code[ on line {line}], and no coverage lists it',
);
const untestedLine = relation('untested_line', LINE, '{file} has an unexecuted change[ on line {line}]');

const trails = relation('trails_untested', LINE, 'line {line} of {file} directly follows an untested stretch', {
  absent: 'no untested stretch leads up to line {line} of {file}',
});
const reaches = relation(
  'untested_from',
  { file: File, first: Integer, line: Integer },
  'the changes to {file} are unexecuted[ from line {first}][ to line {line}]',
);
const stretch = relation(
  'untested_stretch',
  { ...LINE, last: Integer },
  '{file} has an untested stretch[ from line {line}][ to line {last}]',
);
const untestedLines = relation(
  'untested_lines',
  { ...LINE, last: Integer },
  '{file} has several unexecuted changes in a row[, on lines {line}-{last}]',
);
const loneLine = relation(
  'lone_untested_line',
  { ...LINE, lines: Text },
  '{file} has a lone unexecuted change[ on line {line}]',
);
const leftOut = relation(
  'left_out_of_coverage',
  { file: File, neighbour: File },
  'coverage leaves out {file}, though it lists {neighbour}',
);
const coverageUnclear = relation(
  'coverage_unclear',
  { ...LINE, path: Text },
  'coverage names {path}, which fits {file} and another file, so it counts for neither',
);

const coverageFor = relation(
  'coverage_for',
  { obligation: Obligation, run: Run },
  'the coverage of {run} qualifies for {obligation}',
  { absent: 'no coverage qualifies for {obligation}' },
);
const measuredFor = relation(
  'measured_for',
  { obligation: Obligation, file: File },
  'coverage that qualifies for {obligation} lists {file}',
  { absent: 'no coverage that qualifies for {obligation} lists {file}' },
);
const inScope = relation('change_under', OWED, 'line {line} of {file} is changed code on the paths of {obligation}');
const executedFor = relation('executed_for', OWED, 'line {line} of {file} was executed for {obligation}', {
  absent: 'no run that qualifies for {obligation} executed line {line} of {file}',
});
const unexecutedFor = relation('unexecuted_for', OWED, 'line {line} of {file} was not executed for {obligation}');
const noRange = relation(
  'lacks_range',
  { obligation: Obligation },
  'no last release tells which lines {obligation} is about',
);
const noCoverage = relation(
  'lacks_coverage',
  { obligation: Obligation },
  'no run of the candidate has coverage that qualifies for {obligation}',
);
const belowShare = relation(
  'below_share',
  { obligation: Obligation, executed: Integer, executable: Integer, percent: Integer, lacking: Integer },
  '{executed} of {executable} changed executable lines ran, which is {lacking} short of the {percent}% that {obligation} requires',
);
const lowersShare = relation('lowers_share', OWED, '{file} lowers the share of {obligation}, from line {line} on');
const unlistedFor = relation(
  'unlisted_for',
  { obligation: Obligation, file: File },
  'no coverage lists {file}, so all its changed code counts against {obligation}',
);

export default rules(
  'untested-changes',
  ({
    File,
    Line,
    Next,
    First,
    Last,
    Count,
    Run,
    Commit,
    Neighbour,
    Path,
    Obligation,
    Percent,
    Executed,
    Unexecuted,
    Executable,
    Lacking,
    _,
  }) => [
    changedCode(File, Line).if(programFile(File), changedLine(File, Line), not(inertLine(File, Line))),
    // lint-allow cross-product: each run of the candidate is asked about each changed file.
    speaksFor(Run, File).if(onCandidate(Run), programFile(File)),
    speaksFor(Run, File).if(samePaths(_, Commit), ranOn(Run, Commit), sameFile(Commit, File)),

    measuredNow(File).if(measuredFile(Run, File, _, _), speaksFor(Run, File)),
    executedChange(File, Line).if(changedCode(File, Line), coveredLine(Run, File, Line), speaksFor(Run, File)),
    untestedLine(File, Line).if(
      changedCode(File, Line),
      missedLine(Run, File, Line),
      speaksFor(Run, File),
      not(executedChange(File, Line)),
    ),

    unmeasuredChange(File, Line).if(changedCode(File, Line), not(measuredNow(File)), not(testFile(_, File, _))),
    coverageUnclear(File, First, Path).if(
      ambiguousPath(Run, Path, File),
      speaksFor(Run, File),
      min(First, Line, unmeasuredChange(File, Line)),
    ),
    leftOut(File, Neighbour).if(
      unmeasuredChange(File, _),
      measuredNear(Run, File, Neighbour),
      speaksFor(Run, File),
      not(ambiguousPath(_, _, File)),
    ),
    untestedLine(File, Line).if(leftOut(File, _), changedLine(File, Line), not(inertLine(File, Line))),

    // A stretch goes on over changed lines that hold nothing to execute, and ends at its last untested one.
    trails(File, Next).if(untestedLine(File, Line), eq(Next, plus(Line, 1))),
    trails(File, Next).if(
      trails(File, Line),
      changedLine(File, Line),
      not(executedChange(File, Line)),
      eq(Next, plus(Line, 1)),
    ),
    reaches(File, Line, Line).if(untestedLine(File, Line), not(trails(File, Line))),
    reaches(File, First, Next).if(
      reaches(File, First, Line),
      eq(Next, plus(Line, 1)),
      changedLine(File, Next),
      not(executedChange(File, Next)),
    ),
    stretch(File, First, Last).if(
      reaches(File, First, First),
      max(Last, Line, reaches(File, First, Line), untestedLine(File, Line)),
    ),
    untestedLines(File, First, Last).if(stretch(File, First, Last), lt(First, Last)),
    loneLine(File, Line, 'line').if(stretch(File, Line, Line), count(Count, stretch(File, Last, Last)), eq(Count, 1)),
    loneLine(File, Line, 'lines').if(stretch(File, Line, Line), count(Count, stretch(File, Last, Last)), gt(Count, 1)),

    coverageFor(Obligation, Run).if(
      appliesTo(Obligation, 'changed-lines'),
      onCandidate(Run),
      measuredFile({ run: Run }),
      not(wrongEnvironment(Run, Obligation)),
    ),
    noRange(Obligation).if(appliesTo(Obligation, 'changed-lines'), not(lastRelease(_, _))),
    noCoverage(Obligation).if(appliesTo(Obligation, 'changed-lines'), not(coverageFor(Obligation, _))),
    unsupported(Obligation).if(noRange(Obligation)),
    unsupported(Obligation).if(noCoverage(Obligation)),

    inScope(Obligation, File, Line).if(coverageFor(Obligation, _), onPaths(Obligation, File), changedCode(File, Line)),
    measuredFor(Obligation, File).if(coverageFor(Obligation, Run), measuredFile(Run, File, _, _)),
    executedFor(Obligation, File, Line).if(
      inScope(Obligation, File, Line),
      coveredLine(Run, File, Line),
      coverageFor(Obligation, Run),
    ),
    unexecutedFor(Obligation, File, Line).if(
      inScope(Obligation, File, Line),
      missedLine(Run, File, Line),
      coverageFor(Obligation, Run),
      not(executedFor(Obligation, File, Line)),
    ),
    // Otherwise code that no test even loads, or a lost job, would raise the share.
    unexecutedFor(Obligation, File, Line).if(
      inScope(Obligation, File, Line),
      not(measuredFor(Obligation, File)),
      not(testFile(_, File, _)),
    ),
    // The lines that are needed are rounded up, so 2 of 3 do not make 67%.
    belowShare(Obligation, Executed, Executable, Percent, Lacking).if(
      requiredShare(Obligation, Percent),
      count(Executed, executedFor(Obligation, _, _)),
      count(Unexecuted, unexecutedFor(Obligation, _, _)),
      eq(Executable, plus(Executed, Unexecuted)),
      eq(Lacking, minus(quotient(plus(times(Percent, Executable), 99), 100), Executed)),
      gt(Lacking, 0),
    ),
    insufficient(Obligation).if(belowShare({ obligation: Obligation })),
    lowersShare(Obligation, File, First).if(
      belowShare({ obligation: Obligation }),
      measuredFor(Obligation, File),
      min(First, Line, unexecutedFor(Obligation, File, Line)),
    ),
    unlistedFor(Obligation, File).if(
      belowShare({ obligation: Obligation }),
      unexecutedFor(Obligation, File, _),
      not(measuredFor(Obligation, File)),
    ),
  ],
);

const nextStep = 'test those lines; "bgstm query untested_line" lists them all';

export const untestedChange = finding('untested-change', {
  subject: 'file',
  severity: 'warning',
  claim: '{file} has changes that no run is known to have executed',
  evidence: [
    { relation: leftOut, list: ['neighbour'], nextStep: 'have coverage include {file}' },
    { relation: untestedLines, reason: 'nothing executed lines {line}-{last}', nextStep },
    { relation: loneLine, reason: 'nothing executed {lines} {line}', list: ['line'], nextStep },
    {
      relation: coverageUnclear,
      nextStep: 'have the tool write full paths, or capture each project in its own folder',
    },
  ],
});

export const insufficientCoverage = finding('insufficient-coverage', {
  subject: 'obligation',
  severity: 'blocking',
  claim: 'coverage does not show that the changed lines of {obligation} were executed',
  evidence: [
    { relation: noRange, nextStep: 'name the last release with "since" or --since' },
    { relation: noCoverage, nextStep: 'run the tests with coverage under "bgstm capture"' },
    { relation: belowShare, nextStep: 'test {lacking} more of those lines' },
    { relation: lowersShare, reason: 'unexecuted lines are in {file}', list: ['file'] },
    {
      relation: unlistedFor,
      list: ['file'],
      nextStep: 'have coverage include {file}, or narrow the "paths" of {obligation}',
    },
  ],
});
