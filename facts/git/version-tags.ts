import type { InputFile } from '../files/find-files';
import { findCommits } from './find-commits';
import { runGit } from './run-git';

export interface VersionTag {
  readonly name: string;
  readonly commit: string;
  /** What it is a version of, in a repository of several packages. Empty for the repository as a whole. */
  readonly product: string;
  readonly numbers: readonly number[];
  readonly isPreRelease: boolean;
}

const VERSION = /^(|.*?[/@_-]|[a-z]+?)v?(\d+(?:\.\d+)+|(?<=^v)\d+$)((?:[.+_-]|[a-z]).*)?$/i;
const NO_PRODUCT = /^(?:releases?|rel|r|versions?|ver)?[/@_-]?$/i;
const FINAL = /^(?:[._-]?(?:final|release|ga|post\d*))?(?:\+.*)?$/i;

export function versionTags(clone: InputFile): VersionTag[] {
  const { output } = runGit(clone, ['for-each-ref', '--format=%(objectname) %(refname:strip=2)', 'refs/tags']);
  const tags = output
    .toString()
    .split('\n')
    .map((line) => line.split(' '))
    .flatMap(([object, name = '']) => {
      const [, prefix, numbers, suffix = ''] = VERSION.exec(name) ?? [];
      if (!numbers) return [];
      const product = NO_PRODUCT.test(prefix) ? '' : prefix;
      return { object, name, product, numbers: numbers.split('.').map(Number), isPreRelease: !FINAL.test(suffix) };
    });
  // Beside v4.1.0, a bare v4 is a pointer that moves.
  const dotted = tags.filter(({ numbers }) => numbers.length > 1);
  const fixed = dotted.length > 0 ? dotted : tags;
  const { hashes } = findCommits(
    clone,
    fixed.map(({ object }) => object),
  );
  return fixed.flatMap((tag, at) => (hashes[at] ? { ...tag, commit: hashes[at] } : []));
}

/** The repository's own before a package's, and then the highest. */
export function foremost(tags: readonly VersionTag[]): VersionTag | undefined {
  return tags.toSorted((a, b) => byName(a.product, b.product) || byVersion(b, a)).at(0);
}

function byVersion(a: VersionTag, b: VersionTag): number {
  for (let at = 0; at < Math.max(a.numbers.length, b.numbers.length); at++) {
    const difference = (a.numbers[at] ?? -1) - (b.numbers[at] ?? -1);
    if (difference !== 0) return difference;
  }
  return Number(b.isPreRelease) - Number(a.isPreRelease) || byName(a.name, b.name);
}

function byName(a: string, b: string): number {
  const [one, other] = [a, b].map((name) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0')));
  return Number(one > other) - Number(one < other);
}
