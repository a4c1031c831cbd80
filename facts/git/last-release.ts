import { type Location, refuse } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { ancestry, type History, resolveRef } from './stored-commits';
import { foremost, type VersionTag } from './version-tags';

export const LAST_TAG = 'last-tag';

export interface LastRelease {
  readonly name: string;
  /** Where the candidate parted from it. */
  readonly commit: string;
  /** The commits that the candidate has and it has not, parents first. */
  readonly range: readonly string[];
  /** It and all its ancestors. */
  readonly released: ReadonlySet<string>;
}

interface Clone {
  readonly file: InputFile;
  readonly history: History;
  readonly tags: readonly VersionTag[];
  readonly isShallow: boolean;
}

/** `cut-off` if the clone is too shallow to tell, and nothing for a first release. */
export function findLastRelease(
  { file, history, tags, isShallow }: Clone,
  candidate: string,
  since: { readonly name: string; readonly location: Location },
): LastRelease | 'cut-off' | undefined {
  const isCut = (commits: Iterable<string>) => isShallow && [...commits].some((sha) => !history.has(sha));
  const tag = since.name === LAST_TAG ? lastTag(history, tags, candidate) : undefined;
  if (since.name === LAST_TAG) {
    const isSure = tag && !tag.isPreRelease;
    if (isShallow && !isSure && isCut(ancestry(history, [candidate]))) return 'cut-off';
    if (!tag) return undefined;
  }
  const name = tag?.name ?? since.name;
  const tip = tag?.commit ?? resolveRef(file, name, 'The last release', since.location);
  if (tip === undefined) {
    if (isShallow) return 'cut-off';
    const remedy = `Check its spelling, or fetch it. "${LAST_TAG}" means the nearest version tag below the candidate.`;
    return refuse(`The clone has no commit or ref ${JSON.stringify(name)}.`, remedy, since.location);
  }

  const earlier = ancestry(history, [tip]);
  const range = ancestry(history, [candidate], (sha) => earlier.has(sha));
  if (isCut(range)) return 'cut-off';
  if (range.size === 0) return { name, commit: candidate, range: [], released: ancestry(history, [candidate]) };
  const parentsOf = (sha: string) => history.get(sha)?.parents ?? [];
  const shared = [...new Set([...range].flatMap(parentsOf))].filter((sha) => !range.has(sha));
  if (shared.length === 0) {
    const remedy = 'Name a release or a branch that the candidate grew from.';
    refuse(`${JSON.stringify(name)} shares no history with the candidate.`, remedy, since.location);
  }
  const ordered = [...range];
  if (shared.includes(tip)) return { name, commit: tip, range: ordered, released: earlier };
  const older = ancestry(history, shared.flatMap(parentsOf));
  const [commit] = shared.filter((sha) => !older.has(sha));
  return { name, commit, range: ordered, released: ancestry(history, [commit]) };
}

/** Users upgrade from release to release, so a pre-release counts only until there is one. */
function lastTag(history: History, tags: readonly VersionTag[], candidate: string): VersionTag | undefined {
  const own = foremost(tags.filter(({ commit }) => commit === candidate));
  const others = tags.filter(({ commit }) => commit !== candidate);
  const ofProduct = others.filter(({ product }) => product === (own?.product ?? ''));
  const finals = (among: readonly VersionTag[]) => among.filter(({ isPreRelease }) => !isPreRelease);
  for (const eligible of [finals(ofProduct), ofProduct, ...(own ? [] : [finals(others), others])]) {
    if (eligible.length === 0) continue;
    const tagged = new Set(eligible.map(({ commit }) => commit));
    const met = new Set<string>();
    ancestry(history, [candidate], (sha) => tagged.has(sha) && Boolean(met.add(sha)));
    // A merged branch may lead past the nearest tag to an older one.
    const older = ancestry(history, met.size > 1 ? [...met].flatMap((sha) => history.get(sha)?.parents ?? []) : []);
    const nearest = foremost(eligible.filter(({ commit }) => met.has(commit) && !older.has(commit)));
    if (nearest) return nearest;
  }
  return undefined;
}
