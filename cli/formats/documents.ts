import type { Value } from '../../engine/language/syntax';
import type { Assessment, Derivation, Finding } from '../../rules/assessment';
import type { Lines } from '../io';
import type { Terminal } from '../text/terminal';

export type Renderer<Document> = (document: Document, terminal: Terminal) => Lines;

interface Invocation {
  /** To be repeated in any command that the output suggests. */
  readonly projectArguments: readonly string[];
}

/** What `check` shows. */
export interface Report extends Invocation {
  readonly assessment: Assessment;
  readonly outcome: 'holds' | 'refuted' | 'unknown';
  /** Whether a format that would fold or shorten must not. */
  readonly all: boolean;
}

/** What `query` shows. Instants are already ISO 8601. */
export interface Answer extends Invocation {
  readonly release: Assessment['release'];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Value[])[];
  /** How many rows a limit left out. */
  readonly omitted: number;
  /** One for each row. */
  readonly derivations?: readonly Derivation[];
}

/** What `explain` shows. A fact that does not hold has a derivation without roots. */
export type Explanation = Invocation & { readonly release: Assessment['release'] } & (
    { readonly finding: Finding } | { readonly fact: string; readonly derivation: Derivation }
  );
