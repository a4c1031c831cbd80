import { createColors } from 'picocolors';
import type { Io, Output } from '../io';

export interface Terminal {
  readonly interactive: boolean;
  readonly width: number;
  /** Each leaves its text as it is when colour is off. */
  readonly colors: ReturnType<typeof createColors>;
}

const WIDEST = 100;
const NARROWEST = 40;

/** Output that goes to a file or a pipe has a fixed width and no colour, so it is the same on any machine. */
export function terminalOf({ isTTY = false, columns }: Output, env: Io['env']): Terminal {
  return {
    interactive: isTTY,
    width: isTTY && columns ? Math.max(NARROWEST, Math.min(columns, WIDEST)) : WIDEST,
    colors: createColors(isTTY && !env.NO_COLOR && env.TERM !== 'dumb'),
  };
}
