import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Measurement, Setting } from './measure';

export interface Bench extends Setting {
  readonly scale: number;
  /** The engine's workloads to run, if not all. */
  readonly workloads?: readonly string[];
  /** The path of Soufflé's binary. */
  readonly souffle?: string;
  /** The folder of a built bgstm 0.1.0. */
  readonly released?: string;
}

export interface Row {
  readonly work: string;
  readonly ours: Measurement;
  readonly comparison?: Comparison;
  readonly maxBytes?: number;
}

export interface Failure {
  readonly work: string;
  readonly error: string;
}

/** Throws if an answer is wrong. */
export type Benchmark = (bench: Bench) => (Row | Failure)[];

export interface Comparison {
  readonly name: string;
  /** Absent when the peer is not installed. */
  readonly theirs?: Measurement;
  /** `faster` bounds their time over ours from below, and `within` bounds ours over theirs from above. */
  readonly kind: 'faster' | 'within';
  readonly factor: number;
}

export const MB = 1e6;

export const within = (factor: number, name: string, theirs?: Measurement): Comparison => ({
  kind: 'within',
  factor,
  name,
  theirs,
});

export const count = (value: number) => value.toLocaleString('en-US');

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Runs a benchmark in a folder of its own. What it throws becomes a row. */
export function attempt(work: string, benchmark: Benchmark, bench: Omit<Bench, 'folder'>): (Row | Failure)[] {
  const folder = mkdtempSync(join(tmpdir(), 'bgstm-bench-'));
  try {
    return benchmark({ ...bench, folder });
  } catch (error) {
    return [{ work, error: messageOf(error) }];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
