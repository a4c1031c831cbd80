import { refuse } from '../../../../engine/problems';
import { listSome } from '../../../lists';
import { originalMissing } from '../../relations';
import { Notes } from '../notes';
import { findTestIds, testIdPattern } from '../test-reports/test-ids';
import { bugNumber, type Bug } from './bug';
import { BugNames } from './bug-names';
import { type BugState, type Note, severityOf, stateOf } from './bug-state';
import { append } from './commit-graph';
import { FixFinder } from './fix-finder';
import type { BugzillaSource, Defect } from './options';
import { Vocabulary } from './vocabulary';

type Outcome = Pick<Defect, 'status' | 'fix_sha' | 'fixed_at' | 'verified_by'>;

/** Turns the bugs of one source into defects, and keeps what there is to say of them. */
export class Defects {
  readonly notes = new Notes();
  private readonly unrated: string[] = [];
  private readonly words: Vocabulary;
  private readonly names: BugNames;
  private readonly fixes: FixFinder;
  private readonly testsOf: (bug: Bug) => string[];
  private readonly originalOf: (bug: Bug) => Bug | undefined;
  private readonly holdsOriginals: boolean;
  private readonly states = new Map<Bug, BugState | undefined>();
  private readonly outcomes = new Map<Bug, Outcome>();
  /** What the user states elsewhere stands in for what would be inferred here, but never for a bug's own field. */
  private readonly declared = new Map<string, Partial<Defect>>();

  constructor(
    bugs: readonly Bug[],
    private readonly source: BugzillaSource,
  ) {
    this.words = new Vocabulary(source.options);
    this.names = new BugNames(bugs, source);
    this.fixes = new FixFinder(source, this.names);
    this.testsOf = verificationTests(source, this.names);
    for (const { entity } of source.declared('defects')) {
      this.declared.set(entity.id, { ...this.declared.get(entity.id), ...entity });
    }
    for (const bug of bugs)
      this.states.set(
        bug,
        source.problems.attempt(() => stateOf(bug, this.words, this.noteOn(bug))),
      );
    const isDuplicate = (bug: Bug) => this.states.get(bug)?.status === 'duplicate';
    this.originalOf = originalFinder(bugs, isDuplicate);
    this.holdsOriginals = !bugs.every(isDuplicate);
  }

  defectOf(bug: Bug): Defect {
    const id = this.names.idOf(bug.number);
    const original = this.originalOf(bug);
    const outcome = original === bug ? this.outcomeOf(bug) : this.duplicateOutcome(bug, original);
    const lacksOriginal = !original && !this.isTakenAsListed(bug);
    const mayBeOpen = outcome.status === 'open' || lacksOriginal;
    const severity = severityOf(bug, mayBeOpen, this.words, this.noteOn(bug));
    const isRated = bug.fields.severity !== undefined || severity || this.declared.get(id)?.severity;
    if (mayBeOpen && !isRated) this.unrated.push(id);
    if (lacksOriginal) {
      this.source.state(originalMissing, [this.source.id, id], () => ({
        system: 'bugzilla',
        object: id,
        ...bug.location,
      }));
    }
    return { id, title: bug.fields.summary || undefined, url: this.names.urlOf(bug.number), severity, ...outcome };
  }

  /** What the export leaves out that could hide a serious open defect. */
  gaps(): string[] {
    const gap = 'it leaves out the severity (bug_severity), which tells whether these bugs block';
    return this.unrated.length > 0 ? [`${gap}: ${listSome(this.unrated)}`] : [];
  }

  /** Where no export can name the original, it is taken to have a row of its own, unless every row is a duplicate. */
  private isTakenAsListed({ fromCsv = false, fields }: Bug): boolean {
    return fromCsv && fields.dupe_of === undefined && this.holdsOriginals;
  }

  private outcomeOf(bug: Bug): Outcome {
    const outcome = this.outcomes.get(bug) ?? this.ownOutcome(bug);
    this.outcomes.set(bug, outcome);
    return outcome;
  }

