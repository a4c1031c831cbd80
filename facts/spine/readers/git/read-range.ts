import type { Relation, Value } from '../../../../engine/language/syntax';
import { mergesIn } from '../../../git/arrivals';
import { rolesOf } from '../../../git/edit-roles';
import type { LastRelease } from '../../../git/last-release';
import { advisoriesIn, fixesIn, issuesIn, subjectOf, trailersIn, typeOf } from '../../../git/messages';
import type { Diffs } from '../../../git/patches';
import type { Range } from '../../../git/range';
import type { Commit, History } from '../../../git/stored-commits';
import { groupBy } from '../../../lists';
import type { SourceOptions } from '../../document';
import * as spine from '../../relations';
import type { Source } from '../reader';

type GitSource = Source<SourceOptions>;

const SHORT = 7;

/** Adds a tuple that begins with a commit, which is its origin. */
export function stateOf(source: GitSource, relation: Relation, sha: string, ...values: Value[]): void {
  source.state(relation, [sha, ...values], () => ({ system: 'git', object: sha, file: source.files[0].name }));
}

export function readRange(diffs: Diffs, history: History, { commit, range }: LastRelease): Range {
  const own = diffs.changes(range.map((sha) => history.get(sha)!).filter(({ parents }) => parents.length < 2));
  return {
    since: commit,
    changes: new Map(range.map((sha) => [sha, own.get(sha) ?? []])),
    net: diffs.between(commit, range.at(-1) ?? commit),
  };
}

export function stateRange(source: GitSource, history: History, last: LastRelease, { changes, net }: Range): void {
  stateOf(source, spine.lastRelease, last.commit, last.name);
  for (const [sha, own] of changes) {
    stateOf(source, spine.inRange, sha);
    stateMessage(source, history.get(sha)!);
    for (const each of own) {
      stateOf(source, spine.touched, sha, each.file, each.change);
      if (each.renamedFrom !== undefined) stateOf(source, spine.renamed, sha, each.renamedFrom, each.file);
      for (const role of rolesOf(each)) stateOf(source, spine.editRole, sha, each.file, role);
    }
  }
  for (const [sha, merge] of mergesIn(history, last.range)) stateOf(source, spine.mergedBy, sha, merge);
  for (const { file, change, added } of net) {
    const origin = { system: 'git', object: last.range[last.range.length - 1], file };
    source.state(spine.changedFile, [file, change], () => origin);
    for (const { line } of added) source.state(spine.changedLine, [file, line], () => ({ ...origin, line }));
  }
  stateNamedIssues(source);
}

function stateNamedIssues({ declared, stated, state, files }: GitSource): void {
  const fixed = groupBy([...new Set(stated(spine.saysFixes).map(([, issue]) => String(issue)))], (issue) =>
    issue.replace(/^.*#/, '#'),
  );
  if (fixed.size === 0) return;
  const look = (test: string, text: string) => {
    for (const issue of issuesIn(text).flatMap((named) => fixed.get(named) ?? [])) {
      state(spine.namesIssue, [test, issue], () => ({ system: 'git', object: issue, file: files[0].name }));
    }
  };
  for (const { entity } of declared('mentions')) look(entity.test, entity.issue);
  for (const { entity } of declared('tests')) look(entity.id, entity.id);
  for (const [, test, , title] of stated(spine.reportedTest)) look(String(test), `${test} ${title}`);
}

export function stateMessage(source: GitSource, { sha, message, author }: Commit): void {
  const [, name = '', email = ''] = /^(.*?) ?<(.*)>/.exec(author) ?? [];
  stateOf(source, spine.commitHeadline, sha, sha.slice(0, SHORT), subjectOf(message));
  stateOf(source, spine.commitAuthor, sha, name, email);
  const type = typeOf(message);
  if (type) stateOf(source, spine.commitType, sha, ...type);
  for (const [key, value] of trailersIn(message)) stateOf(source, spine.commitTrailer, sha, key, value);
  for (const issue of fixesIn(message)) stateOf(source, spine.saysFixes, sha, issue);
  for (const advisory of advisoriesIn(message)) stateOf(source, spine.namesAdvisory, sha, advisory);
}
