import { CompletionItemKind as Kind, type CompletionItem, type Position } from 'vscode-languageserver/node';
import { FUNCTORS, TEXT_TESTS } from '../../engine/language/functors';
import { AGGREGATES } from '../../engine/parser/formula-parser';
import { DIRECTIVES, type Token } from '../../engine/parser/tokenizer';
import type { RelationOutline } from './jobs';
import { declarationOf, directiveBefore, isEvidence, LISTS, type Scope } from './scope';

const functionsOf = (names: Iterable<string>): CompletionItem[] =>
  [...new Set(names)].map((label) => ({ label, kind: Kind.Function }));

/** What may stand in a term. */
const TERMS = functionsOf([...AGGREGATES, ...Object.keys(FUNCTORS).filter((name) => /^\w/.test(name))]);

/** Goes by tokens alone, since a statement that is being typed does not parse. */
export function complete(scope: Scope, position: Position): CompletionItem[] {
  const { source } = scope;
  const typed = source.typedAt(position);
  if (!typed) return [];
  const { before, word } = typed;
  const lead = source.lines[position.line]?.slice(0, word.column - 1) ?? '';
  const isDirective = /^\s*\.$/.test(lead);
  const isText = /^["']/.test(word.text);
  if (word.kind !== 'name' && !isText) return [];
  // A full stop that ends a rule starts no word.
  if (lead.endsWith('.') && !isDirective && word.text === '') return [];

  const items = isDirective
    ? DIRECTIVES.map((label) => ({ label, kind: Kind.Keyword }))
    : choices(scope, before, word, isText);
  const start = word.column - Number(isDirective) + Number(isText);
  const range = source.range(word.line, start, word.column + word.text.length - start);
  return items.map((item: CompletionItem) => ({ ...item, textEdit: { range, newText: item.label } }));
}

function choices(scope: Scope, before: readonly Token[], word: Token, isText: boolean): CompletionItem[] {
  const previous = before.at(-1)?.text;
  const open = openBracket(before, word);
  const owner = open > 0 && before[open].text === '(' ? before[open - 1] : undefined;
  const directive = directiveBefore(before, owner ? open - 1 : before.length);
  const relation = owner && !directive && !isEvidence(before, open - 1) ? scope.relation(owner.text) : undefined;
  if (relation) return inAtom(scope, relation, before.slice(open + 1), isText);
  if (isText) return [];
  if (isEvidence(before, before.length)) return relationsOf(scope);
  if (owner?.text === 'as' && previous === ',') return typesOf(scope);
  if (owner && directive) return directive === '.decl' && previous === ':' ? typesOf(scope) : [];
  if (directive) return directive !== '.decl' && LISTS.includes(directive) ? relationsOf(scope) : [];
  const statement = before.findLast(({ kind, text }) => kind === 'directive' || text === '.' || text === ':-');
  if (statement?.text === '.type' && ['<:', '=', '|'].includes(previous ?? '')) return typesOf(scope);
  const tests = functionsOf([...TEXT_TESTS.keys()].filter((name) => !scope.relation(name)));
  return statement?.text === ':-' ? [...relationsOf(scope), ...tests, ...TERMS] : relationsOf(scope);
}

/** The index of the innermost bracket that is open, or -1. A line that is not indented leaves an unfinished one. */
function openBracket(before: readonly Token[], word: Token): number {
  if (word.column === 1 && !['(', ',', ':'].includes(before.at(-1)?.text ?? '')) return -1;
  for (let at = before.length - 1, depth = 0; at >= 0; at -= 1) {
    const { kind, text } = before[at];
    if (kind === 'directive' || text === '.' || text === ':-') break;
    if (text === ')' || text === '}') depth += 1;
    if ((text === '(' || text === '{') && --depth < 0) return at;
  }
  return -1;
}

function inAtom(
  scope: Scope,
  { columns }: RelationOutline,
  inside: readonly Token[],
  isText: boolean,
): CompletionItem[] {
  const given: Token[][] = [[]];
  let depth = 0;
  for (const token of inside) {
    depth += Number(['(', '{'].includes(token.text)) - Number([')', '}'].includes(token.text));
    if (token.text === ',' && depth === 0) given.push([]);
    else given[given.length - 1].push(token);
  }
  const filled = given.map(([first, second], at) =>
    second?.text === ':' ? columns.find(({ name }) => name === first.text) : columns[at],
  );
  if (isText)
    return (scope.types.get(filled.at(-1)?.type ?? '') ?? []).map((label) => ({ label, kind: Kind.EnumMember }));
  if (given[given.length - 1].length > 0) return TERMS;
  const free = columns.filter((column) => !filled.slice(0, -1).includes(column));
  const named = free.map(({ name, type }, at) => ({
    label: `${name}:`,
    kind: Kind.Field,
    detail: type,
    sortText: String(at).padStart(4, '0'),
  }));
  return [...named, ...TERMS];
}

function relationsOf({ relations }: Scope): CompletionItem[] {
  return [...relations.values()].map((relation) => ({
    label: relation.name,
    kind: Kind.Struct,
    detail: declarationOf(relation),
    documentation: relation.sentence,
  }));
}

function typesOf({ types }: Scope): CompletionItem[] {
  return [...types.keys()].map((label) => ({ label, kind: Kind.TypeParameter }));
}
