import type { Difference } from '../../facts/parity/compare/differences';
import { foldedPath, ROOT } from '../../facts/parity/compare/paths';
import type { DifferenceKind } from '../../facts/parity/events';
import { isNarrow, TAP_WRAPPERS } from '../../facts/parity/json-path';
import { suggestedCommand } from '../text/phrases';

type Varying = Difference & { readonly request: string };

/** What varies on more routes than this is proposed for the whole adapter. */
const ROUTES_NAMED = 3;

/** `GET /orders/7?x=1` is `GET /orders/*`. */
function routeOf(request: string): string {
  return request.split('?')[0].replace(/(?<=\/)[^/]+/g, (each) => (/^([a-z_.-]+|v\d+)$/i.test(each) ? each : '*'));
}

/** One of each kind, place and route, with the indexes of its path folded. */
export function distinctOf(open: readonly Varying[]): Varying[] {
  const distinct = new Map<string, Varying>();
  for (const each of open) {
    const [path, request] = [foldedPath(each.path), routeOf(each.request)];
    distinct.set(String([each.part, each.tap, each.kind, request, path]), { ...each, path, request });
  }
  return [...distinct.values()];
}

/** An entry names a header or a field. */
export function isExcusable({ part, path, kind }: Difference): boolean {
  if (part === 'header') return true;
  if (kind === 'duplicate-key' || !path.startsWith(ROOT)) return false;
  return isNarrow(path, part === 'tap' ? TAP_WRAPPERS : []);
}

/** The narrowest `exclude` commands for differences that an entry can excuse. The shell fills in the two names, and a reason that is not given. */
export function proposalsOf(
  adapter: string,
  open: readonly Varying[],
  flags: readonly string[],
  reason?: string,
): string[] {
  const places = new Map<string, { args: string[]; routes: Map<string, Set<DifferenceKind>> }>();
  for (const { part, tap, path, kind, request: route } of open) {
    const args = part === 'header' ? ['--header', path] : ['--path', path, ...(tap ? ['--tap', tap] : [])];
    const place = places.get(String(args)) ?? { args, routes: new Map<string, Set<DifferenceKind>>() };
    places.set(String(args), place);
    place.routes.set(route, (place.routes.get(route) ?? new Set<DifferenceKind>()).add(kind));
  }
  return [...places.values()].flatMap(({ args, routes }) => {
    const scopes: [string[], DifferenceKind[]][] =
      routes.size > ROUTES_NAMED
        ? [[[], [...new Set([...routes.values()].flatMap((kinds) => [...kinds]))]]]
        : [...routes].map(([route, kinds]) => [['--request', route], [...kinds]]);
    return scopes.map(([scope, kinds]) => {
      const excuses = kinds.sort().flatMap((kind) => (kind === 'value' ? [] : ['--excuse', kind]));
      const why = reason === undefined ? [] : ['--reason', reason];
      const line = suggestedCommand(['parity', 'exclude', adapter, ...args, ...scope, ...excuses, ...why, ...flags]);
      return `${line}${reason === undefined ? ' --reason "$REASON"' : ''} --by "$AUTHOR" --reviewer "$REVIEWER"`;
    });
  });
}
