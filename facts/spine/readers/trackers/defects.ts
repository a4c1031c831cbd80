import { append, listSome } from '../../../lists';
import type { Entities } from '../../document';
import { originalMissing } from '../../relations';
import type { EntityBatch } from '../entity-batch';
import type { Notes } from '../notes';
import { findTestIds, testIdPattern } from '../test-reports/test-ids';
import { FixFinder } from './fix-finder';
import { type Level, UNSET } from './severities';
import { type Note, refuseWord, type TrackedBug, type Tracker, type TrackerSource } from './tracked-bug';

type Defect = Entities['defects'];
type Outcome = Pick<Defect, 'status' | 'fix_sha' | 'fixed_at' | 'verified_by'>;

export function noteOn(id: string, notes: Notes): Note {
  return (remark, detail) => notes.add(remark, id + (detail ? ` (${detail})` : ''));
}

/** Turns the bugs of one source into defects. */
export class Defects {
  readonly fixes: FixFinder;
  private readonly unrated: string[] = [];
  private readonly testsOf: (bug: TrackedBug) => string[];
  private readonly originalOf: (bug: TrackedBug) => TrackedBug | undefined;
  private readonly holdsOriginals: boolean;
  private readonly outcomes = new Map<TrackedBug, Outcome>();
  /** What the user states elsewhere stands in for what would be inferred here, but never for a bug's own field. */
  private readonly declared = new Map<string, Partial<Defect>>();

  constructor(
    private readonly bugs: readonly TrackedBug[],
    private readonly tracker: Tracker,
    private readonly source: TrackerSource,
    private readonly notes: Notes,
  ) {
    this.fixes = new FixFinder(source, tracker);
    this.testsOf = verificationTests(source, tracker);
    for (const { entity } of source.declared('defects')) {
      this.declared.set(entity.id, { ...this.declared.get(entity.id), ...entity });
    }
    this.originalOf = originalFinder(bugs, tracker);
    this.holdsOriginals = !bugs.every(isDuplicate);
  }

  /** Returns what the export leaves out that could hide a serious open defect. */
  addTo(batch: EntityBatch): string[] {
    for (const bug of this.bugs) {
      this.source.problems.attempt(() => batch.add('defects', this.defectOf(bug), bug.location));
    }
    const gap = `it leaves out the severity (${this.tracker.severityField}), which tells whether these bugs block`;
    return this.unrated.length > 0 ? [`${gap}: ${listSome(this.unrated)}`] : [];
  }

  private defectOf(bug: TrackedBug): Defect {
    const { id, title, url } = bug;
    const original = this.originalOf(bug);
    const outcome = original === bug ? this.outcomeOf(bug) : this.duplicateOutcome(bug, original);
    const lacksOriginal = !original && !this.isTakenAsListed(bug);
    const mayBeOpen = outcome.status === 'open' || lacksOriginal;
    const severity = this.severityOf(bug, mayBeOpen);
    const isRated = bug.severity !== undefined || severity || this.declared.get(id)?.severity;
    if (mayBeOpen && !isRated) this.unrated.push(id);
    if (lacksOriginal) {
      const origin = () => ({ system: this.tracker.system, object: id, ...bug.location });
      this.source.state(originalMissing, [this.source.id, id], origin);
    }
    return { id, title: title || undefined, url, severity, ...outcome };
  }

  /** A word that is not known is refused only where it could hide a serious open defect. */
  private severityOf(bug: TrackedBug, isOpen: boolean): Level | undefined {
    const { severity = '' } = bug;
    const note = noteOn(bug.id, this.notes);
    const level = this.tracker.rate(severity || UNSET);
    if (level === undefined && isOpen)
      refuseWord(bug, 'severity', severity, 'severities', 'low, medium, high or critical');
    if (level === undefined) note(`The severity ${JSON.stringify(severity)} is not known`);
    if (level === 'unset' && isOpen && bug.severity !== undefined) note('Open with no severity, so not blocking');
    return level === 'unset' ? undefined : level;
  }

