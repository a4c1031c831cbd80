import type { CST, Document, LineCounter } from 'yaml';
import { type Location, refuse } from '../../engine/problems';
import { inMebibytes, LIMITS, refuseNesting } from './limits';
import { repeatedKey } from './parse-json';
import type { ProblemList } from './problem-list';

type At = (offset: number) => Location;

export function yamlLibrary(): typeof import('yaml') {
  return require('yaml');
}

/** The parser is fed piece by piece, so that deep nesting is refused where it starts. */
export function* shallowTokens(text: string, lines: LineCounter, at: At): Generator<CST.Token> {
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
export function checkTree(document: Document, at: At, problems: ProblemList): void {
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
