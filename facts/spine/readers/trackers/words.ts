import { refuse } from '../../../../engine/problems';
import type { Source } from '../reader';

/** The same for a word or a name however it is cased, padded or joined. */
export function plainWord(text: string): string {
  return text
    .normalize('NFC')
    .trim()
    .toUpperCase()
    .replace(/['’]/g, '')
    .replace(/[\s_]+/g, '_');
}

export function listItems(text = ''): string[] {
  return text.split(/[\s,;]+/).filter((item) => item !== '');
}

/** What a site's words mean. A lookup gives nothing for a word that is not known. */
export class Words<Meaning> {
  private constructor(private readonly meanings: ReadonlyMap<string, Meaning>) {}

  /** Each group is a meaning and its words, between spaces. */
  static of<Meaning>(...groups: [Meaning, string][]): Words<Meaning> {
    return new Words<Meaning>(new Map()).and(...groups);
  }

  and<More>(...groups: [More, string][]): Words<Meaning | More> {
    return this.with(
      Object.fromEntries(groups.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning]))),
    );
  }

  /** Adds or replaces words, as a source's option does. */
  with<More>(words: Readonly<Record<string, More>> = {}): Words<Meaning | More> {
    const added = Object.entries(words).map(([word, meaning]) => [plainWord(word), meaning] as const);
    return new Words(new Map<string, Meaning | More>([...this.meanings, ...added]));
  }

  get(word: string): Meaning | undefined {
    return this.meanings.get(plainWord(word));
  }
}

type Types<Role extends string> = { readonly types?: Partial<Readonly<Record<Role, string | readonly string[]>>> };

/** What each type of item stands for, by its folded name. A type that the options name leaves its default role. */
export function rolesByType<Role extends string>(
  defaults: Readonly<Record<Role, readonly string[]>>,
  { options: { types }, locate }: Pick<Source<Types<NoInfer<Role>>>, 'options' | 'locate'>,
  fold: (type: string) => string,
): Map<string, Role> {
  const roles = Object.keys(defaults) as Role[];
  const named = new Map<string, Role>();
  for (const role of roles) {
    const given: string | readonly string[] = types?.[role] ?? [];
    for (const type of [given].flat()) {
      const other = named.get(fold(type)) ?? role;
      if (other !== role) {
        const message = `The type ${JSON.stringify(type)} is named for both ${other} and ${role}.`;
        refuse(message, 'Remove one.', locate(['types', role]));
      }
      named.set(fold(type), role);
    }
  }
  const unnamed = roles.filter((role) => types?.[role] === undefined);
  return new Map([...unnamed.flatMap((role) => defaults[role].map((type) => [fold(type), role] as const)), ...named]);
}
