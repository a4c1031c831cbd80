import type { Relation, Value } from '../../engine/language/syntax';
import { FactSet } from '../../engine/storage/fact-set';
import type { Origin } from '../origin';
import { sameRevision } from './relations';
import { unquoted } from './typed-lines';

const HEX = /^[0-9a-f]{7,64}$/;

/** The facts of one load, with their origins. */
export class Recorder {
  readonly facts = new FactSet();
  readonly origins: Origin[] = [];
  private readonly revisions = new Map<string, Origin>();

  add(relation: Relation, values: readonly Value[], origin: Origin): void {
    this.facts.add(relation, values, this.origins.push(origin) - 1);
  }

  /** The commit or version of `repository @ revision`. Records which others it spells. */
  revision(typed: string, origin: Origin): string {
    const stated = unquoted(unquoted(typed).split('@').at(-1) ?? '');
    const last = /^`?([0-9a-f]{7,64})`? \([\w./-]+\)$/i.exec(stated)?.[1] ?? stated;
    const revision = HEX.test(last.toLowerCase()) ? last.toLowerCase() : last;
    if (this.revisions.has(revision)) return revision;
    this.revisions.set(revision, origin);
    for (const [other, otherOrigin] of this.revisions) {
      if (!spellOneRevision(revision, other)) continue;
      this.add(sameRevision, [revision, other], origin);
      this.add(sameRevision, [other, revision], otherOrigin);
    }
    return revision;
  }
}

function spellOneRevision(a: string, b: string): boolean {
  if (HEX.test(a) && HEX.test(b)) return a.startsWith(b) || b.startsWith(a);
  return a.replace(/^v(?=\d)/i, '') === b.replace(/^v(?=\d)/i, '');
}
