import { refuse } from '../../engine/problems';
import type { Boot, Logged } from '../../facts/parity/events';
import type { Adapter } from '../../facts/parity/project';
import type { Failure } from '../../facts/parity/traffic';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { counted } from '../text/layout';
import { safeText } from '../text/safe-text';
import { failureLines, failureOf, tryBoot } from './boot-report';
import { listed } from './listed';
import { openParity, PARITY_FLAGS } from './open';
import type { Refreshed } from './refresh';

const LISTED = 10;

export default command({
  positionals: { adapter: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: {
    side: { type: 'string', choices: ['legacy', 'candidate'], default: 'legacy', describe: 'Which side to boot' },
    refresh: { type: 'boolean', describe: 'Also replay the fixtures, to see whether the legacy side has changed' },
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity lab orders', 'Boot the legacy side, smoke-test it and stop it'],
    ['bgstm parity lab orders --refresh', 'Tell a rotten recipe from a changed legacy side'],
  ],
  epilogue: 'Exits 0, 1 if the legacy side has changed, or 2 if the lab did not boot or a refresh could not tell.',
  async run(options, io) {
    if (options.refresh && options.side !== 'legacy') refuse('--refresh is for the legacy side.', 'Leave out --side.');
    const opened = openParity(options, io);
    const adapter = opened.adapter(options.adapter);
    const before = opened.store
      .log()
      .findLast(
        (each): each is Logged<Boot> =>
          each.event === 'boot' && each.adapter === adapter.id && each.side === options.side && !each.failure,
      );
    const { entry: booted, lab } = await tryBoot(opened, adapter, options.side, io.env);
    let boot = booted;
    let refreshed: Refreshed | undefined;
    try {
      if (lab && options.refresh) {
        refreshed = await (require('./refresh') as typeof import('./refresh')).refresh(opened, adapter, io);
      }
    } finally {
      if (lab) boot = { ...booted, failure: await failureOf(lab.stop()) };
    }
    const refresh = options.refresh && boot.failure ? 'recipe-rotten' : refreshed?.refresh;
    const failure = boot.failure ?? (refreshed?.failure && withoutRequests(refreshed.failure));
    const entry = opened.store.append({ ...boot, refresh, failure }, opened.now());
    const lines = [`Entry ${entry.number}, ${entry.at}`, ...bootLines(boot, adapter, before)];
    if (options.refresh) lines.push(...refreshLines(refresh, refreshed));
    if (entry.failure) lines.push('The fixtures stay as they are.');
    print(io.stdout, lines.map(safeText));
    if (entry.failure) return EXIT.unknown;
    return refresh === 'legacy-changed' ? EXIT.refuted : EXIT.holds;
  },
});

/** Nothing can take a request out of the log if its fixture is destroyed. */
function withoutRequests({ reason, detail }: Failure): Failure {
  return { reason, detail: detail.replace(/\b[A-Z]{3,} \/\S*/g, 'a request') };
}

function bootLines({ side, pins, milliseconds, failure }: Boot, adapter: Adapter, before?: Logged<Boot>): string[] {
  const { start, smoke } = adapter[side];
  const digests = Object.entries(pins).map(([name, digest]) => {
    const change = before && before.pins[name] !== digest ? ` (changed since entry ${before.number})` : '';
    return `  ${digest}  ${name}${change}`;
  });
  if (failure) return [...failureLines(failure), ...digests];
  const state = start ? `booted in ${milliseconds} ms` : 'was already running';
  const tested = smoke ? `and answered its smoke test with ${smoke.status}` : 'but has no smoke test';
  return [`The ${side} side of ${adapter.id} ${state}, ${tested}.`, ...digests];
}

function refreshLines(refresh: Boot['refresh'], refreshed?: Refreshed): string[] {
  const { compared = 0, changes = [], failure } = refreshed ?? {};
  const why = failure ? failureLines(failure) : [];
  switch (refresh) {
    case 'current':
      return [`current: it answers ${counted(compared, 'fixture')} as recorded, under the ledger.`];
    case 'recipe-rotten':
      return [...why, "recipe-rotten: the lab does not run, which says nothing of the legacy side's behaviour."];
    case 'legacy-changed':
      return [
        'legacy-changed: the lab runs, but no longer answers as recorded.',
        ...listed(changes, LISTED),
        'Record again with --replace, or exclude what is only noise.',
      ];
    default:
      return [...why, 'Whether the legacy side has changed is not known.'];
  }
}
