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
