import type { CLAIM_LEVELS } from './types';

type Level = (typeof CLAIM_LEVELS)[number];

export interface DeclaredAssertion {
  readonly id: string;
  readonly role: string;
  readonly field: string;
  readonly claim_level?: Level;
  readonly exists?: boolean;
  readonly equals?: unknown;
  readonly in?: readonly unknown[];
  readonly not_in?: readonly unknown[];
  readonly range?: { readonly minimum?: number | bigint; readonly maximum?: number | bigint };
  readonly regex?: string;
}

/** What schemas/golden-manifest.json describes. */
export interface Manifest {
  readonly run_id: string;
  readonly resource_id?: string | null;
  readonly captured_at: string;
  readonly capture_window?: { readonly started_at: string; readonly ended_at: string } | null;
  readonly execution_status: string;
  readonly hypothesis?: string | null;
  readonly hypothesis_claim_level?: Level;
  readonly role_aware_aggregation?: boolean;
  readonly assertions?: readonly DeclaredAssertion[];
}
