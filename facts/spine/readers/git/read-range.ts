import type { Relation, Value } from '../../../../engine/language/syntax';
import type { InputFile } from '../../../files/find-files';
import type { LastRelease } from '../../../git/last-release';
import { fixesIn, subjectOf, trailersIn } from '../../../git/messages';
import { readChanges } from '../../../git/patches';
import type { Range } from '../../../git/range';
import type { History } from '../../../git/stored-commits';
import type { SourceOptions } from '../../document';
import * as spine from '../../relations';
import type { Source } from '../reader';

/** Reads what came in since the last release, and states it. */
export function readRange(
  clone: InputFile,
  source: Source<SourceOptions>,
  history: History,
  candidate: string,
  last: LastRelease,
): Range {
  const commits = last.range.flatMap((sha) => history.get(sha) ?? []);
  const own = readChanges(
    clone,
    commits.filter(({ parents }) => parents.length < 2),
  );
  const changes = new Map(commits.map(({ sha }) => [sha, own.get(sha) ?? []]));
  const net = readChanges(clone, [{ sha: candidate, parents: [last.commit] }]).get(candidate) ?? [];

  const state = (relation: Relation, sha: string, ...values: Value[]) =>
    source.state(relation, [sha, ...values], () => ({ system: 'git', object: sha, file: clone.name }));
  state(spine.lastRelease, last.commit, last.name);
  for (const { sha, message, author } of commits) {
    state(spine.inRange, sha);
    state(spine.commitHeadline, sha, sha.slice(0, 7), subjectOf(message));
    const [, name = '', email = ''] = /^(.*?) ?<(.*)>/.exec(author) ?? [];
    state(spine.commitAuthor, sha, name, email);
    for (const [key, value] of trailersIn(message)) state(spine.commitTrailer, sha, key, value);
    for (const issue of fixesIn(message)) state(spine.saysFixes, sha, issue);
    for (const { file, change, renamedFrom } of changes.get(sha) ?? []) {
      state(spine.touched, sha, file, change);
      if (renamedFrom !== undefined) state(spine.renamed, sha, renamedFrom, file);
    }
  }
  for (const { file, change, added } of net) {
    const origin = { system: 'git', object: candidate, file };
    source.state(spine.changedFile, [file, change], () => origin);
    for (const { line } of added) source.state(spine.changedLine, [file, line], () => ({ ...origin, line }));
  }
  return { since: last.commit, changes, net };
}
