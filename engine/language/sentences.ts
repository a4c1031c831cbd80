import { displayValue, printFact } from './printer';
import type { Pattern } from './syntax';

const HOLE = /\{(\w+)\}/;
const OPTIONAL_PART = /\[([^[\]]*\{\w+\}[^[\]]*)\]/;

/** Parts that are always said and optional ones, in turn. Each part is text and the names of holes, in turn. */
type Template = readonly (readonly string[])[];

const templates = new Map<string, Template>();

function parsed(template: string): Template {
  let parts = templates.get(template);
  if (!parts) templates.set(template, (parts = template.split(OPTIONAL_PART).map((part) => part.split(HOLE))));
  return parts;
}

export function holesOf(template: string): string[] {
  return template.split(HOLE).filter((_piece, at) => at % 2 === 1);
}

/** Braces in a value stay text. An unknown value reads "any test", and an optional part needs all of its values. */
export function fillSentence(template: string, { relation, values }: Pattern): string {
  const textOf = (hole: string): string | undefined => {
    const at = relation.columns.findIndex((column) => column.name === hole);
    const value = values[at];
    return value === undefined ? undefined : String(displayValue(value, relation.columns[at].type.base));
  };
  const fill = (pieces: readonly string[], isOptional: boolean): string => {
    let text = pieces[0];
    for (let at = 1; at < pieces.length; at += 2) {
      const value = textOf(pieces[at]);
      if (isOptional && !value) return '';
      text += (value ?? `any ${pieces[at].replaceAll('_', ' ')}`) + pieces[at + 1];
    }
    return text;
  };
  return parsed(template)
    .map((pieces, at) => fill(pieces, at % 2 === 1))
    .join('');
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
