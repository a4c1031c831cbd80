import type { Measurement, Setting } from './measure';

export interface Bench extends Setting {
  readonly scale: number;
  readonly clingo?: string;
  /** The folder of a built bgstm 0.1.0. */
  readonly released?: string;
}

export interface Row {
  readonly work: string;
  readonly ours: Measurement;
  readonly comparison?: Comparison;
  readonly maxBytes?: number;
}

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
