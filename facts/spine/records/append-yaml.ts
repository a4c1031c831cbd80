import { isDeepStrictEqual } from 'node:util';
import { Document, isMap, isScalar, isSeq, parseDocument, visit } from 'yaml';

const STYLE = { lineWidth: 0, flowCollectionPadding: false, blockQuote: false };

/** Adds items to a top-level list. Nothing if the text is laid out so that this would change anything else. */
export function appendYaml(text: string, list: string, items: readonly object[]): string | undefined {
  const before = parseAsTyped(text).toJS();
  const wanted = { ...before, [list]: [...(before[list] ?? []), ...items] };
  for (const attempt of [spliced, reprinted]) {
    const result = attempt(text, list, items);
    if (result !== undefined && readsAs(result, wanted)) return result;
  }
  return undefined;
}

/** An id such as 007 is kept as text, since the library would print it as 7. */
function parseAsTyped(text: string): Document.Parsed {
  const document = parseDocument(text, { merge: true, schema: 'core' });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return document;
}

function readsAs(text: string, wanted: unknown): boolean {
  const document = parseAsTyped(text);
  return document.errors.length === 0 && isDeepStrictEqual(document.toJS(), wanted);
}

/** Inserts lines and leaves every other as it is, so that a diff shows only the record. */
function spliced(text: string, list: string, items: readonly object[]): string | undefined {
  const root = parseAsTyped(text).contents;
  if (!isMap(root) || root.flow) return undefined;
  const pair = root.items.find(({ key }) => isScalar(key) && key.value === list);
  if (!pair) return `${text}\n${list}:\n${linesOf(items, 2)}`;

  const { key, value } = pair;
  const insert = (end: number, indent: number) => {
    const next = text.indexOf('\n', end - 1) + 1;
    return text.slice(0, next) + linesOf(items, indent) + text.slice(next);
  };
  if (isScalar(value)) return insert(key.range[1], 2);
  if (!isSeq(value) || value.flow) return undefined;
  const [start, end] = value.range;
  return insert(end, start - text.lastIndexOf('\n', start) - 1);
}

/** For a list in brackets. Comments stay, though spacing may change. */
function reprinted(text: string, list: string, items: readonly object[]): string {
  const document: Document = parseAsTyped(text);
  const old = document.get(list, true);
  const sequence = isSeq(old) ? old : document.createNode<unknown[]>([]);
  sequence.flow = false;
  for (const item of items) sequence.add(documentOf(item).contents);
  document.set(list, sequence);
  return document.toString(STYLE);
}

function linesOf(items: readonly object[], indent: number): string {
  const lines = items.map((item) => documentOf([item]).toString(STYLE)).join('');
  return lines.replace(/(?<=^|\n)(?=[^\n])/g, ' '.repeat(indent));
}

/** Short lists of ids stand on one line. */
function documentOf(value: object): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, node) {
      node.flow = node.items.every(isScalar) && node.items.join().length <= 80;
    },
  });
  return document;
}
