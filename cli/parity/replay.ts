import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeLocation, InputError, refuse } from '../../engine/problems';
import { conform } from '../../facts/files/conform';
import { isRecord } from '../../facts/files/data-file';
import { parseJson } from '../../facts/files/parse-json';
import { readText } from '../../facts/files/read-text';
import { addressOf } from '../../facts/store/store';
import { isBundle } from '../../rules/runtime/seal/is-bundle';
import { attempt } from '../attempt';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { type Io, print } from '../io';
import { suggestedCommand } from '../text/phrases';
import { safeText } from '../text/safe-text';
import type { Evidence } from './evidence';
import { openParity, PARITY_FLAGS } from './open';
import { afterDestruction, type Audit, AuditedStore, fromLabs, fromTranscript, type Reproduction } from './reproduce';

const EXIT_OF: Readonly<Record<Reproduction['outcome'], number>> = {
  REPRODUCED: EXIT.holds,
  DIFFERENT: EXIT.refuted,
  TAMPERED: EXIT.refuted,
  'NOT REPRODUCIBLE': EXIT.unknown,
};
const GIVE_A_BUNDLE = 'Give the evidence_bundle_uri of a verdict, or the file that it names.';

export default command({
  positionals: { bundle: { type: 'string', demandOption: true, describe: 'A path, or the file:// URI of a verdict' } },
  flags: {
    live: { type: 'boolean', describe: 'Also send its fixtures to the labs' },
    store: { type: 'string', describe: "The store's folder, if the bundle was copied out of it" },
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity replay BUNDLE', 'Check a verdict with no lab and no key'],
    ['bgstm parity replay BUNDLE --live', 'Check it against the labs too'],
  ],
  epilogue:
    "Exit codes: 0 reproduced, whatever the verdict, 1 tampered with or different, 2 can't be reproduced, 3 not a bundle.",
  async run(options, io) {
    const path = pathOf(options.bundle, io);
    const { address, data } = readBundle(path, options.bundle);
    const store = new AuditedStore({ root: storeOf(path, options, io), store: '.' });
    const say = ({ outcome, lines }: Reproduction, after: string[] = []) => {
      print(
        io.stdout,
        [`${outcome}: ${lines[0]}`, ...lines.slice(1).map((line) => `  ${line}`), ...after].map(safeText),
      );
      return EXIT_OF[outcome];
    };

    const audit = unlessTampered(() => auditOf(store, address, data));
    if ('outcome' in audit) return say(audit);
    // A bundle that the log vouches for may still be of a later version.
    conform(parseJson(JSON.stringify(audit.evidence), options.bundle), 'parity-bundle');
    const stored = unlessTampered(() => fromTranscript(audit));
    if (!options.live || stored.outcome !== 'REPRODUCED') return say(stored, summaryOf(audit));
    const live = await fromLabs(audit, openParity(options, io), io.env);
    return say({ ...live, lines: [...live.lines, ...stored.lines] }, summaryOf(audit));
  },
});

