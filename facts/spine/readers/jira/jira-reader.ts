import { refuse } from '../../../../engine/problems';
import type { JiraOptions } from '../../../../schemas/types';
import { checkTimezone } from '../../../files/parse-time';
import { readText } from '../../../files/read-text';
import { groupBy, listSome, sortedGroups } from '../../../lists';
import { EntityBatch } from '../entity-batch';
import { Notes } from '../notes';
import type { Reader, Source } from '../reader';
import { Defects } from '../trackers/defects';
import { namedByKey } from '../trackers/keys';
import { priorityRater } from '../trackers/severities';
import { agreedRecord, JSON_START, NO_BUGS, type TrackedBug } from '../trackers/tracked-bug';
import { Workflow } from '../trackers/workflow';
import { isWhole, listingGaps } from './extent';
import { CUSTOM_FIELDS, type CustomField, type Issue, type JiraExport } from './issue';
import { IssueRoles } from './issue-roles';
import { readCsv } from './read-csv';
import { readSearch } from './read-search';

type JiraSource = Source<JiraOptions>;

const DECIDING = ['type', 'status', 'resolution', 'priority', 'severity'] as const;

export const jiraReader: Reader<JiraOptions> = {
  // Test reports say which tests are annotated with an issue.
  late: true,
  read(source) {
    const { options, problems } = source;
    checkTimezone(options.timezone, source.locate(['timezone']));
    const notes = new Notes();
    const found: JiraExport = { issues: [], listings: [], counts: [], warnings: [] };
    for (const file of source.files) {
      problems.attempt(() => (JSON_START.test(readText(file)) ? readSearch : readCsv)(file, source, found, notes));
    }
    const issues = sortedGroups(found.issues, ({ name }) => name).flatMap(
      ([, records]) => problems.attempt(() => agreedRecord(records, DECIDING)) ?? [],
    );
    const workflow = new Workflow(options);
    const roles = new IssueRoles(issues, source, (issue) => workflow.isDropped(issue), notes);
    const byRole = groupBy(issues, (issue) => roles.roleOf(issue.type) ?? '');
    noteOtherTypes(byRole.get('') ?? [], issues, source, notes);
    const kept = (role: string) =>
      (byRole.get(role) ?? []).filter((issue) => {
        if (workflow.isDropped(issue)) notes.add('Left out, as they were given up', issue.name);
        return !workflow.isDropped(issue);
      });
    const [requirements, tests] = [kept('requirements'), kept('tests')];
    checkNamedFields(byRole.get('defects') ?? [], source);

    const batch = new EntityBatch('jira');
    const described = ({ name, summary, site }: Issue) => {
      const base = options.url?.replace(/\/+$/, '') ?? site;
      return { id: name, title: summary || undefined, url: base && `${base}/browse/${name}` };
    };
    let links = 0;
    for (const issue of requirements) {
      batch.add('requirements', { ...described(issue), text: issue.description || undefined }, issue.location);
      const linked = roles.testsOf(issue);
      for (const test of linked) batch.add('links', { requirement: issue.name, test }, issue.location);
      links += linked.length;
    }
    for (const [id, [issue]] of groupBy(tests, ({ name, summary }) => roles.testId(name, summary))) {
      batch.add('tests', { ...described(issue), id }, issue.location);
    }
    const bugs = (byRole.get('defects') ?? []).map((issue): TrackedBug => {
      const { name, location, resolvedAt: fixedAt, comments } = issue;
      const state = problems.attempt(() => ({ status: workflow.statusOf(issue), fixedAt }));
      if (state?.status === 'fixed' && !fixedAt) notes.add('No time of resolution, so "since" does not exempt', name);
      const original = roles.originalOf(issue);
      return {
        ...described(issue),
        name,
        location,
        state,
        severity: issue.severity || (issue.priority ?? issue.severity),
        original: original === undefined ? undefined : { id: original, written: original },
        fixField: issue.fix,
        testsField: issue.tests,
        linkedTests: roles.testsOf(issue),
        comments,
      };
    });
    const tracker = {
      system: 'jira',
      severityField: 'priority',
      listName: 'the export',
      rate: priorityRater(options.severities),
      ...namedByKey(bugs.map(({ id }) => id)),
    };
    const gaps = [...listingGaps(found), ...new Defects(bugs, tracker, source, notes).addTo(batch)];
    batch.recordIn(source);
    if (issues.length === 0 && !options.may_be_empty) gaps.push(NO_BUGS);
    const unlinked = requirements.length > 0 && issues.every((issue) => !issue.links);
    return {
      read: { issues: issues.length, bugs: bugs.length, requirements: requirements.length, tests: tests.length, links },
      unmapped: [...notes.lines(), ...(unlinked ? ['The export has no issue links, so no test is linked.'] : [])],
      extent: gaps.length > 0 ? 'partial' : isWhole(found) ? 'complete' : 'unknown',
      gaps,
    };
  },
};

function noteOtherTypes(others: readonly Issue[], all: readonly Issue[], source: JiraSource, notes: Notes): void {
  const types = sortedGroups(others, ({ type }) => type);
  for (const [type, { length }] of types)
    notes.add('Issues of types that "types" does not name', `${type} (${length})`);
  if (all.length === 0 || others.length < all.length || source.options.may_be_empty) return;
  const names = types.map(([type]) => type);
  const remedy = `Say what they are, as in types: { defects: [${JSON.stringify(names[0])}] }, or set "may_be_empty: true".`;
  refuse(`No issue has a type that is read. The types are: ${listSome(names)}.`, remedy, source.locate([]));
}

function checkNamedFields(bugs: readonly Issue[], { options, problems, locate }: JiraSource): void {
  for (const field of Object.keys(CUSTOM_FIELDS) as CustomField[]) {
    const option = `${field}_field` as const;
    if (!options[option] || bugs.length === 0 || bugs.some((bug) => bug[field] !== undefined)) continue;
    problems.add(() => ({
      message: `No bug in the export has the field ${JSON.stringify(options[option])}.`,
      remedy: 'Check its spelling, and that the export has it. JSON names a custom field only with expand=names.',
      location: locate([option]),
    }));
  }
}
