export const SPEAKS_OF_REVERT = /revert|reapply|reland|back(?:ed|s)? ?out/i;
/** Not in a quotation, and not in passing: "a follow-up to revert HASH" must not pass for the revert of a revert. */
const BY_HASH =
  /^(?![ \t]*>)(?:[ *]*reverts?:?(?: commit)?|.*?\b(?:this reverts commit|back(?:ed)? ?out (?:changeset|commit|revision)))\s+([0-9a-f]{7,64})\b/gim;
/** As git and GitHub write it, as Conventional Commits do, and as an item in the message of a squash. */
const BY_SUBJECT = /^(?:(revert|reapply|reland):? ["'“](.*)["'”]|(revert)(?:\(.*?\))?!?: (.*))$/i;
const PULL_REQUEST = / \([#!]\d+\)$/;
const SQUASHED = /^commit ([0-9a-f]{40}|[0-9a-f]{64})\b.*$/m;

/** What the message of a commit says that it reverts. */
export interface RevertClaim {
  readonly sha: string;
  /** As written, so perhaps short. */
  readonly hashes: readonly string[];
  readonly subjects: readonly string[];
}

/** The message of `merge --squash` quotes those of its commits, and each of them speaks for itself. */
export function revertsIn(sha: string, message: string): RevertClaim[] {
  if (!SPEAKS_OF_REVERT.test(message)) return [];
  const [own, ...quoted] = message.includes('Squashed commit of the following:') ? message.split(SQUASHED) : [message];
  const claims = [claimOf(sha, own)];
  for (let at = 0; at < quoted.length; at += 2) {
    claims.push(claimOf(quoted[at], quoted[at + 1].replace(/^[^]*?\n\n/, '')));
  }
  return claims.filter(({ hashes, subjects }) => hashes.length + subjects.length > 0);
}

function claimOf(sha: string, message: string): RevertClaim {
  const [subject, ...body] = message.split('\n').map((line) => line.trim());
  const items = body.filter((line) => line.startsWith('* ')).map((line) => line.slice(2));
  const subjects = [subject, ...items].flatMap((line) => {
    const [, verb, quoted, , plain] = BY_SUBJECT.exec(line.replace(PULL_REQUEST, '')) ?? [];
    if (verb === undefined) return plain ?? [];
    return /revert/i.test(verb) ? quoted : `Revert "${quoted}"`;
  });
  return { sha, hashes: Array.from(message.matchAll(BY_HASH), (match) => match[1].toLowerCase()), subjects };
}

/** The words by which a revert may name a commit: its subject, and the title of its pull request. */
export function subjectsOf(message: string): string[] {
  const end = message.indexOf('\n');
  const subject = (end === -1 ? message : message.slice(0, end)).trim();
  const third = /^Merge (?:pull request|branch) /.test(subject) && message.split('\n', 3).at(2)?.trim();
  const title = third || subject.replace(PULL_REQUEST, '');
  return title === subject ? [subject] : [subject, title];
}
