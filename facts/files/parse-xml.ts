import { SaxesParser } from 'saxes';
import { type Location, refuse } from '../../engine/problems';
import type { InputFile } from './find-files';
import { LIMITS } from './limits';
import { readText } from './read-text';

export interface Element {
  /** In lower case, without a namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  readonly location: Location;
  /** Kept only for the elements that the caller names, since logs are most of a report. */
  text: string;
  /** The root's include those around it. */
  comments?: string[];
}

// eslint-disable-next-line no-control-regex -- these are the characters that XML forbids
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
// eslint-disable-next-line no-control-regex -- a colour code starts with ESC
const COLOUR = /(?:\x1b|&#0*27;|&#x0*1b;)\[[\d;]*m/gi;
const CHARACTER_REFERENCE = /&#(x[\da-f]+|\d+);/gi;

/**
 * Sees each element but the root as it closes, with those still open around it, the root first. What it takes, by
 * returning true, is left out of the tree. Those around it have their attributes and their children so far.
 */
export type Take = (element: Element, around: readonly Element[]) => boolean;

export interface XmlWalk {
  /** As in "This is not a JUnit XML report", which is said with the remedy of a file that has none of the roots. */
  readonly format: string;
  readonly remedy: string;
  /** Names are in lower case, here as in the tree. Those of attributes stay as they are written. */
  readonly roots: readonly string[];
  readonly withText: readonly string[];
  readonly take?: Take;
}

/** Reads a report case by case, and returns what is left of its tree. */
export function walkXml(file: InputFile, { format, remedy, roots, withText, take }: XmlWalk): Element {
  const text = readText(file);
  const mayBeOne = /^\s*</.test(text) && !/^\s*<(?:!doctype\s+)?html/i.test(text);
  const takeOurs: Take = (element, around) => !roots.includes(around[0].name) || (take?.(element, around) ?? false);
  const root = mayBeOne ? parseXml(text, file.name, withText, takeOurs) : undefined;
  if (root && roots.includes(root.name)) return root;
  return refuse(`This is not ${format}.`, remedy, root?.location ?? { file: file.name });
}

/** The tree of an XML file. A DTD is skipped, so an entity that it declares is refused, never expanded. */
export function parseXml(text: string, file: string, withText: readonly string[], take?: Take): Element {
  const parser = new SaxesParser();
  const document: Element = { name: '', attributes: {}, children: [], location: { file }, text: '' };
  const open: Element[] = [];
  let current = document;
  // The declaration must come first, but people's files may start with blank lines.
  const start = text.search(/\S/);
  const linesBefore = text.slice(0, start).split('\n').length - 1;
  const here = (): Location => ({ file, line: parser.line + linesBefore });
  let location = here();
  let ended = false;

  parser.on('opentagstart', () => {
    // Column 0 means that a line break ended the name.
    location = { file, line: parser.line + linesBefore - (parser.column === 0 ? 1 : 0) };
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= LIMITS.nesting) {
      refuse(`Elements are nested more than ${LIMITS.nesting} deep.`, 'Check that it is the right file.', location);
    }
    const element: Element = {
      name: name.slice(name.indexOf(':') + 1).toLowerCase(),
      attributes,
      children: [],
      location,
      text: '',
    };
    if (current === document) element.comments = document.comments?.splice(0);
    open.push((current = element));
  });
  parser.on('closetag', () => {
    const element = current;
    open.pop();
    current = open.at(-1) ?? document;
    if (current === document || !take?.(element, open)) current.children.push(element);
  });
  const addText = (content: string) => {
    if (withText.includes(current.name)) current.text += content;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('comment', (comment) => (current.comments ??= []).push(comment.trim()));
  parser.on('error', ({ message }) => {
    if (ended) refuse('The XML ends early, so the file is cut off.', 'Write or export it again.', here());
    if (message.includes('undefined entity')) {
      refuse('The XML uses an entity, and entities are not expanded.', 'Write its text in its place.', here());
    }
    refuse(`This is not valid XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}.`, 'Write or export it again.', here());
  });

  parser.write(withoutForbidden(text.slice(start)));
  ended = true;
  parser.close();
  const [root] = document.children;
  root.comments = [...(document.comments ?? []), ...(root.comments ?? [])];
  return root;
}

function withoutForbidden(text: string): string {
  return text
    .replace(COLOUR, '')
    .replace(FORBIDDEN, '')
    .replace(CHARACTER_REFERENCE, (reference, digits: string) => (isAllowed(Number(`0${digits}`)) ? reference : ''));
}

function isAllowed(code: number): boolean {
  if (code < 0x20) return code === 0x9 || code === 0xa || code === 0xd;
  return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}

export function childrenOf({ children }: Element, ...names: string[]): Element[] {
  return children.filter(({ name }) => names.includes(name));
}

/** The sum of the counts that an element states. */
export function countOf({ attributes }: Element, ...names: string[]): number {
  return names.reduce((sum, name) => sum + (Number(attributes[name]) || 0), 0);
}
