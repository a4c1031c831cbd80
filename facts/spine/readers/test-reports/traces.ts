import type { EntityBatch } from '../entity-batch';
import { casesOf, NO_TRACES, type Traces } from './case-record';
import type { ReportPart } from './report-part';
import { findTestIds } from './test-ids';

/** A JUnit property or a Playwright annotation. */
export interface Label {
  readonly name: string;
  readonly value: string;
}

/** Their values are excuses, in which another test's id may well appear. */
export const MODIFIERS = ['skip', 'fixme', 'fail', 'slow'];

const TEST_ID = /^test(?:case)?(?:id|key)s?$/;
const REQUIREMENT = /^(?:req|requirement)(?:id)?s?$/;
const ISSUE = /^(?:issue|bug|defect)(?:id)?s?$/;
const REQUIREMENT_TAG = /^@?(?:(?:req|requirement)[:=](?<id>.+)|(?<whole>req-\d+))$/i;
const ISSUE_TAG = /^@?(?:(?:issue|bug|defect)[:=](?<id>.+)|(?<whole>(?:issue|bug|defect)-\d+))$/i;

/** The values of the labels whose name, in lower case and without punctuation, matches. */
export function valuesOf(labels: readonly Label[], names: RegExp): string[] {
  return labels
    .filter(({ name }) => names.test(name.toLowerCase().replace(/[^a-z\d]/g, '')))
    .map(({ value }) => value.trim())
    .filter((value) => value !== '');
}

/** As `valuesOf`, where a value may be a list such as `A-1, A-2` or Python's `['A-1', 'A-2']`. */
export function itemsOf(labels: readonly Label[], names: RegExp): string[] {
  return valuesOf(labels, names)
    .flatMap((value) => (/^\[.*\]$/.test(value) ? value.slice(1, -1).replace(/['"]/g, '') : value).split(/[,;\n]/))
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** The ids in a case's names and labels. A label such as `TestId` gives one even where the pattern finds none. */
export function idsOf(pattern: RegExp, names: readonly string[], labels: readonly Label[]): readonly string[] {
  if (labels.length === 0) return findTestIds(pattern, names);
  const stated = itemsOf(labels, TEST_ID).filter((id) => findTestIds(pattern, [id]).length === 0);
  return [...new Set([...stated, ...findTestIds(pattern, [...names, ...labels.map(({ value }) => value)])])].sort();
}

export function tracesOf(labels: readonly Label[], tags: readonly string[] = []): Traces {
  if (labels.length + tags.length === 0) return NO_TRACES;
  const tagged = (pattern: RegExp) =>
    tags.flatMap((tag) => {
      const groups = pattern.exec(tag)?.groups;
      return groups ? [groups.id ?? groups.whole] : [];
    });
  return {
    requirements: [...itemsOf(labels, REQUIREMENT), ...tagged(REQUIREMENT_TAG)],
    issues: [...itemsOf(labels, ISSUE), ...tagged(ISSUE_TAG)],
  };
}

export function tagsIn(title: string): string[] {
  return (title.includes('@') && title.match(/(?<!\S)@\S+/g)) || [];
}

/** Each link and mention is added once, at the first place that states it. */
export function addTraces(batch: EntityBatch, parts: readonly ReportPart[]): void {
  const seen = new Set<string>();
  const isNew = (...words: string[]) => seen.size < seen.add(JSON.stringify(words)).size;
  for (const { records } of parts) {
    for (const row of records.traced) {
      const record = records.at(row);
      const location = () => records.locate(records.firstAttempts[row]);
      for (const { test } of casesOf(record)) {
        for (const requirement of record.traces.requirements) {
          if (isNew('link', test, requirement)) batch.add('links', { requirement, test }, location());
        }
        for (const issue of record.traces.issues) {
          if (isNew('mention', test, issue)) batch.add('mentions', { test, issue }, location());
        }
      }
    }
  }
}
