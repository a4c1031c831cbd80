import { basename, extname } from 'node:path';
import type { Origin } from '../origin';
import { asWord, fieldValue } from './fields';
import { parseCall } from './parse-call';
import type { Entry, ParsedResult } from './parse-result';
import type { RevisionRecorder } from './revisions';
import * as is from './relations';
import { topicNamed, type Topics, topicsOfCheck, topicsWithin } from './topics';
import { type TypedLine, unquoted } from './typed-lines';

const DASH = /\s?[—–]\s?|\s--?\s/;

export const workerOf = (file: string): string => asWord(basename(file, extname(file)));

export const findingId = (worker: string, id: string): string => `${worker}/${unquoted(id).toUpperCase()}`;

export class ResultRecorder {
  private readonly worker: string;
  private readonly findingIds = new Set<string>();

  constructor(
    private readonly recorder: RevisionRecorder,
    private readonly file: string,
    private readonly topics: Topics,
  ) {
    this.worker = workerOf(file);
  }

  record({ sections, looseLines }: ParsedResult): void {
    const { recorder, worker } = this;
    recorder.add(is.workerResult, [worker], this.at(1));
    for (const loose of looseLines)
      recorder.add(objects(loose) ? is.looseObjection : is.looseText, [worker, loose.line], this.at(loose.line));
    for (const { start, value, entries } of sections) {
      const [name, origin] = [start.key.toUpperCase(), this.at(start.line)];
      recorder.add(is.section, [worker, name, start.line], origin);
      if (name === 'STATUS' || name === 'CONFIDENCE')
        recorder.add(is.states, [worker, name, asWord(value).toUpperCase()], origin);
      if (name === 'BASELINE' && namesRevision(value))
        recorder.add(is.baseline, [worker, recorder.revision(value, origin)], origin);
      for (const entry of entries) {
        if (name === 'VERIFIED') this.check(entry);
        else if (name === 'SUSPECTED_FINDINGS') this.suspect(entry);
        else this.gap(entry);
      }
    }
  }

  private check(entry: Entry): void {
    const [item, origin] = [`${this.file}:${entry.start.line}`, this.at(entry.start.line)];
    const { calls, words } = parseCall(entry.text);
    this.recorder.add(is.check, [item, this.worker], origin);
    for (const call of [...calls, ...parseCall(valueOf(entry, 'result')).calls])
      this.recorder.add(is.call, [item, call], origin);
    this.describe(item, entry, topicsOfCheck(words, this.topics), words || item);
  }

  private suspect(entry: Entry): void {
    const { line } = entry.start;
    const stated = findingId(this.worker, valueOf(entry, 'id') || `line-${line}`);
    const item = this.findingIds.has(stated) ? `${stated}@${line}` : stated;
    this.findingIds.add(stated);
    this.recorder.add(is.suspect, [item, this.worker], this.at(line));
    if (item !== stated) this.recorder.add(is.repeatedField, [item, 'id'], this.at(line));
    this.describe(item, entry, []);
  }

  private gap(entry: Entry): void {
    const item = `${this.file}:${entry.start.line}`;
    const text = unquoted(entry.text);
    const [words, ...reason] = text.split(DASH.test(text) ? DASH : /:\s/);
    this.recorder.add(is.gap, [item, this.worker, unquoted(reason.join(': '))], this.at(entry.start.line));
    this.describe(item, entry, topicsWithin(words, this.topics), unquoted(words) || item);
  }

  /** Records the fields of an entry and what it is about, which is its own words if it names nothing. */
  private describe(item: string, entry: Entry, named: readonly string[], words?: string): void {
    const seen = new Set<string>();
    for (const { start, value: typed } of entry.fields) {
      const value = fieldValue(start.key, typed);
      if (seen.has(start.key)) this.recorder.add(is.repeatedField, [item, start.key], this.at(start.line));
      if (value !== undefined) this.recorder.add(is.field, [item, start.key, value], this.at(start.line));
      seen.add(start.key);
    }
    const journeys = valueOf(entry, 'journey').split(',').map(unquoted).filter(Boolean);
    const surface = topicNamed(valueOf(entry, 'surface'), this.topics);
    const topics = [
      ...named,
      ...journeys.map((id) => topicNamed(id, this.topics) ?? id.toLowerCase()),
      ...(surface === undefined ? [] : [surface]),
    ];
    if (topics.length === 0 && words !== undefined)
      topics.push(topicNamed(words, this.topics) ?? words.replace(/`|\.$/g, '').toLowerCase());
    for (const topic of topics) this.recorder.add(is.about, [item, topic], this.at(entry.start.line));
  }

  private at(line: number): Origin {
    return { system: 'qa-worker', object: this.worker, file: this.file, line };
  }
}

function objects({ key, text }: TypedLine): boolean {
  return key === 'severity' || /\bFAIL(?:ED|S)?\b/.test(text) || parseCall(text).calls.some((call) => call !== 'PASS');
}

function namesRevision(baseline: string): boolean {
  const [, ...rest] = unquoted(baseline).split('@');
  return fieldValue('baseline', rest.at(-1) ?? '') !== undefined;
}

function valueOf({ fields }: Entry, name: string): string {
  return fieldValue(name, fields.find(({ start }) => start.key === name)?.value ?? '') ?? '';
}
