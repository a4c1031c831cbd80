import { describeLocation, type Location } from '../../../../engine/problems';
import type { ProblemList } from '../../../files/problem-list';
import type { Page } from '../trackers/paging';
import { type Comment, mostRecent } from '../trackers/tracked-bug';
import { listItems, plainWord } from '../trackers/words';
import type { Bug, BugRecord, Change, Field, Fields } from './bug';

interface Parts {
  readonly location: Location;
  readonly records: BugRecord[];
  /** By content, so that what is exported twice reads once. */
  readonly history: Map<string, Change>;
  readonly comments: Map<string, Comment>;
}

/** What all the files of one source hold, gathered by bug. */
export class BugExport {
  readonly pages: Page[] = [];
  /** The bugs that the server was asked for and did not give. */
  readonly faults = new Set<string>();
  private readonly parts = new Map<string, Parts>();

  addRecord(record: BugRecord): void {
    this.partsOf(record.number, record.location).records.push(record);
  }

  addHistory(number: string, changes: readonly Change[], location: Location): void {
    const { history } = this.partsOf(number, location);
    for (const change of changes) history.set(JSON.stringify(change), change);
  }

  addComments(number: string, added: readonly Comment[], location: Location): void {
    const { comments } = this.partsOf(number, location);
    for (const comment of added) comments.set(`${comment.time} ${comment.text}`, comment);
  }

  /** The bugs that have history or comments here, but are in no list. */
  unlisted(): string[] {
    return this.inOrder().flatMap(([number, { records }]) => (records.length === 0 ? [number] : []));
  }

  count(part: 'history' | 'comments'): number {
    return [...this.parts.values()].reduce((sum, parts) => sum + parts[part].size, 0);
  }

  bugs(problems: ProblemList): Bug[] {
    return this.inOrder().flatMap(([number, parts]) => {
      const history = oldestFirst(parts.history);
      const record =
        parts.records.length > 0 ? newest(parts.records, problems) : replay(number, history, parts.location);
      return record ? [{ ...record, history, comments: oldestFirst(parts.comments) }] : [];
    });
  }

  private inOrder(): [string, Parts][] {
    return [...this.parts].sort(([a], [b]) => Number(a) - Number(b));
  }

  private partsOf(number: string, location: Location): Parts {
    const parts = this.parts.get(number) ?? { location, records: [], history: new Map(), comments: new Map() };
    this.parts.set(number, parts);
    return parts;
  }
}

function oldestFirst<T extends { time: number }>(items: ReadonlyMap<string, T>): T[] {
  return [...items.values()].sort((a, b) => a.time - b.time);
}

/** The most recent records must agree. */
function newest(records: readonly BugRecord[], problems: ProblemList): BugRecord {
  const current = mostRecent(records);
  const fields: Fields = {};
  for (const { number, location, fields: stated } of current) {
    for (const [field, value] of Object.entries(stated) as [Field, string][]) {
      const earlier = (fields[field] ??= value);
      if (field === 'summary' || comparable(earlier) === comparable(value)) continue;
      const other = current.find((record) => record.fields[field] === earlier) ?? current[0];
      problems.add(() => ({
        message: `Bug ${number} is exported twice, with a different "${field}" at ${describeLocation(other.location)}.`,
        remedy: 'Nothing shows which is newer. Remove the older export.',
        location,
      }));
    }
  }
  return { ...current[0], fields, changedAt: current.find(({ changedAt }) => changedAt !== undefined)?.changedAt };
}

function comparable(value: string): string {
  return listItems(value.replaceAll('_', ' ')).map(plainWord).sort().join();
}

/** A bug that is in no list is known only as far as its history goes. */
function replay(number: string, history: readonly Change[], location: Location): BugRecord | undefined {
  const last = (name: Field) => history.findLast(({ field }) => field === name)?.added;
  const fields = { status: last('status'), resolution: last('resolution') ?? '', severity: last('severity') };
  return fields.status === undefined ? undefined : { number, fields, location };
}
