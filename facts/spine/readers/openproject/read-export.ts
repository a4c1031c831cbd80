import { describeLocation, refuse } from '../../../../engine/problems';
import { jsonValues } from '../../../files/json-values';
import type { ProblemList } from '../../../files/problem-list';
import { firstLine } from '../test-reports/report-part';
import { forwardType, type OpenProjectSource } from './options';
import { Resource } from './resource';
import { contentOf, readWorkPackage, type WorkPackage } from './work-package';

export interface Relation {
  readonly type: string;
  readonly from: string;
  readonly to: string;
  readonly resource: Resource;
}

export type Collected = 'work packages' | 'relations' | 'statuses' | 'activities';

export interface Page {
  readonly of: Collected;
  /** Its own address, which shows the filters that the server applied. */
  readonly self?: string;
  readonly total: number;
  readonly ids: readonly number[];
}

/** All the files of a source, with each thing once. */
export interface Export {
  readonly workPackages: Map<string, WorkPackage>;
  /** Work packages of which an older version was set aside. */
  readonly superseded: Set<string>;
  readonly relations: Map<string, Relation>;
  readonly statuses: Map<string, { readonly name: string; readonly closed: boolean }>;
  readonly activities: Set<number>;
  /** Display names by key, such as customField7. A key means the same field in every schema of a site. */
  readonly fieldNames: Map<string, Set<string>>;
  readonly pages: Page[];
}

const COLLECTED = new Map<string | undefined, Collected>([
  ['WorkPackage', 'work packages'],
  ['Relation', 'relations'],
  ['Status', 'statuses'],
  ['Activity', 'activities'],
]);

const EXPORT = 'Save the response of /api/v3/work_packages, /api/v3/relations or /api/v3/statuses.';

/** Gives nothing if any part is refused, since the rest would only raise false problems. */
export function readExport({ files, problems }: OpenProjectSource): Export | undefined {
  const found: Export = {
    workPackages: new Map(),
    superseded: new Set(),
    relations: new Map(),
    statuses: new Map(),
    activities: new Set(),
    fieldNames: new Map(),
    pages: [],
  };
  const isSound = everyAccepted(files, problems, (file) =>
    everyAccepted(jsonValues(file), problems, ({ data, locate }) => {
      const whole = new Resource(data, locate);
      const responses = whole.list() ?? [whole];
      // One message is enough for a long array of another tool's objects.
      if (!responses[0]?.type) refuseForeign(whole);
      return everyAccepted(responses, problems, (response) => addResponse(found, response, problems));
    }),
  );
  return isSound ? found : undefined;
}

function everyAccepted<T>(items: Iterable<T>, problems: ProblemList, accept: (item: T) => boolean): boolean {
  return Array.from(items, (item) => problems.attempt(() => accept(item))).every(Boolean);
}

function addResponse(found: Export, response: Resource, problems: ProblemList): boolean {
  if (response.type === 'Error') {
    const message = JSON.stringify(firstLine(response.text('message') ?? ''));
    const remedy = 'Check the address and the API key, and export it again.';
    refuse(`This is an error from OpenProject, not an export: ${message}.`, remedy, response.location());
  }
  if (!response.type?.endsWith('Collection')) return addElement(found, response);

  const elements = response.list('_embedded', 'elements') ?? response.lacks('_embedded.elements');
  const self = response.text('_links', 'self', 'href');
  const of = (elements.length > 0 ? kindOf(elements[0]) : kindOfEmpty(response, self)) ?? refuseForeign(response);
  const total = response.integer('total') ?? response.lacks('total');
  found.pages.push({ of, self, total, ids: elements.flatMap((element) => element.integer('id') ?? []) });
  for (const schema of response.list('_embedded', 'schemas', '_embedded', 'elements') ?? []) addSchema(found, schema);
  return everyAccepted(elements, problems, (element) => addElement(found, element));
}

/** An activity with a comment has the type `Activity::Comment`. */
function kindOf({ type }: Resource): Collected | undefined {
  return COLLECTED.get(type?.split('::')[0]);
}

function kindOfEmpty({ type }: Resource, self = ''): Collected | undefined {
  if (type === 'WorkPackageCollection') return 'work packages';
  const name = self.split('?')[0].split('/').at(-1)?.replace('_', ' ');
  return [...COLLECTED.values()].find((kind) => kind === name);
}

function refuseForeign(resource: Resource): never {
  return refuse(
    'This is not an OpenProject export of work packages, relations or statuses.',
    EXPORT,
    resource.location(),
  );
}

function addElement(found: Export, element: Resource): true {
  if (element.type === 'Schema') {
    addSchema(found, element);
    return true;
  }
  const kind = kindOf(element) ?? refuseForeign(element);
  const id = element.integer('id') ?? element.lacks('id');
  if (kind === 'work packages') addWorkPackage(found, readWorkPackage(element, id));
  else if (kind === 'relations') addRelation(found, element);
  else if (kind === 'activities') found.activities.add(id);
  else {
    const name = element.text('name') ?? element.lacks('name');
    found.statuses.set(String(id), { name, closed: element.value('isClosed') === true });
  }
  return true;
}

function addSchema({ fieldNames }: Export, schema: Resource): void {
  for (const key of schema.customKeys()) {
    const name = schema.text(key, 'name');
    if (name !== undefined) fieldNames.set(key, (fieldNames.get(key) ?? new Set<string>()).add(name));
  }
}

function addRelation({ relations }: Export, resource: Resource): void {
  const type = forwardType(resource.text('type') ?? resource.lacks('type'));
  const [from, to] = ['from', 'to'].map((end) => resource.linked(end) ?? resource.lacks(`_links.${end}`));
  const key = JSON.stringify([type, [from, to].sort()]);
  if (!relations.has(key)) relations.set(key, { type, from, to, resource });
}

function addWorkPackage({ workPackages, superseded }: Export, next: WorkPackage): void {
  const known = workPackages.get(next.number);
  if (!known) {
    workPackages.set(next.number, next);
  } else if (next.version !== known.version) {
    superseded.add(next.number);
    if (next.version > known.version) workPackages.set(next.number, next);
  } else if (contentOf(next) !== contentOf(known)) {
    const other = describeLocation(known.resource.location());
    const remedy = 'Export all the pages again, and give each OpenProject site a source of its own.';
    refuse(`Work package #${next.number} differs from the same version at ${other}.`, remedy, next.resource.location());
  }
}
