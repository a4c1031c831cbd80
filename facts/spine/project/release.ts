import type { InputFile } from '../../files/find-files';
import { findCommits } from '../../git/find-commits';
import type { LoadOptions } from '../../loaded-facts';
import { isHash } from '../commit-names';
import { type Declaration, entityOf } from '../declaration';
import type { Entities } from '../document';
import { stating } from './catalogue';

const SHORT_HASH = 7;

/** What tells of one release, and is untrue of another. */
const PARTICULARS = ['name', 'time', 'title', 'url'];

/** The commit that is judged, and what the clone knows of it. */
interface Judged {
  readonly commit: string;
  readonly tag?: string;
  readonly clone?: InputFile;
}

/** Gives the declarations of the release their id, and takes from them what belongs to another commit's release. */
export function nameRelease(declarations: readonly Declaration[], judged: Judged, options: LoadOptions): string {
  const written = entityOf(stating(declarations, 'id') ?? declarations[0], 'release');
  const isOther =
    options.candidate !== undefined && !(written.id && written.id === options.release) && !isOf(written, judged);
  const { commit, tag } = judged;
  const kept = isOther && isNumbered(written.id) ? undefined : written.id;
  const id = options.release ?? kept ?? tag ?? (isHash(commit) ? commit.slice(0, SHORT_HASH) : commit);
  for (const { fields } of declarations) {
    fields.id = id;
    if (isOther) for (const key of PARTICULARS) delete fields[key];
  }
  return id;
}

/** An id with no number, such as `next`, stands for whatever commit is judged. */
function isNumbered(id = ''): boolean {
  return /\d/.test(id);
}

/** Tags come first, since a project whose candidate is HEAD keeps its id while HEAD moves on. */
function isOf({ id = '', candidate }: Entities['release'], { commit, tag, clone }: Judged): boolean {
  const tags = isNumbered(id) ? [`refs/tags/${id}`, `refs/tags/v${id}`] : [];
  const [own, ...tagged] = clone ? findCommits(clone, [candidate, ...tags]).hashes : [];
  if (tagged.some(Boolean)) return tagged.includes(commit);
  const [version, ofTag] = [id, tag].map((name) => name?.match(/\d+(\.\d+)+/)?.[0]);
  if (version && ofTag && !`${ofTag}.`.startsWith(`${version}.`)) return false;
  if (own !== undefined) return own === commit;
  return isHash(candidate) ? commit.toLowerCase().startsWith(candidate.toLowerCase()) : candidate === commit;
}
