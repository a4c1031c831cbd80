import type { JiraOptions } from '../../../../schemas/types';
import { foldName } from '../../../files/words';
import { append } from '../../../lists';
import type { Notes } from '../notes';
import type { Source } from '../reader';
import { findTestIds, testIdPattern } from '../test-reports/test-ids';
import { rolesByType } from '../trackers/words';
import type { Issue, IssueLink } from './issue';

type Role = keyof NonNullable<JiraOptions['types']>;

const DEFAULT_TYPES: Readonly<Record<Role, readonly string[]>> = {
  defects: ['Bug', 'Defect'],
  requirements: ['Story', 'User story', 'Requirement', 'Feature', 'New Feature'],
  tests: ['Test', 'Test case', 'Xray Test'],
};
/** As in Production Bug and Sub-defect. */
const BUG_TYPE = /\b(?:bug|defect)s?\b/i;
const NO_COVERAGE = /^(?:clone|duplicate)/i;

/** What each issue stands for, and the tests that it is linked to. */
export class IssueRoles {
  private readonly roles: ReadonlyMap<string, Role>;
  private readonly namesDefects: boolean;
  private readonly byKey: ReadonlyMap<string, Issue>;
  /** A link is exported at both of its ends, but an export may hold only one. */
  private readonly links = new Map<string, IssueLink[]>();
  private readonly pattern: RegExp;
  private readonly carriers?: readonly string[];

  constructor(
    issues: readonly Issue[],
    { options, locate }: Source<JiraOptions>,
    private readonly isDropped: (issue: Issue) => boolean,
    private readonly notes: Notes,
  ) {
    this.roles = rolesByType(DEFAULT_TYPES, { options, locate }, foldName);
    this.namesDefects = options.types?.defects !== undefined;
    this.byKey = new Map(issues.map((issue) => [issue.name, issue]));
    this.pattern = testIdPattern(options.test_ids, locate(['test_ids']));
    this.carriers = options.link_types?.map(foldName);
    for (const { name, links = [] } of issues) {
      for (const link of links) {
        append(this.links, name, link);
        append(this.links, link.key, { type: link.type, isOutward: !link.isOutward, key: name });
      }
    }
  }

  roleOf(type: string): Role | undefined {
    return this.roles.get(foldName(type)) ?? (!this.namesDefects && BUG_TYPE.test(type) ? 'defects' : undefined);
  }

  /** The id by which reports know a test: one in its summary, or else its key. */
  testId(key: string, summary = ''): string {
    const [whole] = findTestIds(this.pattern, [key]);
    const ids = findTestIds(this.pattern, [summary]);
    return whole ?? (ids.length === 1 ? ids[0] : key);
  }

  testsOf({ name }: Issue): string[] {
    const ids = (this.links.get(name) ?? []).flatMap(({ type, isOutward, key, issueType, summary }) => {
      if (this.carriers ? !this.carriers.includes(foldName(type)) : NO_COVERAGE.test(type)) return [];
      const other = this.byKey.get(key);
      const otherType = other?.type ?? issueType;
      // "Is tested by" tells what the other end is.
      const isTest = otherType ? this.roleOf(otherType) === 'tests' : /^test/i.test(type) && !isOutward;
      if (!otherType && !isTest) this.notes.add('Links to issues outside the export', `${name} and ${key}`);
      return isTest && !(other && this.isDropped(other)) ? this.testId(key, other?.summary ?? summary) : [];
    });
    return [...new Set(ids)].sort();
  }

  /** The bug that a duplicate names. One that is exported as other work is not followed. */
  originalOf({ name }: Issue): string | undefined {
    const key = this.links.get(name)?.find(({ type, isOutward }) => isOutward && /^duplicate/i.test(type))?.key;
    const original = this.byKey.get(key ?? '');
    return original && this.roleOf(original.type) !== 'defects' ? undefined : key;
  }
}
