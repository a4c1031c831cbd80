import { findFiles } from '../../../files/find-files';
import { type Commit, resolveRef, storedCommits } from '../../../git/stored-commits';
import { append } from '../../../lists';
import { isHash } from '../../commit-names';
import { fixPart, statedRevert } from '../../relations';
import { CommitGraph } from './commit-graph';
import { settleFix } from './settle-fix';
import {
  type Claim,
  type Comment,
  type Note,
  patternOption,
  type TrackedBug,
  type Tracker,
  type TrackerSource,
} from './tracked-bug';
import { listItems } from './words';

interface History {
  readonly graph: CommitGraph;
  readonly namedIn: ReadonlyMap<string, Claim[]>;
}

const URL = /https?:\/\/[^\s<>"')\]]+/gi;
/** As GitHub, GitLab, Gitea, Bitbucket, Mercurial, Gitiles, cgit and gitweb write it. */
const COMMIT =
  /(?:\/(?:commits?|rev|changeset|\+)\/|\/commit\/?\?(?:\S*[&;])?id=|\ba=commit(?:diff)?[;&]h=)([0-9a-f]{7,64})\b/i;
const BLAME = /\b(?:regress(?:ed|ion|or)|introduced|caused|bisect\w*|culprit|broken? (?:by|in|since)|first bad)\b/i;
const BACKOUT = /\b(?:back(?:ed|ing)?[ -]?out|revert(?:ed|s|ing)?)\b/i;
const RELAND = /\b(?:re-?land(?:ed|s|ing)?|reappl(?:y|ied))\b/i;

const CLAIMING_LINE = /^\s*(?:bug|bugzilla|bz|rhbz)(?:-url|-id)?\s*:|\b(?:fix(?:e[ds])?|resolve[ds]?|close[ds]?)\b/i;
const ASIDE =
  /\b(?:see(?: also)?|refs?|related(?: to)?|(?:caused|introduced|regressed|broken) (?:by|in)|regression (?:from|of))[: ]+(?:(?:bug|bz) )?\S+/gi;

/** Finds the commit that fixed a bug. History is read at the first need, since many exports have no fixed bug. */
export class FixFinder {
  private readonly wantedLinks?: RegExp;
  private history?: History;

  constructor(
    private readonly source: TrackerSource,
    private readonly tracker: Tracker,
  ) {
    this.wantedLinks = patternOption(source, 'commit_links');
  }

  /** Everything that some commit claims to fix. */
  claimed(): string[] {
    return [...(this.history ??= this.readHistory()).namedIn.keys()];
  }

  find(bug: TrackedBug, note: Note): string | undefined {
    const history = (this.history ??= this.readHistory());
    const { graph } = history;
    const { reopenedAt } = bug.state ?? {};
    const stated = fieldCommits(bug.fixField ?? '', graph);
    if (stated.length === 0 && bug.fixField) note('The fix field names no commit');
    const claims = stated.length > 0 ? stated : this.inferred(bug, history);
    const shas = [...new Set(claims.map(({ sha }) => graph.resolve(sha)))].sort();
    if (shas.length === 0) note('Fixed, but nothing names the commit');

    const isAfter = (event: number) => (claim: Claim) =>
      (graph.get(graph.resolve(claim.sha))?.committedAt ?? claim.time ?? -Infinity) > event;
    if (stated.length === 0 && shas.length > 0 && reopenedAt !== undefined && !claims.some(isAfter(reopenedAt))) {
      note('No fix commit, as none is known to be later than the reopening');
      return undefined;
    }
    const { sha, remark, commits = [], parts = [], backouts = [] } = settleFix(shas, graph);
    // Git shows for itself what became of a commit. For any other, the comments are all there is.
    const backout = sha !== undefined && graph.get(sha)?.message === undefined ? lastBackout(bug) : undefined;
    if (stated.length === 0 && backout !== undefined && !claims.some(isAfter(backout))) {
      note('No fix commit, as a comment tells of a backout and nothing later names a commit');
      return undefined;
    }
    if (remark) note(remark, commits.map((commit) => (isHash(commit) ? commit.slice(0, 12) : commit)).join(' '));
    const { id } = bug;
    const origin = () => ({ system: this.tracker.system, object: id, ...bug.location });
    // A pull request's test is often in a commit of its own.
    const merged =
      sha && stated.length === 0 ? this.closers(bug, history).flatMap((each) => graph.broughtBy(each.sha)) : [];
    for (const part of new Set([...parts, ...merged])) if (part !== sha) this.source.state(fixPart, [id, part], origin);
    for (const pair of backouts) this.source.state(statedRevert, pair, origin);
    return sha;
  }

  private inferred(bug: TrackedBug, history: History): Claim[] {
    const { fix_from = ['links', 'git'] } = this.source.options;
    const fromGit = (fix_from.includes('git') && history.namedIn.get(bug.id)) || [];
    const closers = this.closers(bug, history);
    // Beside what closed the bug, a commit that never landed is a draft, such as one that was squashed.
    if (closers.length > 0) return [...closers, ...fromGit.filter(({ sha }) => history.graph.inCandidate(sha))];
    return [...(fix_from.includes('links') ? commitLinks(bug, this.wantedLinks) : []), ...fromGit];
  }

  private closers({ closers = [], pulls = [] }: TrackedBug, { namedIn }: History): Claim[] {
    return [...closers, ...pulls.flatMap((pull) => namedIn.get(pull) ?? [])];
  }

  private readHistory(): History {
    const { commits, candidate } = readClones(this.source);
    const declared = this.source.declared('commits').map(({ entity }) => entity);
    const picks = this.source.declared('picks').map(({ entity }) => ({ sha: entity.sha, picks: entity.of }));
    const namedIn = new Map<string, Claim[]>();
    for (const { sha, message } of commits) {
      for (const name of this.tracker.claimedIn(message)) append(namedIn, name, { sha });
    }
    return { graph: new CommitGraph([...declared, ...picks, ...commits], candidate), namedIn };
  }
}

function readClones({ siblings, root, candidate: written }: TrackerSource): {
  commits: Commit[];
  candidate?: string;
} {
  const paths = siblings.filter(({ kind }) => kind === 'git').flatMap(({ path }) => path);
  const clones = paths
    .flatMap((path) => findFiles(root, path))
    .map((clone) => ({ clone, tip: resolveRef(clone, written) }));
  return {
    commits: clones.flatMap(({ clone, tip }) => storedCommits(clone, tip)),
    candidate: clones.find(({ tip }) => tip !== undefined)?.tip ?? written,
  };
}

/** The subject, and the lines that claim a fix. A bug that is named in passing is not fixed by the commit. */
export function claimingText(message: string): string {
  const lines = message.split('\n').filter((line, index) => index === 0 || CLAIMING_LINE.test(line));
  return lines.map((line) => line.replace(ASIDE, '')).join('\n');
}

/** The hashes, links and known commits in the field. A lone word is a commit's name, as in a project file. */
function fieldCommits(text: string, graph: CommitGraph): Claim[] {
  const words = listItems(text).map((word) => linkedCommit(word) ?? word.replace(/^[([]+|[)\].:]+$/g, ''));
  const isName = (word: string) => words.length === 1 && /^\w[\w-]*$/.test(word) && /[\d-]/.test(word);
  return words.filter((word) => isHash(word) || graph.get(word) || isName(word)).map((sha) => ({ sha }));
}

function linkedCommit(url: string): string | undefined {
  return COMMIT.exec(url)?.[1].toLowerCase();
}

/** The commits that a bug links to, leaving out the description, quotations, and lines that blame a commit. */
function commitLinks({ links = [], comments = [] }: TrackedBug, wanted: RegExp | undefined): Claim[] {
  const claimsIn = (text: string, time: number | undefined): Claim[] =>
    (text.match(URL) ?? []).flatMap((url) => {
      const sha = linkedCommit(url);
      return sha !== undefined && (wanted?.test(url) ?? true) ? [{ sha, time }] : [];
    });
  const telling = (comment: Comment) => ownLines(comment).filter((line, at, lines) => !blames(line, lines[at - 1]));
  return [
    ...links.flatMap(({ url, time }) => claimsIn(url, time)),
    ...comments.flatMap((comment) => claimsIn(telling(comment).join('\n'), comment.time)),
  ];
}

/** When a comment last named a commit and spoke of backing it out. */
function lastBackout({ comments = [] }: TrackedBug): number | undefined {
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
