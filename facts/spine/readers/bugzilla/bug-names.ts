import { patternOption } from '../trackers/tracked-bug';
import { listItems } from '../trackers/words';
import { type Bug, bugNumber } from './bug';
import type { BugzillaSource } from './options';

const ID_LIKE_ALIAS = /[A-Za-z]+-\d+/;
const BUG_URL = /^https?:\/\/(?:bugzil\.la\/|\S*?\/(?:show_bug\.cgi\?(?:\S*?&)?id=|rest\/bug\/))([\w.-]+)/i;
const NUMBERED = /^(?:bug|bugzilla|bz|rhbz)[\s:#-]*(\d+)$/i;
const REFERENCE = /https?:\/\/[^\s<>"')\]]+|\b(?:bug|bugzilla|bz|rhbz)[ :#]{1,3}\d+\b|\w+(?:-\w+)*/gi;

/** The id of each bug, and the bug that a test or a commit message means by a name. */
export class BugNames {
  private readonly ids = new Map<string, string>();
  private readonly numbersById = new Map<string, string>();
  private readonly numbersByAlias = new Map<string, string>();
  private readonly site?: string;

  constructor(bugs: readonly Bug[], source: BugzillaSource) {
    const { url, id_prefix = 'BUG-' } = source.options;
    const idLike = new RegExp(`^(?:${(patternOption(source, 'alias_ids') ?? ID_LIKE_ALIAS).source})$`);
    this.site = url?.replace(/\/*$/, '/');
    for (const { number, fields, location } of bugs) {
      const aliases = listItems(fields.alias).sort();
      const id = aliases.find((alias) => idLike.test(alias)) ?? id_prefix + number;
      const other = this.numbersById.get(id.toUpperCase());
      if (other !== undefined) {
        const remedy = 'Set "id_prefix" or "alias_ids" so that they differ.';
        source.problems.add(() => ({
          message: `Bugs ${other} and ${number} both have the id ${id}.`,
          remedy,
          location,
        }));
      }
      this.ids.set(number, id);
      this.numbersById.set(id.toUpperCase(), number);
      for (const alias of aliases) this.numbersByAlias.set(alias.toUpperCase(), number);
    }
  }

  idOf(number: string): string {
    return this.ids.get(number) ?? number;
  }

  /** The ids of those that are in the export. */
  idsOf(numbers: readonly (string | undefined)[]): string[] {
    return numbers.flatMap((number) => this.ids.get(number ?? '') ?? []);
  }

  urlOf(number: string): string | undefined {
    return this.site && `${this.site}show_bug.cgi?id=${number}`;
  }

  /** The bugs that an annotation means, which may be a bare number or any alias. */
  annotated(issue: string): string[] {
    const number = this.named(issue.trim()) ?? bugNumber(issue);
    return number === undefined ? this.within(issue) : [number];
  }

  /** In running text, a bare number or an alias that is a plain word could mean anything. */
  within(text: string): string[] {
    const references = (text.match(REFERENCE) ?? []).filter((word) => /\d/.test(word) && /\D/.test(word));
    return references.flatMap((reference) => this.referredTo(reference) ?? []);
  }

  private referredTo(reference: string): string | undefined {
    const linked = BUG_URL.exec(reference)?.[1].replace(/\.$/, '');
    if (linked === undefined) return this.named(reference) ?? bugNumber(NUMBERED.exec(reference)?.[1]);
    if (this.site && !withoutScheme(reference).startsWith(withoutScheme(this.site))) return undefined;
    return bugNumber(linked) ?? this.named(linked);
  }

  private named(name: string): string | undefined {
    return this.numbersById.get(name.toUpperCase()) ?? this.numbersByAlias.get(name.toUpperCase());
  }
}

function withoutScheme(url: string): string {
  return url.toLowerCase().replace(/^https?:/, '');
}