  /** Where the export can't name the original, it is taken to have a row of its own, unless every row is a duplicate. */
  private isTakenAsListed({ original }: TrackedBug): boolean {
    return original === undefined && this.holdsOriginals;
  }

  private outcomeOf(bug: TrackedBug): Outcome {
    const outcome = this.outcomes.get(bug) ?? this.ownOutcome(bug);
    this.outcomes.set(bug, outcome);
    return outcome;
  }

  private ownOutcome(bug: TrackedBug): Outcome {
    const { status = 'open', fixedAt } = bug.state ?? {};
    const declared = this.declared.get(bug.id);
    const note = noteOn(bug.id, this.notes);
    const namesTests = bug.testsField || bug.linkedTests?.length;
    const declaredTests = namesTests || !declared?.verified_by?.length ? undefined : declared.verified_by;
    if (declaredTests) note('The verification tests are those that the project declares');
    const verified_by = declaredTests ?? this.testsOf(bug);
    if (status !== 'fixed') return { status: status === 'open' ? 'open' : 'not-fixed', verified_by };

    const declaredFix = bug.fixField ? undefined : declared?.fix_sha;
    if (declaredFix) note('The fix commit is the one that the project declares');
    if (verified_by.length === 0) note('Fixed, but nothing names a test');
    const fixed_at = fixedAt === undefined ? undefined : new Date(fixedAt).toISOString();
    return { status, fix_sha: declaredFix ?? this.fixes.find(bug, note), fixed_at, verified_by };
  }

  private duplicateOutcome(bug: TrackedBug, original: TrackedBug | undefined): Outcome {
    const note = noteOn(bug.id, this.notes);
    if (!original) {
      const whose = this.isTakenAsListed(bug) ? `${this.tracker.listName} does not name` : 'is not in the export';
      note(`Closed without a fix, as a duplicate of a bug that ${whose}`, bug.original?.written);
      return { status: 'not-fixed', verified_by: this.testsOf(bug) };
    }
    note('A duplicate, in the state of its original', original.id);
    const { verified_by = [], ...outcome } = this.outcomeOf(original);
    return { ...outcome, verified_by: [...new Set([...verified_by, ...this.testsOf(bug)])].sort() };
  }
}

function isDuplicate({ state }: TrackedBug): boolean {
  return state?.status === 'duplicate';
}

/** Finds the bug at the end of a chain of duplicates, or nothing if the chain leaves the export. */
function originalFinder(bugs: readonly TrackedBug[], tracker: Tracker): (bug: TrackedBug) => TrackedBug | undefined {
  const byId = new Map(bugs.map((bug) => [bug.id, bug]));
  const found = new Map<TrackedBug, TrackedBug | undefined>();
  return (start) => {
    const chain = new Set<TrackedBug>();
    let bug: TrackedBug | undefined = start;
    while (bug && isDuplicate(bug) && !found.has(bug)) {
      found.set(bug, undefined);
      chain.add(bug);
      bug = byId.get(bug.original?.id ?? '');
    }
    if (bug && chain.has(bug)) tracker.refuseCircle?.(bug);
    const original = bug && found.has(bug) ? found.get(bug) : bug;
    for (const link of chain) found.set(link, original);
    return original;
  };
}

/** For each bug, the tests that its field names, those linked to it, and those that are annotated with it. */
function verificationTests(source: TrackerSource, tracker: Tracker): (bug: TrackedBug) => string[] {
  const pattern = testIdPattern(source.options.test_ids, source.locate(['test_ids']));
  const annotated = new Map<string, string[]>();
  for (const { entity } of source.declared('mentions')) {
    for (const id of tracker.annotated(entity.issue)) append(annotated, id, entity.test);
  }
  return ({ id, testsField = '', linkedTests = [] }) => {
    const items = testsField.split(/[,;\n]/).map((item) => item.trim());
    const ids = findTestIds(pattern, items);
    const named = ids.length > 0 || source.options.test_ids ? ids : items.filter((item) => item !== '');
    return [...new Set([...named, ...linkedTests, ...(annotated.get(id) ?? [])])].sort();
  };
}
