import type { Location } from '../../engine/problems';

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

export type Locate = (path: Path) => Location;

/** A parsed JSON or YAML file. */
export interface DataFile {
  readonly data: unknown;
  /** Does not hold on to `data`, so it can outlive a large file. */
  readonly locate: Locate;
  /** The text that was typed for a number or boolean, where that can be told. */
  readonly typedAt: (path: Path) => string | undefined;
}

export function pointerTo(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function pathOf(pointer: string): string[] {
  const keys = pointer.split('/').slice(1);
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
