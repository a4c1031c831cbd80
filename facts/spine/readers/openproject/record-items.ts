import { didYouMean } from '../../../../engine/problems';
import { requireTime } from '../../../files/parse-time';
import { EntityBatch } from '../entity-batch';
import { type Level, RISK_SEVERITIES } from '../trackers/severities';
import type { Connection } from './connections';
import type { Item, Mapping } from './items';
import { type Field, type Link, LINKS } from './options';

type Targets = (link: Link) => string[];

export function recordItems(items: readonly Item[], connections: readonly Connection[], mapping: Mapping): void {
  const batch = new EntityBatch('openproject');
  const outgoing = new Map<string, Map<string, Connection>>();
  for (const connection of connections) {
    const key = `${connection.link} ${connection.from}`;
    const ends = outgoing.get(key) ?? new Map<string, Connection>();
    outgoing.set(key, ends);
    if (!ends.has(connection.to)) ends.set(connection.to, connection);
  }
  for (const item of items) {
    const targets: Targets = (link) => [...(outgoing.get(`${link} ${item.id}`)?.keys() ?? [])].sort();
    mapping.source.problems.attempt(() => addItem(batch, item, targets, mapping));
  }
  const exported = new Set(items.map(({ role, id }) => `${role} ${id}`));
  for (const ends of outgoing.values()) {
    const [first] = ends.values();
    if (first.link === 'requirement_test') {
      for (const { from, to, location } of ends.values()) batch.add('links', { requirement: from, test: to }, location);
    } else if (!exported.has(`${LINKS[first.link][0]} ${first.from}`)) {
      addToDeclared(batch, first, [...ends.keys()].sort(), mapping);
    }
  }
  batch.recordIn(mapping.source);
}

/** The list belongs to something outside the export. To declare that here would hide a mistyped name. */
function addToDeclared(batch: EntityBatch, { link, from, location }: Connection, to: string[], mapping: Mapping): void {
  const [role, field] = LINKS[link];
  const known = mapping.declared(role);
  if (known.has(from)) return batch.add(role, { id: from, [field]: to }, location);
  mapping.source.problems.add(() => ({
    message: `${to[0]} names ${JSON.stringify(from)}, which is not among the ${role}.`,
    remedy: didYouMean(from, known, `Export it too, or declare it under "${role}" in the project file.`),
    location,
  }));
}

function addItem(batch: EntityBatch, item: Item, targets: Targets, mapping: Mapping): void {
  const { role, id, title, workPackage } = item;
  const site = mapping.source.options.url?.replace(/\/$/, '');
  const named = { id, title, url: site && `${site}/work_packages/${workPackage.number}` };
  const location = workPackage.resource.location();
  const listed = (field: Field) => mapping.fields.items(workPackage, field);
  switch (role) {
    case 'requirements': {
      // There is no modified_at: updatedAt moves on any edit, so only the text can show that the text changed.
      const links = { risks: targets('requirement_risk'), obligations: targets('requirement_obligation') };
      return batch.add(role, { ...named, text: workPackage.description, ...links }, location);
    }
    case 'risks': {
      const severity = severityOf(item, mapping);
      return batch.add(role, { ...named, severity, obligations: targets('risk_obligation') }, location);
    }
    case 'changes': {
      const made = { sha: commitOf(item, mapping), time: timeOf(item, mapping) };
      return batch.add(role, { ...named, ...made, requirements: targets('change_requirement') }, location);
    }
    case 'obligations': {
      const environment = onlyValue(item, 'environment', mapping);
      const demands = { environment, browsers: listed('browsers'), artifacts: listed('artifacts') };
      return batch.add(role, { ...named, tests: targets('obligation_test'), ...demands }, location);
    }
    case 'tests': {
      // An unticked box is the default, so it must not contradict the project file.
      const secondary = /^(true|yes)$/i.test(onlyValue(item, 'secondary', mapping) ?? '') || undefined;
      return batch.add(role, { ...named, secondary }, location);
    }
  }
}

function onlyValue({ id, workPackage }: Item, field: Field, { fields, source }: Mapping): string | undefined {
  const values = fields.values(workPackage, field);
  if (values.length > 1) {
    source.problems.add(() => ({
      message: `${id} has more than one value for "${field}": ${values.map((each) => JSON.stringify(each)).join(', ')}.`,
      remedy: 'Leave one in OpenProject, or name a single custom field under "fields".',
      location: workPackage.resource.location(),
    }));
  }
  return values[0];
}

function severityOf(item: Item, mapping: Mapping): Level | undefined {
  const word = onlyValue(item, 'severity', mapping);
  if (word === undefined) return undefined;
  const severity = RISK_SEVERITIES.with(mapping.source.options.severities).get(word);
  if (!severity) mapping.notes.add('Severities that "severities" does not name', word);
  return severity;
}

function commitOf(item: Item, mapping: Mapping): string | undefined {
  const text = onlyValue(item, 'sha', mapping);
  if (text === undefined) return undefined;
  const sha = /^(?:https?:\/\/\S+\/commits?\/)?([0-9a-f]{7,64})\/?$/i.exec(text)?.[1].toLowerCase();
  if (!sha)
    mapping.notes.add('Changes whose commit field is not one hash or link, so that only their time counts', item.id);
  return sha;
}

/** With no time of its own, a change takes the latest that it can have, so that no stale run counts as fresh. */
function timeOf(item: Item, mapping: Mapping): string {
  const { resource } = item.workPackage;
  const stated = onlyValue(item, 'time', mapping);
  if (stated === undefined) mapping.notes.add('Changes with no time field, dated by their last edit', item.id);
  const time = stated ?? resource.text('updatedAt') ?? resource.lacks('updatedAt');
  return new Date(requireTime(time, resource.location())).toISOString();
}
