import { valueAt } from '../../../files/data-file';
import type { Resource } from './resource';

export interface WorkPackage {
  /** OpenProject's own id, by which relations name it. */
  readonly number: string;
  /** Rises with each edit. */
  readonly version: number;
  readonly subject: string;
  readonly description?: string;
  readonly type: string;
  readonly status?: string;
  /** The values of the custom fields that are set, by key. */
  readonly custom: ReadonlyMap<string, readonly string[]>;
  readonly resource: Resource;
}

export function readWorkPackage(resource: Resource, id: number): WorkPackage {
  // Text, numbers and dates are properties. Lists, users and versions are links.
  const custom = [[], ['_links']]
    .flatMap((path) =>
      resource.customKeys(...path).map((key) => [key, valuesOf(resource.value(...path, key))] as const),
    )
    .filter(([, values]) => values.length > 0);
  return {
    number: String(id),
    version: resource.integer('lockVersion') ?? 0,
    subject: resource.text('subject') ?? resource.lacks('subject'),
    description: resource.text('description', 'raw'),
    type: resource.text('_links', 'type', 'title') ?? resource.lacks('_links.type.title'),
    status: resource.text('_links', 'status', 'title'),
    custom: new Map(custom),
    resource,
  };
}

function valuesOf(field: unknown): string[] {
  return [field]
    .flat()
    .map((item) => valueAt(item, ['raw']) ?? valueAt(item, ['title']) ?? item)
    .filter((value) => typeof value !== 'object')
    .map((value) => String(value).trim())
    .filter((value) => value !== '');
}

/** Equal for two copies that give the same facts. */
export function contentOf({ subject, description, type, status, custom, resource }: WorkPackage): string {
  const fields = [...custom.keys()].sort().map((key) => [key, custom.get(key)]);
  return JSON.stringify([subject, description, type, status, fields, resource.linked('parent')]);
}
