import { andMore } from '../../facts/lists';

/** The first lines, indented under their heading, and a count of the rest. `where` says how to see those. */
export function listed(lines: readonly string[], limit: number, where?: string): string[] {
  return [...lines.slice(0, limit), ...andMore(lines.length - limit, where)].map((line) => `  ${line}`);
}
