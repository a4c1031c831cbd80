import type { Location } from '../../engine/problems';
import type { ProblemList } from '../files/problem-list';
import { type Declaration, eachName, locationOf } from './declaration';
import { SECTIONS } from './sections';

const FULL_HASH = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/i;
const SHORTEST = 7;

export function isHash(name: string): boolean {
  return name.length >= SHORTEST && /^[0-9a-f]+$/i.test(name);
}

export function isFullHash(name: string): boolean {
  return FULL_HASH.test(name);
}

const begins = (start: string, name: string) => name.toLowerCase().startsWith(start.toLowerCase());

/** Every commit that the project names, so that a short hash can be matched to the full one that it begins. */
export class CommitNames {
  private readonly names = new Set<string>();
  private readonly byPrefix = new Map<string, string[]>();

  constructor(
    declarations: readonly Declaration[],
    candidate: string,
    private readonly tagged: ReadonlyMap<string, string>,
    private readonly problems: ProblemList,
  ) {
    for (const declaration of declarations) {
      for (const field of SECTIONS[declaration.section].commits ?? []) {
        eachName(declaration, field, (name) => this.add(name));
      }
    }
    if (isHash(candidate)) this.add(candidate);
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  resolve(name: string, locate: () => Location | undefined): string {
    if (name === 'HEAD') {
      this.problems.add(() => ({
        message: 'HEAD moves, so it does not say which commit is meant.',
        remedy: 'Write the hash. Only the candidate may be a ref, and only with a source of kind git.',
        location: locate(),
      }));
    }
    if (!isHash(name)) return name;
    const hash = name.toLowerCase();
    const known = this.tagged.get(hash) ?? hash;
    if (isFullHash(known)) return known;
    const matches = this.completions(hash);
    if (matches.length > 1) {
      this.problems.add(() => ({
        message: `The short hash ${name} is ambiguous: it begins ${matches.sort().slice(0, 3).join(' and ')}.`,
        remedy: 'Write more of it.',
        location: locate(),
      }));
    }
    return matches.length === 1 ? matches[0] : name;
  }

  resolveFields(declaration: Declaration): void {
    const { fields, section } = declaration;
    for (const field of SECTIONS[section].commits ?? []) {
      const resolved: string[] = [];
      eachName(declaration, field, (name, within) => {
        resolved.push(this.resolve(name, () => locationOf(declaration, ...within)));
      });
      fields[field] = Array.isArray(fields[field]) ? resolved : resolved[0];
    }
  }

  /** Reports abbreviate to different lengths, so with no full hash to go by, the longest spelling stands for it. */
  private completions(hash: string): string[] {
    const begun = this.byPrefix.get(hash.slice(0, SHORTEST))?.filter((name) => begins(hash, name)) ?? [];
    const full = begun.filter(isFullHash);
    if (full.length > 0) return full;
    const outdoes = (other: string, name: string) =>
      begins(name, other) && (other.length > name.length || other > name);
    return begun.filter((name) => !begun.some((other) => outdoes(other, name)));
  }

  private add(written: string): void {
    const name = isFullHash(written) ? written.toLowerCase() : written;
    if (this.names.has(name)) return;
    this.names.add(name);
    if (!isHash(name)) return;
    const prefix = name.slice(0, SHORTEST).toLowerCase();
    const sharing = this.byPrefix.get(prefix);
    if (sharing) sharing.push(name);
    else this.byPrefix.set(prefix, [name]);
  }
}
