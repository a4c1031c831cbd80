import { createHash } from 'node:crypto';
import type { Assessment } from '../assessment';
import type { Bundle, Content, Discrepancy, Resource } from './bundle';
import { canonicalJson } from './json-text';
import { changedRows } from './sealed-facts';

const COMMIT_HASH = /^(?:[\da-f]{40}|[\da-f]{64})$/i;

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export const digestOf = (value: unknown): string => sha256(canonicalJson(value));

/** in-toto wants a digest of every subject, so a candidate that is no hash gets that of its name. */
export function subjectOf({ id, candidate }: Assessment['release'], facts: Content['facts']): Resource[] {
  if (candidate === undefined) return [{ name: id, digest: { sha256: digestOf(facts) } }];
  const digest: Resource['digest'] = COMMIT_HASH.test(candidate)
    ? { gitCommit: candidate.toLowerCase() }
    : { sha256: sha256(candidate) };
  return [{ name: candidate, digest }];
}

/** Between them the parts cover everything. They are small so that a change can be named. */
export function digestsOf(subject: Bundle['subject'], { files, rules, facts, assessment }: Content) {
  const { clauses, relations, findings, ...pack } = rules;
  const names = (items: readonly { name: string }[]) => items.map(({ name }) => name);
  const each = (kind: string, items: readonly { name: string }[]) =>
    items.map((item) => [`${kind} ${item.name}`, item] as const);
  const order = [...[relations, clauses, findings].map(names), facts.tables.map(({ relation }) => relation)];
  const parts: (readonly [string, unknown])[] = [
    ['subject', subject],
    ['files', files],
    ['pack', pack],
    ['order', order],
    ...each('relation', relations),
    ...each('rule', clauses),
    ...each('finding rule', findings),
    ['places', facts.places],
    ...facts.tables.map((table) => [`facts ${table.relation}`, table] as const),
    ['assessment', assessment],
  ];
  return Object.fromEntries(parts.map(([name, part]) => [name, digestOf(part)]));
}

export function checkDigests({ subject, predicate }: Bundle): Discrepancy[] {
  const stored = new Map(Object.entries(predicate.digests));
  const actual = new Map(Object.entries(digestsOf(subject, predicate)));

  const found = [...new Set([...stored.keys(), ...actual.keys()])].flatMap((part): Discrepancy[] => {
    if (stored.get(part) === actual.get(part)) return [];
    const how = !stored.has(part) ? 'was added' : actual.has(part) ? 'does not match its digest' : 'was removed';
    return [{ kind: 'digest', message: `The part "${part}" ${how}.` }];
  });
  if (digestOf(predicate.digests) !== predicate.id) {
    found.push({ kind: 'digest', message: "The bundle's id is not the digest of its digests." });
  }
  return [...predicate.facts.tables.flatMap(changedRows), ...found];
}
