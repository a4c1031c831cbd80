import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { load } from '../loading';

const NAMES =
  'Tests,Risks,Requirements,Obligations,Severity,Commit,Changed at,Environment,Browsers,Artifacts,Secondary,Key,Team';
const FIELD_NAMES = NAMES.split(',');

interface Extras {
  /** By display name. An array is a list field, which the API gives as links. */
  readonly fields?: Readonly<Record<string, unknown>>;
  readonly status?: string;
  readonly parent?: number;
  readonly [property: string]: unknown;
}

export function workPackage(id: number, type: string, subject: string, extras: Extras = {}) {
  const { fields = {}, status = 'New', parent, ...rest } = extras;
  const custom = Object.entries(fields).map(
    ([name, value]) => [`customField${FIELD_NAMES.indexOf(name) + 1}`, value] as const,
  );
  const options = (titles: unknown[]) => titles.map((title) => ({ href: '/api/v3/custom_options/1', title }));
  return {
    _type: 'WorkPackage',
    id,
    lockVersion: 1,
    subject,
    updatedAt: '2026-09-01T10:00:00.000Z',
    ...Object.fromEntries(custom.filter(([, value]) => !Array.isArray(value))),
    ...rest,
    _links: {
      type: { href: '/api/v3/types/1', title: type },
      status: { href: '/api/v3/statuses/1', title: status },
      parent: { href: parent === undefined ? null : `/api/v3/work_packages/${parent}` },
      ...Object.fromEntries(custom.flatMap(([key, value]) => (Array.isArray(value) ? [[key, options(value)]] : []))),
    },
  };
}

export function page(elements: object[], { total = elements.length, filters = '[]', project = 'shop' } = {}) {
  const fields = FIELD_NAMES.map((name, index) => [`customField${index + 1}`, { name }]);
  const schemas = { _embedded: { elements: [{ _type: 'Schema', ...Object.fromEntries(fields) }] } };
  const href = `/api/v3/projects/${project}/work_packages?filters=${encodeURIComponent(filters)}&offset=1`;
  return { _type: 'WorkPackageCollection', total, _embedded: { elements, schemas }, _links: { self: { href } } };
}

function collection(name: string, elements: object[]) {
  const _links = { self: { href: `/api/v3/${name}` } };
  return { _type: 'Collection', total: elements.length, _embedded: { elements }, _links };
}

export function relations(...list: [from: number, type: string, to: number][]) {
  const end = (id: number) => ({ href: `/api/v3/work_packages/${id}` });
  return collection(
    'relations',
    list.map(([from, type, to], id) => ({ _type: 'Relation', id, type, _links: { from: end(from), to: end(to) } })),
  );
}

export const STATUSES = collection(
  'statuses',
  ['New', 'Closed', 'Rejected'].map((name, id) => ({ _type: 'Status', id, name, isClosed: id > 0 })),
);

/** Loads a project with one source, of a file for each response. */
export function read(responses: (object | string)[], options: object = {}, yaml = ''): LoadedProject {
  const texts = responses.map((each) => (typeof each === 'string' ? each : JSON.stringify(each)));
  const source = JSON.stringify({ kind: 'openproject', path: 'op/*.json', ...options });
  return load(
    `sources: [${source}]\n${yaml}`,
    Object.fromEntries(texts.map((text, index) => [`op/${index}.json`, text])),
  );
}
