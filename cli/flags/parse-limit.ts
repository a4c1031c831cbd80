import { refuse } from '../../engine/problems';

export const UNFOLD_FLAG = { type: 'boolean', describe: 'Open long chains of recursive steps in proofs' } as const;

export function limitFlag(describe: string) {
  return { type: 'string', describe } as const;
}

export function parseLimit(text: string | undefined, flag = '--limit'): number | undefined {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(text)) refuse(`${flag} can't be "${text}".`, 'Give a whole number from 1 up.');
  return Number(text);
}
