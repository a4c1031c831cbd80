import type { CST, Document, LineCounter } from 'yaml';
import { type Location, refuse } from '../../engine/problems';
import { type DataFile, isRecord, type Path, pointerTo, valueAt } from './data-file';
import { inMebibytes, LIMITS, refuseNesting } from './limits';
import { repeatedKey } from './parse-json';
import { ProblemList } from './problem-list';
import { foldName } from './words';

export function parseYaml(text: string, file: string): DataFile {
  if (text.length > LIMITS.yamlBytes) {
    refuse(`The YAML is larger than ${inMebibytes(LIMITS.yamlBytes)}.`, 'Write it as JSON, or split it.', { file });
  }
  const lineCounter = new (yamlLibrary().LineCounter)();
  const at = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const composer = new (yamlLibrary().Composer)({ merge: true, stringKeys: true, uniqueKeys: false, schema: 'core' });
  const [document, second] = composer.compose(shallowTokens(text, lineCounter, at), true, text.length);
  if (second) refuse('The file holds several YAML documents.', 'Put each in a file of its own.', at(second.range[0]));
  refuseFaults(document, at);

  let typed: unknown;
  return {
    data: withinLimits(file, () => toData(document)),
    locate: (path) => ({ ...at(offsetOf(document, path)), pointer: pointerTo(path) }),
    typedAt: (path) => {
      typed ??= toData(asTyped(document));
      const value = path.reduce(childOf, typed);
      return typeof value === 'string' ? value : undefined;
    },
  };
}

function refuseFaults(document: Document, at: (offset: number) => Location): void {
  const problems = new ProblemList();
  for (const { code, message, pos } of document.errors) {
    const remedy =
      code === 'TAB_AS_INDENT' ? 'Indent with spaces.' : 'Check the indentation, quotes and brackets here.';
    problems.add(() => ({
      message: `This is not valid YAML: ${message.split(';')[0]}.`,
      remedy,
      location: at(pos[0]),
    }));
  }
  checkTree(document, at, problems);
  problems.throwIfAny();
}

/** A path has keys as the schema spells them, which the file may not. */
function childOf(owner: unknown, key: string | number): unknown {
  const child = valueAt(owner, [key]);
  if (child !== undefined || !isRecord(owner)) return child;
  return Object.entries(owner).find(([written]) => foldName(written) === foldName(String(key)))?.[1];
}

/** The library throws on an unknown alias, and on a merge of what is not a map. */
function withinLimits<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const remedy = 'Check its aliases, and quote any text that starts with *.';
    return refuse(`The YAML can't be expanded: ${(error as Error).message}.`, remedy, { file });
  }
}

function toData(document: Document): unknown {
  // checkTree has weighed the aliases.
  return document.toJS({ maxAliasCount: -1 });
}

function asTyped(document: Document): Document {
  yamlLibrary().visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' || typeof node.value === 'boolean') node.value = node.source;
    },
  });
  return document;
}

/** Where the path is written, or else the nearest thing around it. An entry of a map stands at its key. */
function offsetOf(document: Document, path: Path): number {
  const { isMap, isNode, isScalar, isSeq } = yamlLibrary();
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find((item) => isScalar(item.key) && item.key.value === key) ??
      pairs.find((item) => foldName(String(item.key)) === foldName(String(key)));
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

type At = (offset: number) => Location;

function yamlLibrary(): typeof import('yaml') {
  return require('yaml');
}

/** The parser is fed piece by piece, so that deep nesting is refused where it starts. */
function* shallowTokens(text: string, lines: LineCounter, at: At): Generator<CST.Token> {
  const { Lexer, Parser } = yamlLibrary();
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.dataNesting + 2) refuseNesting(at(parser.offset));
  }
  yield* parser.end();
}

/**
 * Weighs what aliases stand for without expanding them, and finds repeated keys. The library counts aliases but not
 * their size, and compares each key with all before it.
 */
function checkTree(document: Document, at: At, problems: ProblemList): void {
  const { isAlias, isCollection, isNode, isPair, isScalar } = yamlLibrary();
  const anchors = new Map<string, { size: number }>();
  let added = 0;
  let uses = 0;

  const weighAlias = (name: string, offset: number) => {
    const size = anchors.get(name)?.size ?? 0;
    added += size;
    if (added <= LIMITS.yamlAliasBytes && ++uses <= LIMITS.yamlAliases) return size;
    const limit = `${LIMITS.yamlAliases} aliases, or they stand for more than ${inMebibytes(LIMITS.yamlAliasBytes)}`;
    return refuse(`The YAML can't be expanded: it has more than ${limit}.`, 'Use fewer aliases.', at(offset));
  };

  const weigh = (node: unknown): number => {
    if (isPair(node)) return weigh(node.key) + weigh(node.value);
    if (!isNode(node)) return 0;
    if (isAlias(node)) return weighAlias(node.source, node.range?.[0] ?? 0);
    // An alias inside its own anchor is endless.
    const weight = { size: Infinity };
    if (node.anchor) anchors.set(node.anchor, weight);
    const items: unknown[] = isCollection(node) ? node.items : [];
    const keys = new Set<unknown>();
    for (const key of items.map((item) => isPair(item) && item.key).filter(isScalar)) {
      if (keys.has(key.value)) problems.add(() => repeatedKey(String(key.value), at(key.range?.[0] ?? 0)));
      keys.add(key.value);
    }
    const own = 4 + (isScalar(node) ? (node.source?.length ?? 0) : 0);
    weight.size = items.reduce<number>((sum, item) => sum + weigh(item), own);
    return weight.size;
  };
  weigh(document.contents);
}
