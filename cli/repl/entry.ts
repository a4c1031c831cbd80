import { tokenize, type Token } from '../../engine/parser/tokenizer';

const OPEN_ENDS = new Set([',', ';', ':-', ':', '=', '!=', '<', '<=', '>', '>=', '+', '-', '*']);

function tokensOf(text: string): Token[] {
  return tokenize(text.split('\n')).slice(0, -1);
}

export function isBlank(text: string): boolean {
  return tokensOf(text).length === 0;
}

/** Declarations, rules, and facts, which are told from queries by a full stop and no variable. */
export function isDefinition(text: string): boolean {
  const tokens = tokensOf(text);
  if (tokens.some(({ kind, text }) => kind === 'directive' || text === ':-')) return true;
  const isQuestion = ({ kind, text }: Token, at: number) =>
    kind === 'name'
      ? text === 'not' || !['(', ':'].includes(tokens[at + 1]?.text)
      : text === '!' || (text === ',' && tokens[at - 1]?.text === ')');
  return tokens[0]?.kind === 'name' && tokens.at(-1)?.text === '.' && !tokens.some(isQuestion);
}

/** Whether more lines must follow. A `///` sentence and a `.type` wait for the `.decl` that they serve. */
export function isUnfinished(text: string): boolean {
  const tokens = tokensOf(text);
  if (tokens.some(({ kind }) => kind === 'invalid')) return false;
  if (/^\s*\/\/\/.*$/.test(text.slice(text.lastIndexOf('\n') + 1))) return true;
  const texts = tokens.map((token) => token.text);
  const count = (...marks: string[]) => texts.filter((each) => marks.includes(each)).length;
  const last = texts.at(-1) ?? '';
  if (last === '.') return false;
  return (
    OPEN_ENDS.has(last) ||
    count('(', '{') > count(')', '}') ||
    texts.lastIndexOf(':-') > texts.lastIndexOf('.') ||
    texts.lastIndexOf('.type') > texts.lastIndexOf('.decl')
  );
}
