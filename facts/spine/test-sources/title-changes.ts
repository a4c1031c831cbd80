import type { Relation, Value } from '../../../engine/language/syntax';
import type { ChangedLine, FileChange, Range } from '../../git/range';
import { groupBy } from '../../lists';
import { testAdded, titleAdded, titleRemoved, titleReplaced } from '../relations';
import { type Naming, type TitledTest, TitleIndex } from './title-index';

/** `commit` is the one whose patch shows it. */
type State = (relation: Relation, values: readonly Value[], commit: string) => void;

interface NamingLine extends Naming {
  readonly file: string;
  readonly line: number;
}

type Read = (change: FileChange, side: 'added' | 'removed') => NamingLine[];

/** Records the lines of the range that name a test. `released` are the tests that a run of the last release has. */
export function recordTitleChanges(
  tests: readonly TitledTest[],
  released: ReadonlySet<string>,
  range: Range,
  candidate: string,
  state: State,
): void {
  const lastName = lastNames(range);
  const index = new TitleIndex(tests.map((test) => ({ ...test, file: test.file && lastName(test.file) })));
  const read: Read = (change, side) => {
    const home = lastName(change.file);
    if (!index.reads(home)) return [];
    const file = side === 'removed' ? (change.renamedFrom ?? change.file) : change.file;
    return change[side].flatMap(({ line, text }) => index.namedIn(home, text).map((each) => ({ ...each, file, line })));
  };

  const known = new Set(released);
  for (const [commit, changes] of range.changes) {
    const stateAll = (relation: Relation, lines: readonly NamingLine[]) =>
      lines.forEach(({ named, file, line }) => state(relation, [commit, named.test, file, line], commit));
    const removed = changes.flatMap((change) => read(change, 'removed'));
    const added = changes.flatMap((change) => read(change, 'added')).filter(({ kind }) => kind !== 'group');
    stateAll(titleRemoved, removed);
    stateAll(titleAdded, added);
    const fresh = firstLines(
      added.filter(({ named }) => !known.has(named.test)),
      removed,
    );
    stateAll(testAdded, fresh);
    for (const { named } of [...removed, ...added]) known.add(named.test);
  }
  for (const change of range.net) {
    for (const [before, after] of replacements(change, read)) {
      state(titleReplaced, [before.named.test, after.named.test, after.file, after.line], candidate);
    }
  }
}

function lastNames({ changes, net }: Range): (file: string) => string {
  const names = new Map<string, string>();
  for (const { file, renamedFrom } of [...changes.values(), net].flat().reverse()) {
    if (renamedFrom !== undefined && !names.has(renamedFrom)) names.set(renamedFrom, names.get(file) ?? file);
  }
  return (file) => names.get(file) ?? file;
}

/** The added lines that are no edit or move of a removed one, and that leave no doubt about whose they are. */
function firstLines(added: readonly NamingLine[], removed: readonly NamingLine[]): NamingLine[] {
  const nameOf = ({ pieces }: NamingLine) => pieces.join();
  const [edited, moved] = [new Set(removed.map(({ named }) => named.test)), new Set(removed.map(nameOf))];
  const fresh = added.filter((each) => !edited.has(each.named.test) && !moved.has(nameOf(each)));
  return [...groupBy(fresh, (each) => `${each.file} ${nameOf(each)}`).values()]
    .filter((all) => new Set(all.map(({ named }) => named.suite)).size <= new Set(all.map(({ line }) => line)).size)
    .flat();
}

/** Pairs of lines that differ in the title alone, and after which the same line follows. */
function replacements(change: FileChange, read: Read): [NamingLine, NamingLine][] {
  if (change.added.length === 0 || change.removed.length === 0) return [];
  const keyed = (side: 'added' | 'removed') => {
    const following = followingLines(change[side]);
    return groupBy(
      read(change, side).filter(({ line, kind }) => kind !== 'group' && following.has(line)),
      ({ line, frame, named, pieces: [name] }) => {
        const parameters = named.title.replace(name, '').replace(name.replaceAll(' ', '_'), '');
        return JSON.stringify([following.get(line), frame, named.suite, parameters]);
      },
    );
  };
  const added = keyed('added');
  return [...keyed('removed')].flatMap(([key, [before]]) => {
    const [after] = added.get(key) ?? [];
    return after && after.named.test !== before.named.test ? [[before, after] as [NamingLine, NamingLine]] : [];
  });
}

/** For each changed line that an unchanged one follows, the place of that one among the unchanged. */
function followingLines(lines: readonly ChangedLine[]): Map<number, number> {
  return new Map(lines.flatMap(({ line }, at) => (lines[at + 1]?.line === line + 1 ? [] : [[line, line - at]])));
}
