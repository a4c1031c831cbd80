import { refuse } from '../../../../engine/problems';
import type { JiraOptions } from '../../../../schemas/types';
import { isRecord } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { jsonValues } from '../../../files/json-values';
import { foldName } from '../../../files/words';
import { Item } from '../item';
import type { Source } from '../reader';
import { type CustomField, customNames, type Issue, type IssueLink, type JiraExport } from './issue';

const FIELDS = 'Export it again, with fields=*navigable.';
const DEEPEST = 100;
/** All the issues of a page share its names. */
const idsByName = new WeakMap<object, Map<string, string[]>>();

/** Takes in the answers of /rest/api/2/search and /rest/api/3/search/jql, and issues on their own. */
export function readSearch(file: InputFile, { options, problems }: Source<JiraOptions>, into: JiraExport): void {
  const add = (item: Item, names: Item) =>
    problems.attempt(() => {
      const issue = issueOf(item, names, options);
      into.issues.push(issue);
      return issue.name;
    }) ?? [];
  const values = jsonValues(file).map((value) => new Item(value));
  const loose: string[] = [];
  for (const page of values.flatMap((value) => value.elements() ?? [value])) {
    if (page.has('key')) loose.push(...[add(page, page.at('names'))].flat());
    else if (page.has('issues')) {
      const count = (name: string) => (page.isSet(name) ? page.count(name) : undefined);
      const isLast = page.isSet('nextPageToken') ? false : page.at('isLast').value;
      into.listings.push({
        file: file.name,
        ids: page.list('issues').flatMap((item) => add(item, page.at('names'))),
        total: count('total'),
        offset: count('startAt'),
        // The last page of some sites shows itself only by having no token.
        isLast: typeof isLast === 'boolean' ? isLast : page.has('total') ? undefined : true,
      });
      into.warnings.push(...textOf(page.at('warningMessages').value).split('\n').filter(Boolean));
    } else if (page.has('count') && Object.keys(page.value ?? {}).length === 1) into.counts.push(page.count('count'));
    else refuseOther(page);
  }
  if (loose.length > 0) into.listings.push({ file: file.name, ids: loose });
}

function refuseOther(page: Item): never {
  const errors = page.at('errors').value;
  const said = textOf([
    page.at('errorMessages').value,
    isRecord(errors) ? Object.values(errors) : [],
    page.at('message').value,
  ]);
  if (said === '')
    refuse(
      'This is not a Jira search: it has no "issues".',
      'Export it from /rest/api/3/search/jql or /rest/api/2/search.',
      page.location,
    );
  const message = `This is an error, not a list of Jira issues: ${JSON.stringify(said.slice(0, 200))}.`;
  return refuse(message, 'Mend the request or its token, and export again.', page.location);
}

function issueOf(item: Item, names: Item, options: JiraOptions): Issue {
  item.require(['key', 'fields.issuetype'], FIELDS);
  const fields = item.at('fields');
  const text = (name: string) => (fields.has(name) ? textOf(fields.at(name).value) : undefined);
  const time = (of: Item, name: string) => (of.isSet(name) ? Date.parse(of.optionalTime(name) ?? '') : undefined);
  const custom = (field: CustomField) => {
    const texts = fieldIds(customNames(field, options), names).flatMap((id) => text(id) ?? []);
    return texts.find(Boolean) ?? texts.at(0);
  };
  const category = fields.at('status.statusCategory.key').value;
  const list = (name: string) => (fields.isSet(name) ? fields.list(name) : undefined);
  return {
    name: item.text('key'),
    type: fields.text('issuetype.name'),
    summary: text('summary'),
    description: text('description'),
    site: /^(https?:\/\/(?!api\.atlassian\.com)[^@]*?)\/rest\//.exec(textOf(item.at('self').value))?.[1],
    status: text('status'),
    isDone: category === undefined || category === 'undefined' ? undefined : category === 'done',
    resolution: text('resolution'),
    priority: text('priority'),
    severity: custom('severity'),
    fix: custom('fix'),
    tests: custom('tests'),
    resolvedAt: time(fields, 'resolutiondate'),
    changedAt: time(fields, 'updated'),
    links: list('issuelinks')?.map(linkOf),
    comments: list('comment.comments')?.map((comment) => ({
      time: time(comment, 'created') ?? 0,
      text: textOf(comment.at('body').value),
    })),
    location: item.location,
  };
}

/** A custom field has only a number, unless the search was made with expand=names. */
function fieldIds(wanted: readonly string[], { value: names }: Item): string[] {
  if (!isRecord(names)) return [...wanted];
  const known = idsByName.get(names) ?? new Map<string, string[]>();
  idsByName.set(names, known);
  return wanted.flatMap((name) => {
    const ids = known.get(name) ?? Object.keys(names).filter((id) => foldName(String(names[id])) === foldName(name));
    known.set(name, ids);
    return [name, ...ids];
  });
}

function linkOf(link: Item): IssueLink {
  const isOutward = link.isSet('outwardIssue');
  const other = link.at(isOutward ? 'outwardIssue' : 'inwardIssue');
  return {
    type: link.text('type.name'),
    isOutward,
    key: other.text('key'),
    issueType: other.optionalText('fields.issuetype.name'),
    summary: textOf(other.at('fields.summary').value),
  };
}

/** A text, an option, a list of them, or the document that version 3 has in place of a long text. */
function textOf(value: unknown): string {
  if (Array.isArray(value))
    return value
      .flat()
      .map((each) => plainText(each))
      .filter(Boolean)
      .join('\n');
  return plainText(value);
}

function plainText(value: unknown): string {
  if (!isRecord(value)) return String(value ?? '').trim();
  const word = value.value ?? value.name;
  return (word === undefined || isRecord(word) ? documentText(value, 0) : String(word)).trim();
}

function documentText(node: unknown, depth: number): string {
  if (!isRecord(node) || depth > DEEPEST) return '';
  if (typeof node.text === 'string') return node.text;
  if (isRecord(node.attrs) && typeof node.attrs.url === 'string') return node.attrs.url;
  if (!Array.isArray(node.content)) return node.type === 'hardBreak' ? '\n' : '';
  const inner = node.content.map((child) => documentText(child, depth + 1)).join('');
  return inner.endsWith('\n') ? inner : `${inner}\n`;
}
