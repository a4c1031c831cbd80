import { didYouMean, refuse } from '../engine/problems';
import type { Pack } from './shared/pack';

/** A pack is loaded only when it is asked for, to keep start-up short. */
const PACKS = new Map<string, () => Pack>([
  ['spine', () => (require('./spine/pack') as typeof import('./spine/pack')).spine],
  ['golden', () => (require('./golden/pack') as typeof import('./golden/pack')).golden],
  ['readiness', () => (require('./readiness/pack') as typeof import('./readiness/pack')).readiness],
  ['qa', () => (require('./qa/pack') as typeof import('./qa/pack')).qa],
  ['parity', () => (require('./parity/pack') as typeof import('./parity/pack')).parity],
]);

export const PACK_NAMES: readonly string[] = [...PACKS.keys()];

export const DEFAULT_PACK = 'spine';

export function packNamed(name = DEFAULT_PACK): Pack {
  const load = PACKS.get(name);
  if (load) return load();
  return refuse(
    `There is no pack ${name}.`,
    didYouMean(
      name,
      PACK_NAMES,
      `The packs are ${PACK_NAMES.join(', ')}. Name one of your own by its path, as in ./${name}.`,
    ),
  );
}

/** The names of the relations that `bgstm/PACK` exports, on which users' rules may rely. */
export function exportedRelations({ name }: Pack): Set<string> {
  if (!PACKS.has(name)) return new Set();
  const exported: unknown[] = Object.values(require(`./${name}/index`));
  return new Set(exported.flatMap((each) => (typeof each === 'function' && 'columns' in each ? [each.name] : [])));
}
