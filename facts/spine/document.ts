/** The shapes that schemas/facts.json describes. Times and commits are still as they were written. */

interface Named {
  readonly id: string;
  readonly title?: string;
  readonly url?: string;
}

type Names = readonly string[];
type Level = 'low' | 'medium' | 'high' | 'critical';
type Properties = Readonly<Record<string, string>>;

export interface Case {
  readonly test: string;
  readonly browser?: string;
  readonly variant?: string;
}

export interface Result extends Case {
  readonly outcome: 'pass' | 'fail' | 'skip';
  readonly attempt?: number;
  readonly artifacts?: Names;
  /** Why a skip shows nothing. */
  readonly cause?: string;
}

export interface Run extends Named {
  readonly sha?: string;
  readonly build?: string;
  readonly environment?: string;
  readonly time: string;
  readonly complete?: boolean;
  /** Why it is not complete. */
  readonly cause?: string;
  readonly expected?: readonly Case[];
  readonly results: readonly Result[];
}

export interface Entities {
  release: Named & { name?: string; candidate: string; time?: string };
  policy: { retries?: 'contradiction' | 'last-attempt' };
  requirements: Named & { text?: string; risks?: Names; obligations?: Names; modified_at?: string };
  risks: Named & { severity?: Level; obligations?: Names };
  obligations: Named & {
    tests?: Names;
    evidence_from?: 'candidate' | 'history';
    environment?: string;
    browsers?: Names;
    artifacts?: Names;
    applies_to?: 'fixed-defects' | 'conflicts';
    since?: string;
  };
  tests: Named & { secondary?: boolean };
  environment_definitions: Named & { properties: Properties };
  environments: Named & { definition?: string; properties?: Properties };
  commits: { sha: string; parents: Names; picks?: Names };
  /** Says nothing of the commit's parents, so it does not make it a listed commit. */
  picks: { sha: string; of: Names; url?: string };
  builds: Named & { sha: string; event?: string };
  build_states: { build: string; attempt?: number; job?: string; state: string; started_at?: string };
  changes: Named & { requirements: Names; sha?: string; time: string };
  links: { requirement: string; test: string; confirmed_at?: string };
  mentions: { test: string; issue: string };
  runs: Run;
  defects: Named & {
    status: 'open' | 'fixed' | 'not-fixed';
    severity?: Level;
    fix_sha?: string;
    fixed_at?: string;
    verified_by?: Names;
  };
  reconciliations: {
    test: string;
    browser?: string;
    outcome: 'pass' | 'fail';
    runs: Names;
    by: string;
    at: string;
    reason: string;
  };
  waivers: { finding: string; tests?: Names; by: string; reason: string; until: string };
}

/** A key of a facts document. */
export type Section = keyof Entities;

export type List = Exclude<Section, 'release' | 'policy'>;

export type FactsDocument = { readonly [L in List]?: readonly Entities[L][] } & {
  readonly system?: string;
  readonly release?: Entities['release'];
  readonly policy?: Entities['policy'];
};

export interface SourceOptions {
  readonly kind: string;
  readonly path: string | Names;
  readonly environment?: string;
}

export type ProjectDocument = FactsDocument & {
  readonly sources?: readonly SourceOptions[];
  readonly rules?: Names;
  readonly findings?: Properties;
};