  private ownOutcome(bug: Bug): Outcome {
    const { status = 'open', fixedAt, reopenedAt } = this.states.get(bug) ?? {};
    const declared = this.declared.get(this.names.idOf(bug.number));
    const note = this.noteOn(bug);
    const declaredTests = bug.fields.tests || !declared?.verified_by?.length ? undefined : declared.verified_by;
    if (declaredTests) note('The verification tests are those that the project declares');
    const verified_by = declaredTests ?? this.testsOf(bug);
    if (status !== 'fixed') return { status: status === 'open' ? 'open' : 'not-fixed', verified_by };

    const declaredFix = bug.fields.fix ? undefined : declared?.fix_sha;
    if (declaredFix) note('The fix commit is the one that the project declares');
    if (verified_by.length === 0) note('Fixed, but nothing names a test');
    const fixed_at = fixedAt === undefined ? undefined : new Date(fixedAt).toISOString();
    return { status, fix_sha: declaredFix ?? this.fixes.find(bug, reopenedAt, note), fixed_at, verified_by };
  }

  private duplicateOutcome(bug: Bug, original: Bug | undefined): Outcome {
    const note = this.noteOn(bug);
    if (!original) {
      const whose = this.isTakenAsListed(bug) ? 'a CSV list does not name' : 'is not in the export';
      note(`Closed without a fix, as a duplicate of a bug that ${whose}`, bug.fields.dupe_of);
      return { status: 'not-fixed', verified_by: this.testsOf(bug) };
    }
    note('A duplicate, in the state of its original', this.names.idOf(original.number));
    const { verified_by = [], ...outcome } = this.outcomeOf(original);
    return { ...outcome, verified_by: [...new Set([...verified_by, ...this.testsOf(bug)])].sort() };
  }

  private noteOn({ number }: Bug): Note {
    return (remark, detail) => this.notes.add(remark, this.names.idOf(number) + (detail ? ` (${detail})` : ''));
  }
}

/** Finds the bug at the end of a chain of duplicates, or nothing if the chain leaves the export. */
function originalFinder(bugs: readonly Bug[], isDuplicate: (bug: Bug) => boolean): (bug: Bug) => Bug | undefined {
  const byNumber = new Map(bugs.map((bug) => [bug.number, bug]));
  const found = new Map<Bug, Bug | undefined>();
  return (start) => {
    const chain = new Set<Bug>();
    let bug: Bug | undefined = start;
    while (bug && isDuplicate(bug) && !found.has(bug)) {
      found.set(bug, undefined);
      chain.add(bug);
      bug = byNumber.get(bugNumber(bug.fields.dupe_of) ?? '');
    }
    if (bug && chain.has(bug)) {
      const remedy = 'Export the bugs again, all at one time.';
      refuse(`Bug ${bug.number} is a duplicate of itself, by way of "dupe_of".`, remedy, bug.location);
    }
    const original = bug && found.has(bug) ? found.get(bug) : bug;
    for (const link of chain) found.set(link, original);
    return original;
  };
}

/** For each bug, the tests that its field names and those that are annotated with it. */
function verificationTests(source: BugzillaSource, names: BugNames): (bug: Bug) => string[] {
  const pattern = testIdPattern(source.options.test_ids, source.locate(['test_ids']));
  const annotated = new Map<string, string[]>();
  for (const { entity } of source.declared('mentions')) {
    for (const number of names.annotated(entity.issue)) append(annotated, number, entity.test);
  }
  return ({ number, fields }) => {
    const items = (fields.tests ?? '').split(/[,;\n]/).map((item) => item.trim());
    const ids = findTestIds(pattern, items);
    const named = ids.length > 0 || source.options.test_ids ? ids : items.filter((item) => item !== '');
    return [...new Set([...named, ...(annotated.get(number) ?? [])])].sort();
  };
}
