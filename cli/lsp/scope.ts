import { PRIMITIVE_TYPES } from '../../engine/language/column-types';
import { BUILT_IN, plainName, qualifiedName } from '../../engine/language/names';
import type { Token } from '../../engine/parser/tokenizer';
import type { Linted, RelationOutline } from './jobs';
import type { Source } from './source';

/** The names that a file may use: its own as they stand now, and the others as of the last lint. */
export class Scope {
  readonly relations = new Map<string, RelationOutline>();
  /** Each with its values, if those are fixed. */
  readonly types = new Map<string, readonly string[]>();

  constructor(
    readonly source: Source,
    linted?: Linted,
  ) {
    for (const relation of linted?.relations ?? []) this.relations.set(relation.name, relation);
    for (const relation of source.relations) {
      const hidden = linted?.relations.find(({ name }) => name === relation.name);
      const name = qualifiedName(relation.name);
      if (hidden && !this.relations.has(name)) this.relations.set(name, { ...hidden, name });
      this.relations.set(relation.name, relation);
    }
    for (const name of Object.keys(PRIMITIVE_TYPES)) this.types.set(name, []);
    for (const [name, values] of linted?.types ?? []) this.types.set(name, values);
    for (const { name } of source.types) this.types.set(name, []);
  }

  relation(name: string): RelationOutline | undefined {
    return (
      this.relations.get(name) ?? (name.startsWith(`${BUILT_IN}.`) ? this.relations.get(plainName(name)) : undefined)
    );
  }

  /** The relation that a token names. A variable or a column may be spelt like one. */
  relationAt(index: number): RelationOutline | undefined {
    const { tokens } = this.source;
    if (index < 0) return undefined;
    const directive = directiveBefore(tokens, index);
    const isNamed =
      directive === undefined ? tokens[index + 1].text === '(' || isEvidence(tokens, index) : LISTS.includes(directive);
    return isNamed ? this.relation(tokens[index].text) : undefined;
  }
}

/** The directives that a list of relations follows. */
export const LISTS = ['.decl', '.input', '.output', '.printsize'];

/** The directive whose list of names the token at `index` is in. */
export function directiveBefore(tokens: readonly Token[], index: number): string | undefined {
  let at = index - 1;
  while (tokens[at]?.text === ',' && tokens[at - 1]?.kind === 'name') at -= 2;
  return tokens[at]?.kind === 'directive' ? tokens[at].text : undefined;
}

export function isEvidence(tokens: readonly Token[], index: number): boolean {
  return tokens[index - 1]?.text === '=' && tokens[index - 2]?.text === 'evidence';
}

export function declarationOf({ name, columns }: RelationOutline): string {
  return `${name}(${columns.map((column) => `${column.name}: ${column.type}`).join(', ')})`;
}
