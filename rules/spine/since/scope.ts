import { changedFile, inRange, lastRelease, testFile, touched } from '../../../facts/spine/relations';
import { Test } from '../../../facts/spine/types';
import { count, relation, rules } from '../../shared/language';
import { releaseScope, seenIn } from '../../shared/relations';
import { onCandidate } from '../candidate-identity';
import { observed } from '../observations';
import { current } from '../qualification';

const testedNow = relation('tested_now', { test: Test }, '{test} has a pass or a fail that bears on the candidate');

/** The figures with which a report opens, and the files on which it puts findings. */
export default rules('scope', ({ Test, Run, Name, Commit, Commits, Files, Tests, File, Line, _ }) => [
  testedNow(Test).if(lastRelease(_, _), onCandidate(Run), observed({ run: Run, test: Test })),
  testedNow(Test).if(lastRelease(_, _), current({ test: Test })),
  releaseScope(Name, Commit, Commits, Files, Tests).if(
    lastRelease(Commit, Name),
    count(Commits, inRange(_)),
    count(Files, changedFile(_, _)),
    count(Tests, testedNow(_)),
  ),

  seenIn(Test, File, Line).if(testFile(Test, File, Line)),
  seenIn(Commit, File, 0).if(touched(Commit, File, _), changedFile(File, 'modified')),
]);
