import { parseArgs } from 'node:util';
import { BENCHMARKS } from './benchmarks';
import { WORKLOADS } from './workloads';

export interface Options {
  readonly only: readonly string[];
  readonly workloads: readonly string[];
  readonly repeats: number;
  readonly scale: number;
  readonly cpu?: boolean;
}

export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { only: text, workloads: text, repeats: text, scale: text, cpu: { type: 'boolean' } },
  });
  const only = chosen('--only', values.only, [...BENCHMARKS.keys()]);
  const workloads = chosen('--workloads', values.workloads, Object.keys(WORKLOADS));
  const [repeats, scale] = [Number(values.repeats ?? 5), Number(values.scale ?? 1)];
  if (!Number.isInteger(repeats) || repeats < 1) throw new Error('--repeats takes a whole number from 1.');
  if (!(scale > 0 && scale <= 1)) throw new Error('--scale takes a number above 0, up to 1.');
  return { only, workloads, repeats, scale, cpu: values.cpu };
}

function chosen(option: string, list: string | undefined, names: readonly string[]): readonly string[] {
  const given = list?.split(',') ?? names;
  const unknown = given.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`${option} has no "${unknown}". Choose from ${names.join(', ')}.`);
  return given;
}
