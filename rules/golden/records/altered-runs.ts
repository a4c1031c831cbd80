import { baseDigest, fileDigest, rawFile } from '../../../facts/golden/records/relations';
import { Run } from '../../../facts/golden/types';
import { ne, relation, rules } from '../../shared/language';
import { changedFile } from './digests';
import { rewrittenFile } from './history';

export const altered = relation('altered', { run: Run }, 'the raw files of {run} are not as they were retained', {
  absent: 'nothing shows that the raw files of {run} were altered',
});

export default rules('altered-runs', ({ Run, File, BaseDigest, ActualDigest, _ }) => [
  altered(Run).if(rawFile(Run, File), changedFile(_, File)),
  altered(Run).if(rawFile(Run, File), rewrittenFile(_, File, _)),
  altered(Run).if(
    rawFile(Run, File),
    baseDigest(_, File, BaseDigest),
    fileDigest(File, ActualDigest),
    ne(BaseDigest, ActualDigest),
  ),
]);
