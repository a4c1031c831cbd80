import {
  baseDigest,
  baseFile,
  basePackage,
  retainedDigest,
  RetainedFile,
  retainedPackage,
  workingFile,
} from '../../../facts/golden/records/relations';
import { finding, ne, not, relation, rules, symbolType, Text } from '../../shared/language';

const Rewrite = symbolType('Rewrite', ['edited', 'deleted or renamed', 'added to a finished folder']);

const baseFolder = relation('base_folder', { folder: Text }, '{folder} is there at the base');
export const rewrittenFile = relation(
  'rewritten_file',
  { folder: Text, file: RetainedFile, rewrite: Rewrite },
  '{file} has been {rewrite} since the base',
);
export const rewrittenEntry = relation(
  'rewritten_entry',
  { package: Text, file: RetainedFile },
  'the listed digest of {file} has been changed or removed since the base',
);
const rewrittenPackage = relation(
  'rewritten_package',
  { package: Text, era: Text },
  '{package} is listed as {era} at the base, but no longer',
);

export default rules('append-only', ({ Folder, File, BaseDigest, WorkingDigest, Package, Era, _ }) => [
  baseFolder(Folder).if(baseFile({ folder: Folder })),
  rewrittenFile(Folder, File, 'edited').if(
    baseFile(Folder, File, BaseDigest),
    workingFile(Folder, File, WorkingDigest),
    ne(BaseDigest, WorkingDigest),
  ),
  rewrittenFile(Folder, File, 'deleted or renamed').if(baseFile(Folder, File, _), not(workingFile(Folder, File, _))),
  rewrittenFile(Folder, File, 'added to a finished folder').if(
    workingFile(Folder, File, _),
    baseFolder(Folder),
    not(baseFile(Folder, File, _)),
  ),
  rewrittenEntry(Package, File).if(
    baseDigest(Package, File, BaseDigest),
    not(retainedDigest(Package, File, BaseDigest)),
  ),
  rewrittenPackage(Package, Era).if(basePackage(Package, Era), not(retainedPackage(Package, Era))),
]);

export const rewrittenHistory = finding('rewritten-history', {
  subject: 'file',
  severity: 'blocking',
  waivable: false,
  claim: 'the history of {file} is not append-only',
  nextStep: 'make {file} as it is at the base, and record anything new as a new run',
  evidence: [{ relation: rewrittenFile }],
});

export const rewrittenDigests = finding('rewritten-digests', {
  subject: 'package',
  severity: 'blocking',
  waivable: false,
  claim: 'the entry for {package} in retained-digests.json is not append-only',
  nextStep: 'restore the entry for {package} from the base',
  evidence: [{ relation: rewrittenEntry }, { relation: rewrittenPackage }],
});
