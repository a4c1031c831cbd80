import { refuse } from '../../../engine/problems';
import { packNamed } from '../../packs';
import type { Pack, VerdictMeaning } from '../../shared/pack';

/** What `--pack` names: one of ours, or by its path one of the user's, whose code this runs. */
export function findPack(given: string | undefined, cwd: string): Pack {
  if (given === undefined || !/[\\/]|^\.|\.[cm]?[jt]s$/.test(given)) return packNamed(given);
  return (require('./open-pack') as typeof import('./open-pack')).openOwnPack(given, cwd);
}

/** A user's pack as a bundle has it, with none of its code. */
export function sealedOwnPack(name: string, verdicts: Readonly<Record<string, VerdictMeaning>>): Pack {
  const words = Object.fromEntries(Object.entries(verdicts).map(([word, meaning]) => [meaning, word]));
  const readNothing = () =>
    refuse(`A bundle of the pack ${name} reads no project.`, 'Give --pack the path of the pack.');
  const { barePack, DEFAULT_VERDICTS } = require('../../shared/own-pack') as typeof import('../../shared/own-pack');
  const bare = barePack(name, { ...DEFAULT_VERDICTS, ...words });
  return { ...bare, verdicts: new Map(Object.entries(verdicts)), find: readNothing, load: readNothing };
}
