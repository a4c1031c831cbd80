import { printFact } from '../../../engine/language/printer';
import type { Program, Value } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import { FactSet } from '../../../engine/storage/fact-set';
import type { LoadedFacts } from '../../../facts/loaded-facts';
import type { Origin } from '../../../facts/origin';
import type { Discrepancy, Place, SealedFacts, SealedOrigin, SealedRow, SealedTable } from './bundle';
import { relationNamed } from './sealed-rules';

const CHECKSUM_DIGITS = 6;

export const originIn = (row: SealedRow) => row[row.length - 1] as SealedOrigin;
const valuesIn = (row: SealedRow) => row.slice(0, -1) as Value[];

/** The facts of every relation that the program declares. No rule can read any other. */
export function sealFacts({ facts, originOf }: LoadedFacts, program: Program): SealedFacts {
  const places: Place[] = [];
  const numbers = new Map<string, number>();

  function sealOrigin({ system, object, file, line = 0, pointer, url }: Origin): SealedOrigin {
    const cut = (pointer?.lastIndexOf('/') ?? -1) + 1;
    const place = { system, object, file, pointer: pointer?.slice(0, cut), url };
    const key = JSON.stringify(place);
    const number = numbers.get(key) ?? places.push(place) - 1;
    numbers.set(key, number);
    return pointer === undefined ? [number, line] : [number, line, pointer.slice(cut)];
  }

  const names = facts.relationNames().filter((name) => program.relations.has(name) && facts.size(name) > 0);
  const tables = names.map((relation) => {
    const rows = Array.from(facts.entries(relation), ({ values, origin }): SealedRow => [
      ...values,
      sealOrigin(originOf(origin)),
    ]);
    return { relation, rows, checksums: rows.map(checksumOf).join('') };
  });
  return { places, tables };
}

export function openFacts({ places, tables }: SealedFacts, program: Program): LoadedFacts {
  const facts = new FactSet();
  const origins: SealedOrigin[] = [];
  for (const { relation: name, rows } of tables) {
    const relation = relationNamed(program, name);
    const write = facts.writer(relation);
    for (const row of rows) {
      const [values, origin] = [valuesIn(row), originIn(row)];
      write(values, origins.push(origin) - 1);
      if (!Array.isArray(origin) || !Number.isInteger(origin[0]) || !places[origin[0]]) {
        refuse(`${printFact({ relation, values })} has no origin.`, '');
      }
    }
  }
  const originOf = (number: number): Origin => {
    const [place, line, lastSegment] = origins[number];
    const { pointer = '', ...shared } = places[place];
    return {
      ...shared,
      ...(line > 0 && { line }),
      ...(lastSegment !== undefined && { pointer: pointer + lastSegment }),
    };
  };
  return { root: '', facts, originOf, files: [], ruleFiles: [] };
}

export function changedRows({ relation, rows, checksums }: SealedTable): Discrepancy[] {
  const actual = rows.map(checksumOf);
  if (actual.join('') === checksums) return [];
  const unmatched = new Map<string, number>();
  for (let at = 0; at < checksums.length; at += CHECKSUM_DIGITS) {
    const checksum = checksums.slice(at, at + CHECKSUM_DIGITS);
    unmatched.set(checksum, (unmatched.get(checksum) ?? 0) + 1);
  }
  const messages = rows.flatMap((row, at) => {
    const left = unmatched.get(actual[at]) ?? 0;
    unmatched.set(actual[at], left - 1);
    const values = valuesIn(row).map((value) => JSON.stringify(value));
    return left > 0 ? [] : [`The fact ${relation}(${values.join(', ')}) or its origin was changed or added.`];
  });
  const sealed = Math.ceil(checksums.length / CHECKSUM_DIGITS);
  if (sealed > rows.length) messages.push(`Of ${sealed} sealed facts of ${relation}, ${rows.length} are left.`);
  return messages.map((message) => ({ kind: 'fact', message }));
}

/** The high 24 bits of 32-bit FNV-1a, over the code units of the row's JSON. */
function checksumOf(row: SealedRow): string {
  const text = JSON.stringify(row);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 8).toString(16).padStart(CHECKSUM_DIGITS, '0');
}
