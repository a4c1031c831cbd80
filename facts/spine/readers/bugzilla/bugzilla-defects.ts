import { refuse } from '../../../../engine/problems';
import type { Notes } from '../notes';
import { Defects, noteOn } from '../trackers/defects';
import { claimingText } from '../trackers/fix-finder';
import type { TrackedBug, Tracker } from '../trackers/tracked-bug';
import { listItems } from '../trackers/words';
import { type Bug, bugNumber } from './bug';
import { BugNames } from './bug-names';
import { named, stateOf } from './bug-state';
import type { BugzillaSource } from './options';
import { Vocabulary } from './vocabulary';

/** Puts Bugzilla's bugs in the terms that all trackers share. */
export function bugzillaDefects(bugs: readonly Bug[], source: BugzillaSource, notes: Notes): Defects {
  const words = new Vocabulary(source.options);
  const names = new BugNames(bugs, source);
  const tracked = bugs.map((bug): TrackedBug => {
    const { number, fields, history, comments } = bug;
    const id = names.idOf(number);
    const addedAt = (url: string) =>
      history.findLast(({ field, added }) => field === 'see_also' && added.includes(url))?.time;
    const original = { id: names.idsOf([bugNumber(fields.dupe_of)]).at(0), written: fields.dupe_of };
    return {
      ...named(bug),
      id,
      title: fields.summary,
      url: names.urlOf(number),
      state: source.problems.attempt(() => stateOf(bug, words, noteOn(id, notes))),
      severity: fields.severity,
      original: bug.fromCsv && fields.dupe_of === undefined ? undefined : original,
      fixField: fields.fix,
      testsField: fields.tests,
      links: listItems(fields.see_also).map((url) => ({ url, time: addedAt(url) })),
      comments,
    };
  });
  const tracker: Tracker = {
    system: 'bugzilla',
    severityField: 'bug_severity',
    listName: 'a CSV list',
    rate: (word) => words.severity(word),
    claimedIn: (message) => names.idsOf(names.within(claimingText(message))),
    annotated: (issue) => names.idsOf(names.annotated(issue)),
    refuseCircle: ({ name, location }) =>
      refuse(
        `${name} is a duplicate of itself, by way of "dupe_of".`,
        'Export the bugs again, all at one time.',
        location,
      ),
  };
  return new Defects(tracked, tracker, source, notes);
}
