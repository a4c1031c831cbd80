import { type Bug, type Comment, listItems } from './bug';

/** A commit that is said to fix a bug. */
export interface Claim {
  readonly sha: string;
  /** When that was said, where the export tells. */
  readonly time?: number;
}

const URL = /https?:\/\/[^\s<>"')\]]+/gi;
/** As GitHub, GitLab, Gitea, Bitbucket, Mercurial, Gitiles, cgit and gitweb write it. */
const COMMIT =
  /(?:\/(?:commits?|rev|changeset|\+)\/|\/commit\/?\?(?:\S*[&;])?id=|\ba=commit(?:diff)?[;&]h=)([0-9a-f]{7,64})\b/i;
const BLAME = /\b(?:regress(?:ed|ion|or)|introduced|caused|bisect\w*|culprit|broken? (?:by|in|since)|first bad)\b/i;
const BACKOUT = /\b(?:back(?:ed|ing)?[ -]?out|revert(?:ed|s|ing)?)\b/i;
const RELAND = /\b(?:re-?land(?:ed|s|ing)?|reappl(?:y|ied))\b/i;

export function linkedCommit(url: string): string | undefined {
  return COMMIT.exec(url)?.[1].toLowerCase();
}

/** The commits that a bug links to, leaving out the description, quotations, and lines that blame a commit. */
export function commitLinks(bug: Bug, wanted: RegExp | undefined): Claim[] {
  const claimsIn = (text: string, time: number | undefined): Claim[] =>
    (text.match(URL) ?? []).flatMap((url) => {
      const sha = linkedCommit(url);
      return sha !== undefined && (wanted?.test(url) ?? true) ? [{ sha, time }] : [];
    });
  const addedAt = (url: string) =>
    bug.history.findLast(({ field, added }) => field === 'see_also' && added.includes(url))?.time;
  const telling = (comment: Comment) => ownLines(comment).filter((line, at, lines) => !blames(line, lines[at - 1]));
  return [
    ...listItems(bug.fields.see_also).flatMap((url) => claimsIn(url, addedAt(url))),
    ...bug.comments.flatMap((comment) => claimsIn(telling(comment).join('\n'), comment.time)),
  ];
}

/** When a comment last named a commit and spoke of backing it out. */
export function lastBackout({ comments }: Bug): number | undefined {
  return comments.findLast((comment) => {
    const text = ownLines(comment).join('\n');
    return BACKOUT.test(text) && !RELAND.test(text) && /\b[0-9a-f]{7,64}\b/i.test(text);
  })?.time;
}

function ownLines({ text, isDescription }: Comment): string[] {
  return isDescription ? [] : text.split('\n').filter((line) => line.trim() !== '' && !line.startsWith('>'));
}

/** A link often stands alone, under the words that bring it in. */
function blames(line: string, previous = ''): boolean {
  const words = /^\s*https?:\S+\s*$/.test(line) ? previous : line;
  return BLAME.test(words) && !/\bfix(?:e[ds])?\b/i.test(words);
}
