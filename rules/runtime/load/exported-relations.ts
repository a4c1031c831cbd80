import type { Pack } from '../../shared/pack';

/** The names of the relations that `bgstm/PACK` exports, on which users' rules may rely. */
export function exportedRelations({ name }: Pack): Set<string> {
  const exported: unknown[] = Object.values(require(`../../${name}/index`));
  return new Set(exported.flatMap((each) => (typeof each === 'function' && 'columns' in each ? [each.name] : [])));
}
