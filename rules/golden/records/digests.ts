import {
  digestList,
  extraFile,
  fileDigest,
  retainedDigest,
  RetainedFile,
  runFile,
} from '../../../facts/golden/records/relations';
import { Run } from '../../../facts/golden/types';
import { finding, ne, not, relation, rules, Text } from '../../shared/language';

const FILE = { package: Text, file: RetainedFile };

export const changedFile = relation('changed_file', FILE, '{file} does not have the digest that is listed for it');
export const absentFile = relation('absent_file', FILE, '{file} is listed but is not there');
const absentExtra = relation('absent_extra', FILE, '{file} is listed but is not there, and no verdict rests on it');
export const unlistedFile = relation('unlisted_file', { run: Run, file: RetainedFile }, '{file} has no listed digest');

export default rules('retained-digests', ({ Package, File, ListedDigest, ActualDigest, Run, _ }) => [
  changedFile(Package, File).if(
    retainedDigest(Package, File, ListedDigest),
    fileDigest(File, ActualDigest),
    ne(ListedDigest, ActualDigest),
  ),
  absentFile(Package, File).if(retainedDigest(Package, File, _), not(fileDigest(File, _)), not(extraFile(File))),
  absentExtra(Package, File).if(retainedDigest(Package, File, _), not(fileDigest(File, _)), extraFile(File)),
  unlistedFile(Run, File).if(runFile(Run, File), digestList(_), not(retainedDigest(_, File, _))),
]);

export const digestMismatch = finding('digest-mismatch', {
  subject: 'package',
  severity: 'blocking',
  waivable: false,
  claim: '{package} has changed since it was retained',
  evidence: [
    {
      relation: changedFile,
      reason: 'the list gives another digest for {file}',
      nextStep: 'restore {file}, and record anything new as a new run',
      list: ['file'],
    },
  ],
});

export const missingRetainedFile = finding('missing-retained-file', {
  subject: 'package',
  severity: 'blocking',
  claim: '{package} cannot be shown to be intact',
  evidence: [
    { relation: absentFile, reason: 'listed but not there: {file}', nextStep: 'put back {file}', list: ['file'] },
    {
      relation: absentExtra,
      severity: 'warning',
      reason: 'extra and not there: {file}',
      nextStep: 'put back {file}',
      list: ['file'],
    },
  ],
});

export const unanchoredFile = finding('unanchored-file', {
  subject: 'run',
  severity: 'warning',
  claim: 'a change to some files of {run} would go unseen',
  nextStep: 'add the SHA-256 of each to retained-digests.json',
  evidence: [{ relation: unlistedFile, reason: 'no digest is listed for {file}', list: ['file'] }],
});
