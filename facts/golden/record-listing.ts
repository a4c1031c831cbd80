import { basename } from 'node:path';
import { refuse } from '../../engine/problems';
import { valueAt } from '../files/data-file';
import type { JsonDocument } from './read-strict-json';
import { digestListing } from './relations';
import type { RunFiles, State } from './run-files';

/** The files of an evidence folder that speak of its runs by id. */
export interface Listings {
  readonly digests?: JsonDocument;
  readonly declarations?: JsonDocument;
}

export function recordListing(
  { id, folder, manifest }: RunFiles,
  { digests, declarations }: Listings,
  state: State,
): void {
  const flag = (name: string) => ['packages', name, 'historical'];
  const isHistorical = (name: string) => valueAt(digests?.data, flag(name)) === true;
  const isListed = (name: string) => isHistorical(name) || valueAt(declarations?.data, ['runs', name]) !== undefined;
  const name = basename(folder);
  if (name !== id && [name, id].some(isListed)) {
    const remedy = 'A declared or historical run stays in the folder that is named after it.';
    refuse(`The run ${id} stands in the folder ${name}.`, remedy, manifest.locate(['run_id']));
  }
  if (!digests) return;
  if (isHistorical(id)) state(digestListing, [id, 'historical'], digests.locate(flag(id)));
  else state(digestListing, [id, 'not historical'], digests.locate(['packages']));
}
