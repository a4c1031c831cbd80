import { refuse } from '../../../../engine/problems';
import type { GithubIssuesOptions } from '../../../../schemas/types';
import { fixesIn, issuesIn, subjectOf } from '../../../git/messages';
import { listSome } from '../../../lists';
import type { Source } from '../reader';
import type { Reference } from './records';

const ADDRESS = /https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/issues\/(\d+)/g;
const QUALIFIED = /(?<![\w.-])([\w.-]+\/[\w.-]+)#(\d+)/g;
/** As GitHub writes the subject of a merge and of a squash. */
const MERGED = /^Merge pull request #(\d+) |\(#(\d+)\)$/;

/** Ids are spelled as in a commit's message: `#12` in the code's own repository, and `owner/name#12` in another. */
export class IssueNames {
  /** Each repository's name as the export spells it, by its lower case. */
  private readonly spellings: ReadonlyMap<string, string>;
  private readonly home?: string;

  constructor(issues: readonly Reference[], { options, locate }: Source<GithubIssuesOptions>) {
    const repositories = issues.flatMap(({ repository }) => repository ?? []);
    this.spellings = new Map(repositories.map((name) => [name.toLowerCase(), name]));
    if (this.spellings.size > 1 && !options.repository) {
      const message = `The issues are of several repositories: ${listSome(this.spellings.values())}.`;
      refuse(message, 'Give the source the "repository" that holds the code, as owner/name.', locate([]));
    }
    this.home = (options.repository ?? repositories.at(0))?.toLowerCase();
  }

  idOf({ repository, number }: Reference): string {
    const name = repository?.toLowerCase() ?? this.home;
    return name === this.home ? `#${number}` : `${this.spellings.get(name ?? '') ?? name}#${number}`;
  }

  /** What a text in that repository says it closes. */
  closedIn(text: string, own?: string): string[] {
    return fixesIn(text.replace(ADDRESS, '$1#$2')).flatMap((issue) => {
      const [, repository, number] = /^(?:(.*)#|GH-)(\d+)$/.exec(issue) ?? [];
      return number ? this.idOf({ repository: repository || own, number: Number(number) }) : [];
    });
  }

  /** The issues that a commit closes, and the pull request that it merged. */
  claimedIn(message: string): string[] {
    const subject = subjectOf(message);
    const [, merged, squashed] = MERGED.exec(subject) ?? [];
    const pull = merged ?? squashed;
    return [...this.closedIn(message), ...(pull ? [pullName(`#${pull}`)] : [])];
  }

  annotated(annotation: string): string[] {
    const text = annotation.trim().replace(ADDRESS, '$1#$2');
    const qualified = Array.from(text.matchAll(QUALIFIED), ([, repository, number]) =>
      this.idOf({ repository, number: Number(number) }),
    );
    // Another tracker's address, or its key such as BUG-12, names no issue here.
    const rest = text.replace(QUALIFIED, '').replace(/https?:\S+|\b(?!GH-|ISSUE-)[A-Z]+-\d+/g, '');
    return [...qualified, ...issuesIn(rest)];
  }
}

export function pullName(id: string): string {
  return `pull ${id}`;
}
