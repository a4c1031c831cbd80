import { readFileSync, rmSync } from 'node:fs';
import { refuse } from '../../engine/problems';
import type { InputFile } from '../files/find-files';
import { addressesIn, addressIn, isDraft } from '../store/store';
import type { Destruction, Logged } from './events';
import { absent } from './log';
import { withoutQuotesOf } from './quotes';
import { filesIn, type ParityStore } from './store';

export interface Destroyed {
  /** Absent if an earlier destruction already listed all that there was. */
  readonly entry?: Logged<Destruction>;
  readonly files: number;
}

type Order = Pick<Destruction, 'fixture' | 'reason' | 'by'>;

/** The address of the recorded fixture that starts so. */
export function fixtureNamed(log: readonly Logged[], given: string): string {
  const start = (addressIn(given) ?? given).trim().toLowerCase();
  const all = log.flatMap((each) => (each.event === 'recording' ? each.fixtures.map(({ address }) => address) : []));
  const found = [...new Set(all)].filter((address) => address.startsWith(start));
  if (start.length < 8) refuse('That is too short to name a fixture.', 'Give at least 8 digits of its address.');
  if (found.length > 1) refuse(`${found.length} fixtures start with ${start}.`, 'Give the whole address.');
  return found[0] ?? refuse(`No recorded fixture has the address ${start}.`, 'Give one that a bundle or a scan names.');
}

/** Logs first and removes afterwards, so a kill leaves nothing that passes for tampering, and a repeat finishes. */
export function destroy(store: ParityStore, order: Order, at: string): Destroyed {
  let entry: Logged<Destruction> | undefined;
  // Another command may store a copy meanwhile, so it ends only on a search that finds no new one.
  for (;;) {
    const log = store.log();
    const copies = copiesOf(store, log, order.fixture);
    const listed = listedFor(log, order.fixture);
    const isQuoted = [...store.quoteRecords().values()].some((address) => copies.has(address));
    if (!isQuoted && [...copies].every((address) => listed.has(address))) break;
    entry = store.append((now) => {
      return destructionOf(store, now.length === log.length ? copies : copiesOf(store, now, order.fixture), order);
    }, at);
  }
  const listed = listedFor(store.log(), order.fixture);
  const files = filesIn(store.folder);
  const doomed = files.filter((file) => listed.has(addressOfFile(file) ?? ''));
  // A draft may be a part of any record. If its writer still lives, that writes it again.
  [...doomed, ...files.filter(({ name }) => isDraft(name))].forEach(remove);
  return { entry, files: doomed.length };
}

/** What the log says was removed since the fixture was last recorded. */
function listedFor(log: readonly Logged[], fixture: string): Set<string> {
  const since = log.findLastIndex(
    (each) => each.event === 'recording' && each.fixtures.some(({ address }) => address === fixture),
  );
  const destructions = log.slice(since + 1).filter((each) => each.event === 'destruction');
  return new Set(destructions.flatMap((each) => (each.fixture === fixture ? each.removed : [])));
}

function destructionOf(store: ParityStore, addresses: ReadonlySet<string>, order: Order): Destruction {
  const rewritten = [...new Set(store.quoteRecords().values())]
    .filter((address) => addresses.has(address))
    .map((address) => [address, store.put(withoutQuotesOf(addresses, store.quotesAt(address)))]);
  return { event: 'destruction', ...order, removed: [...addresses], rewritten: Object.fromEntries(rewritten) };
}

/**
 * A record that took anything from another names it, so the copies are all that lead to the fixture by addresses. The
 * files are searched, and not only the log, since a command that was killed leaves records that no entry cites.
 */
function copiesOf(store: ParityStore, log: readonly Logged[], fixture: string): Set<string> {
  const files = filesIn(store.folder).filter((file) => addressOfFile(file) !== undefined);
  const takers = new Map<string, string[]>();
  const note = (source: string, taker: string | undefined) => {
    if (taker !== undefined && !takers.get(source)?.push(taker)) takers.set(source, [taker]);
  };
  for (const file of files) {
    for (const source of new Set(addressesIn(textOf(file)))) note(source, addressOfFile(file));
  }
  for (const each of log) {
    const run = each.event === 'verdict' ? log[each.run - 1] : undefined;
    if (each.event === 'verdict' && run?.event === 'run')
      for (const part of run.transcript) note(part, addressIn(each.bundle));
  }
  const addresses = new Set([fixture, ...listedFor(log, fixture)]);
  for (const address of addresses) for (const taker of takers.get(address) ?? []) addresses.add(taker);
  return addresses;
}

const addressOfFile = ({ name }: InputFile) => addressIn(name.slice(name.lastIndexOf('/') + 1));

function textOf(file: InputFile): string {
  try {
    return readFileSync(file.path, 'latin1');
  } catch (error) {
    return absent(error, file) ?? '';
  }
}

function remove({ path, name: file }: InputFile): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    const message = `The destruction is logged, but this copy can't be removed (${(error as NodeJS.ErrnoException).code}).`;
    refuse(message, 'Check the permissions of its folder, and run the command again.', { file });
  }
}
