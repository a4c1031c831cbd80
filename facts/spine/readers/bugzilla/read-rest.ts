import { refuse } from '../../../../engine/problems';
import { type DataFile, isRecord, type Path, valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { jsonValues } from '../../../files/json-values';
import { parseTime, requireTime } from '../../../files/parse-time';
import type { Comment } from '../trackers/tracked-bug';
import { bugNumber, type Change, fieldNames, type Fields, fieldText } from './bug';
import type { BugExport } from './bug-export';
import type { BugzillaSource } from './options';

/** The REST API gives every time in UTC, though not every site marks it. */
const REST_TIME = { timezone: 'UTC' };
const STATE_FIELDS = ['status', 'bug_status', 'resolution', 'is_open'];
const EXPORT_AGAIN = 'Export it again from /rest/bug, /rest/bug/ID/history or /rest/bug/ID/comment.';

/** Takes in the REST responses of a file, of whichever kinds they are. */
export function readRest(file: InputFile, source: BugzillaSource, into: BugExport): void {
  for (const json of jsonValues(file)) {
    const paths = Array.isArray(json.data) && json.data.length > 0 ? json.data.map((_, index) => [index]) : [[]];
    for (const path of paths) source.problems.attempt(() => new ResponseReader(json, source, into).read(path));
  }
}

class ResponseReader {
  constructor(
    private readonly json: DataFile,
    private readonly source: BugzillaSource,
    private readonly into: BugExport,
  ) {}

  read(path: Path): void {
    if (this.at(path, 'error')) {
      const said = fieldText(this.at(path, 'message') ?? this.at(path, 'error', 'message')).slice(0, 200);
      const message = `This is an error from Bugzilla, not a list of bugs: ${JSON.stringify(said)}.`;
      refuse(message, 'Mend the request or its API key, and export again.', this.json.locate(path));
    }
    const bugs = this.at(path, 'bugs');
    if (!isRecord(bugs))
      refuse('This is not a Bugzilla export: it has no "bugs".', EXPORT_AGAIN, this.json.locate(path));
    if (Array.isArray(bugs)) this.readPage(path);
    else
      for (const key of Object.keys(bugs))
        this.readThread([...path, 'bugs', key], this.number([...path, 'bugs', key], key));
    if (this.at(path, 'faults') !== undefined) this.each([...path, 'faults'], (fault) => this.readFault(fault));
  }

  private readPage(path: Path): void {
    const entries = this.each([...path, 'bugs'], (bug) => this.readBug(bug));
    const numbers = entries.flat();
    if (numbers.length === 0 && entries.length > 0) return;
    this.into.pages.push({
      ids: numbers,
      total: this.count(path, 'total_matches'),
      offset: this.count(path, 'offset'),
    });
  }

  /** Returns the bug's number, unless the entry is only its history or comments. */
  private readBug(path: Path): string[] {
    const has = (name: string) => this.at(path, name) !== undefined;
    const number = this.number(path, this.at(path, 'id'));
    const location = this.json.locate(path);
    if (has('history')) this.into.addHistory(number, this.history(path), location);
    if (has('comments')) this.readThread(path, number);
    if (!STATE_FIELDS.some(has) && (has('history') || has('comments'))) return [];

    const fields: Fields = {};
    for (const [field, names] of fieldNames(this.source.options)) {
      const values = names.filter(has).map((name) => this.at(path, name));
      if (values.length > 0) fields[field] = fieldText(values.flat());
    }
    const changedAt = parseTime(fieldText(this.at(path, 'last_change_time')), REST_TIME);
    this.into.addRecord({ number, fields, changedAt, location });
    return [number];
  }

  private history(bug: Path): Change[] {
    const changesOf = (entry: Path) => {
      const time = this.time(entry, 'when');
      return this.each([...entry, 'changes'], (change) => {
        const text = (name: string) => fieldText(this.at(change, name));
        return { time, field: text('field_name').replace(/^bug_/, ''), added: text('added'), removed: text('removed') };
      });
    };
    return this.each([...bug, 'history'], changesOf).flat();
  }

  private readThread(bug: Path, number: string): void {
    const commentAt = (path: Path): Comment => ({
      time: this.time(path, this.at(path, 'creation_time') === undefined ? 'time' : 'creation_time'),
      text: fieldText(this.at(path, 'text')),
      isDescription: this.at(path, 'count') === 0,
    });
    this.into.addComments(number, this.each([...bug, 'comments'], commentAt), this.json.locate(bug));
  }

  private readFault(path: Path): void {
    this.into.faults.add(fieldText(this.at(path, 'id')) || 'one with no id');
  }

  private at(path: Path, ...within: Path): unknown {
    return valueAt(this.json.data, [...path, ...within]);
  }

  /** Goes on past an item that is refused, so that all the problems of a file are reported together. */
  private each<T>(path: Path, read: (item: Path) => T): T[] {
    const list = this.at(path);
    if (!Array.isArray(list)) refuse(`"${path.at(-1)}" is not a list.`, EXPORT_AGAIN, this.json.locate(path));
    return list.flatMap((_, index) => this.source.problems.attempt(() => [read([...path, index])]) ?? []);
  }

  private number(path: Path, id: unknown): string {
    return bugNumber(id) ?? refuse('The bug has no number as its id.', 'Export the id too.', this.json.locate(path));
  }

  private time(path: Path, name: string): number {
    const text = fieldText(this.at(path, name));
    if (text === '') refuse(`The entry has no "${name}".`, EXPORT_AGAIN, this.json.locate(path));
    return requireTime(text, this.json.locate([...path, name]), REST_TIME);
  }

  private count(path: Path, name: string): number | undefined {
    const text = fieldText(this.at(path, name));
    if (!/^\d*$/.test(text)) refuse(`"${name}" is not a count.`, EXPORT_AGAIN, this.json.locate([...path, name]));
    return text === '' ? undefined : Number(text);
  }
}