function pathOf(given: string, io: Io): string {
  if (!/^[a-z]{2,}:\/\//i.test(given)) return resolve(io.cwd, given);
  return (
    attempt(() => fileURLToPath(given)) ?? refuse('This is not a file of this machine.', GIVE_A_BUNDLE, { file: given })
  );
}

/** A record that is gone or cut off is still known by its name, and a copy that was renamed, by its content. */
function readBundle(path: string, name: string): { address: string; data?: unknown } {
  const named = /[\da-f]{64}/.exec(basename(path))?.[0];
  if (named && !existsSync(path)) return { address: named };
  const text = named ? (attempt(() => readText({ path, name })) ?? '') : readText({ path, name });
  if (isBundle(text)) {
    const remedy = `To derive its verdicts again and check its proofs, run: ${suggestedCommand(['verify', name])}`;
    refuse('This is a bundle of "bgstm seal", which holds facts and no transcript.', remedy, { file: name });
  }
  const data: unknown = attempt(() => JSON.parse(text)) ?? null;
  const address = addressOf(JSON.stringify(data));
  const isEvidence = isRecord(data) && 'comparator' in data;
  if (!isEvidence && (named ?? address) === address)
    refuse('This is not an evidence bundle.', GIVE_A_BUNDLE, { file: name });
  return { address: named ?? address, data };
}

function storeOf(path: string, options: { store?: string; project?: string }, io: Io): string {
  const hasLog = (folder: string) => existsSync(join(folder, 'log'));
  const remedy = 'Name the folder that holds "log" and "records" with --store.';
  if (options.store !== undefined) {
    const given = resolve(io.cwd, options.store);
    return hasLog(given) ? given : refuse('This is not a parity store.', remedy, { file: options.store });
  }
  if (basename(dirname(path)) === 'records' && hasLog(dirname(dirname(path)))) return dirname(dirname(path));
  const ofProject = () => openParity(options, io).store.folder.path;
  const folder = options.project === undefined ? attempt(ofProject) : ofProject();
  return folder && hasLog(folder) ? folder : refuse("The bundle's store was not found.", remedy);
}

function auditOf(store: AuditedStore, address: string, data: unknown): Audit | Reproduction {
  const tampered = (line: string): Reproduction => ({ outcome: 'TAMPERED', lines: [line] });
  const log = store.log();
  const verdict = log.filter((each) => each.event === 'verdict').findLast(({ bundle }) => bundle === address);
  const destroyed = afterDestruction(log.slice(verdict?.number), new Set([address]));
  if (destroyed) return destroyed;
  if (data !== undefined && addressOf(JSON.stringify(data)) !== address) {
    return tampered('The bundle was changed or cut off: its content does not fit its name.');
  }
  if (!verdict && data === undefined) {
    return { outcome: 'NOT REPRODUCIBLE', lines: ['There is no such file, and no verdict in the log cites it.'] };
  }
  const run = log.filter((each) => each.event === 'run').find(({ number }) => number === verdict?.run);
  if (!verdict || !run)
    return tampered("No verdict in the log cites this bundle. It was changed, or is another store's.");
  const evidence = store.get<Evidence>(address)!;
  if (evidence.verdict === verdict.verdict) return { store, evidence, run };
  return tampered(
    `The bundle says ${evidence.verdict}, and entry ${verdict.number} of the log says ${verdict.verdict}.`,
  );
}

/** Elsewhere a damaged store is bad input. Here it is the answer, unless the store is only out of reach. */
function unlessTampered<Result>(work: () => Result): Result | Reproduction {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || !error.problems.every(({ remedy }) => remedy?.startsWith('Restore')))
      throw error;
    const lines = error.problems.map(
      ({ message, location }) => `${location ? `${describeLocation(location)}: ` : ''}${message}`,
    );
    return { outcome: 'TAMPERED', lines };
  }
}

function summaryOf({ evidence, run }: Audit): string[] {
  const { verdict, unit_id, adapter, reason, counterexample, ledger, not_captured } = evidence;
  const section = (title: string, lines: readonly string[]) => [title, ...lines.map((line) => `  ${line}`)];
  const example = counterexample
    ? section(`Smallest counterexample: ${counterexample.request.method} ${counterexample.request.target}`, [
        ...counterexample.diff.differences.map(
          ({ tap, path, legacy = 'nothing', candidate = 'nothing' }) =>
            `${tap ? `${tap} ` : ''}${path}: legacy ${legacy}, candidate ${candidate}`,
        ),
        counterexample.diff.reduction,
      ])
    : [];
  const entries = ledger.entries.map(
    ({ entry, path, header, reason, by, reviewer }) =>
      `${entry} ${path ?? header}: ${reason} (by ${by}, reviewed by ${reviewer})`,
  );
  return [
    '',
    `The bundle says ${verdict} for ${unit_id ?? `the self-check of ${adapter}`}, in run ${run.number} at ${run.at}.`,
    ...(reason ? [`  ${reason}`] : []),
    ...example,
    ...section(`Ledger ${ledger.version.slice(0, 12)}:`, [...entries, `${ledger.always_ignored} are always ignored.`]),
    `Not captured: ${not_captured.join(', ') || 'the adapter declares nothing'}.`,
  ];
}
