import { displayValue, printFact } from './printer';
import type { Pattern } from './syntax';

const HOLE = /\{(\w+)\}/g;
const OPTIONAL_PART_OR_HOLE = /\[([^[\]]*\{\w+\}[^[\]]*)\]|\{(\w+)\}/g;

export function holesOf(template: string): string[] {
  return [...template.matchAll(HOLE)].map((match) => match[1]);
}

/** Fills a template in one pass, so that braces in a value stay text. An unknown value reads "any test". */
export function fillSentence(template: string, { relation, values }: Pattern): string {
  const textOf = (hole: string): string | undefined => {
    const at = relation.columns.findIndex((column) => column.name === hole);
    const value = values[at];
    return value === undefined ? undefined : String(displayValue(value, relation.columns[at].type.base));
  };
  return template.replace(OPTIONAL_PART_OR_HOLE, (_match, part: string | undefined, hole: string) => {
    if (part === undefined) return textOf(hole) ?? `any ${hole.replaceAll('_', ' ')}`;
    return holesOf(part).every(textOf) ? part.replace(HOLE, (_hole, name: string) => textOf(name) ?? '') : '';
  });
}

export function sayFact(fact: Pattern): string {
  const { sentence } = fact.relation;
  return sentence === undefined ? printFact(fact) : fillSentence(sentence, fact);
}

export function sayAbsence(pattern: Pattern): string {
  const { absent, sentence } = pattern.relation;
  if (absent !== undefined) return fillSentence(absent, pattern);
  return sentence === undefined ? `no ${printFact(pattern)}` : `nothing shows that ${sayFact(pattern)}`;
}
