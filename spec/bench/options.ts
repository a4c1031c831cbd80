import { parseArgs } from 'node:util';
import { BENCHMARKS } from './benchmarks';

export interface Options {
  readonly only: readonly string[];
  readonly repeats: number;
  readonly scale: number;
  readonly cpu?: boolean;
}

export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { only: text, repeats: text, scale: text, cpu: { type: 'boolean' } } });
  const names = [...BENCHMARKS.keys()];
  const only = values.only?.split(',') ?? names;
  const [repeats, scale] = [Number(values.repeats ?? 5), Number(values.scale ?? 1)];
  const unknown = only.find((name) => !BENCHMARKS.has(name));
  if (unknown !== undefined) throw new Error(`--only has no "${unknown}". Choose from ${names.join(', ')}.`);
  if (!Number.isInteger(repeats) || repeats < 1) throw new Error('--repeats takes a whole number from 1.');
  if (!(scale > 0 && scale <= 1)) throw new Error('--scale takes a number above 0, up to 1.');
  return { only, repeats, scale, cpu: values.cpu };
}
