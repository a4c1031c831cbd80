/** A project file as its author writes it, declared apart from the product's own types. */
export interface Release {
  version: 1;
  release: { id: string; name?: string; candidate: string; time?: string };
  requirements?: { id: string; risks?: string[]; obligations?: string[]; modified_at?: string }[];
  risks?: { id: string; severity?: Level; obligations?: string[] }[];
  obligations?: Obligation[];
  tests?: { id: string; secondary?: boolean }[];
  environment_definitions?: { id: string; properties: Record<string, string> }[];
  environments?: { id: string; definition?: string; properties?: Record<string, string> }[];
  commits?: Commit[];
  builds?: { id: string; sha: string }[];
  changes?: Change[];
  links?: { requirement: string; test: string; confirmed_at?: string }[];
  runs?: Run[];
  defects?: Defect[];
  reconciliations?: Reconciliation[];
  waivers?: Waiver[];
  policy?: { retries?: 'contradiction' | 'last-attempt' };
}

export type Level = 'low' | 'medium' | 'high' | 'critical';

export interface Obligation {
  id: string;
  tests?: string[];
  evidence_from?: 'candidate' | 'history';
  environment?: string;
  browsers?: string[];
  artifacts?: string[];
  applies_to?: 'fixed-defects' | 'conflicts';
  since?: string;
}

export interface Commit {
  sha: string;
  parents: string[];
  time?: string;
  picks?: string[];
  reverts?: string[];
}

export interface Change {
  id: string;
  requirements: string[];
  sha?: string;
  time: string;
}

export interface Run {
  id: string;
  sha?: string;
  build?: string;
  environment?: string;
  time: string;
  complete?: boolean;
  failure?: string;
  shards?: string[];
  lost_shards?: string[];
  expected?: Case[];
  results: Result[];
}

export interface Case {
  test: string;
  browser?: string;
  variant?: string;
}

export interface Result extends Case {
  outcome: 'pass' | 'fail' | 'skip';
  attempt?: number;
  artifacts?: string[];
}

export interface Defect {
  id: string;
  status: 'open' | 'fixed' | 'not-fixed';
  severity?: Level;
  fix_sha?: string;
  fixed_at?: string;
  verified_by?: string[];
}

export interface Reconciliation extends Case {
  outcome: 'pass' | 'fail';
  runs: string[];
  by: string;
  at: string;
  reason: string;
}

export interface Concern extends Partial<Case> {
  environment?: string;
}

export interface Waiver {
  finding: string;
  tests?: string[];
  concerns?: Concern[];
  by: string;
  reason: string;
  until: string;
}
