import type { Origin } from '../origin';
import { Recorder } from '../recorder';
import { sameRevision } from './relations';
import { unquoted } from './typed-lines';

const HEX = /^[0-9a-f]{7,64}$/;

/** Also records which of the revisions that a load names are spellings of one another. */
export class RevisionRecorder extends Recorder {
  private readonly revisions = new Map<string, Origin>();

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
