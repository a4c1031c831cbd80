import { describeLocation, didYouMean, refuse } from '../../../../engine/problems';
import { listSome } from '../../../lists';
import { type Notes } from '../notes';
import { rolesByType } from '../trackers/words';
import type { CustomFields } from './custom-fields';
import { DEFAULT_TYPES, fold, includesWord, type OpenProjectSource, type Role, ROLES, wordsOf } from './options';
import type { Export } from './read-export';
import type { WorkPackage } from './work-package';

/** A work package that stands for a requirement, risk, change, obligation or test. */
export interface Item {
  readonly role: Role;
  readonly id: string;
  readonly title: string;
  readonly workPackage: WorkPackage;
  /** Its status is one that the source ignores. */
  readonly ignored: boolean;
}

/** What each step of the mapping works with. */
export interface Mapping {
  readonly source: OpenProjectSource;
  readonly found: Export;
  readonly fields: CustomFields;
  readonly notes: Notes;
  /** Work packages that are not read, and may be tests of an obligation that would pass without them. */
  readonly unreadTests: Set<string>;
  readonly idPattern: RegExp;
  /** The ids that the project file and earlier sources declare. */
  readonly declared: (role: Role) => ReadonlySet<string>;
}

const DEFAULT_IDS = String.raw`[A-Z][A-Z0-9]*(?:-[A-Z][A-Z0-9]*)*-\d+(?:\.\d+)*\b`;

export function idPatternOf({ options: { ids = DEFAULT_IDS }, locate }: OpenProjectSource): RegExp {
  try {
    return new RegExp(String.raw`^\s*[[(]?(?<whole>${new RegExp(ids).source})[\])]?\s*(?::|[.|–—-]\s)?`);
  } catch (error) {
    const remedy = String.raw`Write one such as 'REQ-\d+', in single quotes in YAML.`;
    return refuse(`ids can't be used. ${(error as Error).message}.`, remedy, locate(['ids']));
  }
}

/** Parts a text such as `[REQ-001] Pay by card` into the id that it starts with and the rest. */
export function splitId(text: string, pattern: RegExp): { id?: string; rest: string } {
  const match = pattern.exec(text);
  const id = match?.groups?.id ?? match?.groups?.whole;
  return match && id ? { id, rest: text.slice(match[0].length).trim() } : { rest: text.trim() };
}

/** In the order of their numbers, so that the order of files and pages does not matter. */
export function itemsOf(mapping: Mapping): Item[] {
  const { source, found, notes } = mapping;
  const roles = rolesByType(DEFAULT_TYPES, source, fold);
  const workPackages = [...found.workPackages.values()].sort((a, b) => Number(a.number) - Number(b.number));
  const items = workPackages.flatMap((workPackage) => {
    const role = roles.get(fold(workPackage.type));
    return role ? [itemOf(workPackage, role, mapping)] : [];
  });

  const counts = new Map<string, number>();
  for (const { type } of workPackages) counts.set(type, (counts.get(type) ?? 0) + 1);
  for (const [type, count] of counts) {
    if (!roles.has(fold(type))) notes.add('Work packages of types that "types" does not name', `${type} (${count})`);
  }
  const types = [...counts.keys()].sort();
  for (const type of ROLES.flatMap((role) => wordsOf(source.options.types?.[role]))) {
    if (!includesWord(types, type)) notes.add('Named in "types", but the type of no work package', type);
  }
  if (items.length === 0 && types.length > 0) {
    const remedy = `Say what they are, as in types: { requirements: [${JSON.stringify(types[0])}] }.`;
    refuse(`No work package has a type that is read. The types are: ${listSome(types)}.`, remedy, source.locate([]));
  }
  checkIgnoredStatuses(mapping);
  checkDistinct(
    items.filter(({ ignored }) => !ignored),
    source,
  );
  return items;
}

function itemOf(workPackage: WorkPackage, role: Role, { source, fields, notes, idPattern }: Mapping): Item {
  const { number, subject, status, resource } = workPackage;
  const leading = splitId(subject, idPattern);
  // A site that has no ids of its own repeats the number here.
  const displayId = resource.text('displayId')?.replace(/^\d+$/, '');
  const id = fields.values(workPackage, 'id')[0] ?? leading.id ?? (displayId || `WP-${number}`);
  const ignored = status !== undefined && includesWord(source.options.ignore_statuses, status);
  if (ignored) notes.add(`Left out for the status ${JSON.stringify(status)}`, id);
  return { role, id, title: (id === leading.id && leading.rest) || subject.trim(), workPackage, ignored };
}

function checkIgnoredStatuses({ source: { options, problems, locate }, found }: Mapping): void {
  if (!found.pages.some(({ of }) => of === 'statuses')) return;
  const names = Array.from(found.statuses.values(), ({ name }) => name);
  for (const status of wordsOf(options.ignore_statuses).filter((each) => !includesWord(names, each))) {
    problems.add(() => ({
      message: `The export has no status ${JSON.stringify(status)}.`,
      remedy: didYouMean(status, names, 'Give its name as OpenProject shows it.'),
      location: locate(['ignore_statuses']),
    }));
  }
}

function checkDistinct(items: readonly Item[], { problems }: OpenProjectSource): void {
  const seen = new Map<string, WorkPackage>();
  for (const { role, id, workPackage } of items) {
    const other = seen.get(`${role} ${id}`);
    if (!other) {
      seen.set(`${role} ${id}`, workPackage);
      continue;
    }
    problems.add(() => ({
      message: `Work package #${workPackage.number} has the id ${JSON.stringify(id)}, as has #${other.number} at ${describeLocation(other.resource.location())}.`,
      remedy: 'Rename one in OpenProject, or narrow the "ids" pattern.',
      location: workPackage.resource.location('subject'),
    }));
  }
}
