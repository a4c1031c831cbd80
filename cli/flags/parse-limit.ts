import { refuse } from '../../engine/problems';

export function parseLimit(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(text)) refuse(`${flag} can't be "${text}".`, 'Give a whole number from 1 up.');
  return Number(text);
}
