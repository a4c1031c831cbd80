import { stripVTControlCharacters } from 'node:util';
import { refuse } from '../../engine/problems';

const LONGEST_LINE = 4000;
const BULLET = /^(?:[-*+•–—]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/;
const KEYED = /^[`"']?([A-Za-z][A-Za-z _/-]{0,40})[`"']?\s?[:：](?!\/\/)\s*(.*)$/s;

/** A line without its Markdown. */
export interface TypedLine {
  readonly line: number;
  readonly indent: number;
  /** Where the text starts, after any bullet. */
  readonly column: number;
  readonly mark: 'bullet' | 'heading' | 'fence' | 'none';
  readonly text: string;
  /** In lower case with underscores, or empty. */
  readonly key: string;
  readonly isUpperCase: boolean;
  readonly value: string;
}

/** Leaves out blank lines and rulers. */
export function typedLines(text: string, file: string): TypedLine[] {
  return stripVTControlCharacters(text)
    .split(/\r\n|\r|\n/)
    .map((raw, at) => {
      if (raw.length <= LONGEST_LINE) return typedLine(raw, at + 1);
      return refuse(`The line is longer than ${LONGEST_LINE} characters.`, 'Cite a log; do not paste it.', {
        file,
        line: at + 1,
      });
    })
    .filter((each) => !/^[-=_*\s]*$/.test(each.text));
}

function typedLine(raw: string, line: number): TypedLine {
  const spaced = raw.replace(/^(?: {0,3}> ?)+/, '').replaceAll('\t', '    ');
  const body = spaced.trim();
  const indent = spaced.length - spaced.trimStart().length;
  const [hashes = ''] = /^#{1,6}\s+/.exec(body) ?? [];
  const [bullet = ''] = BULLET.exec(body) ?? [];
  const text = body
    .slice(hashes.length + bullet.length)
    .replace(/^__([^:]{1,40}:?)__/, '$1')
    .replaceAll('**', '')
    .replaceAll('\\_', '_');
  const isBare = hashes !== '' || /^[A-Z][A-Z_ ]+$/.test(text) || /^\*\*[\w ]+\*\*$/.test(body);
  const [, name = isBare ? text : '', value = ''] = KEYED.exec(text) ?? [];
  const key = name
    .trim()
    .toLowerCase()
    .replace(/[\s/-]+/g, '_');
  return {
    line,
    indent,
    column: indent + bullet.length,
    mark: markOf(body, hashes, bullet),
    text,
    key,
    isUpperCase: name === name.toUpperCase(),
    value,
  };
}

function markOf(body: string, hashes: string, bullet: string): TypedLine['mark'] {
  if (/^(?:`{3,}|~~~)[^`]*$/.test(body)) return 'fence';
  if (hashes) return 'heading';
  return bullet ? 'bullet' : 'none';
}

/** Without what is struck through, and the arrow to its correction. */
export function asCorrected(text: string): string {
  return text.replace(/~~[^~]*~~\s*(?:→|->)?/g, '');
}

export function unquoted(text: string): string {
  const trimmed = text.trim();
  const [, ...inner] = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’|`([^`]*)`)$/.exec(trimmed) ?? [];
  return (inner.find((each) => each !== undefined) ?? trimmed).trim();
}
