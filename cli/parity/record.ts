import { refuse } from '../../engine/problems';
import { inputFile } from '../../facts/files/find-files';
import { listFirst } from '../../facts/lists';
import { asIfAt } from '../../facts/parity/lab/own-origin';
import { RecordingProxy } from '../../facts/parity/lab/proxy';
import { openTaps } from '../../facts/parity/lab/taps/taps';
import type { Adapter } from '../../facts/parity/project';
import { readHar } from '../../facts/parity/read-har';
import { Recorder, withoutScenario } from '../../facts/parity/recording';
import { fixtureSet } from '../../facts/parity/state';
import { type Failure, Unverifiable } from '../../facts/parity/traffic';
import { targetUnder } from '../../facts/parity/wire-headers';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { type Io, print } from '../io';
import { ENDING_SIGNALS } from '../output/hold-signals';
import { counted } from '../text/layout';
import { safeText, webAddress } from '../text/safe-text';
import { bootLogged, failureLines, failureOf } from './boot-report';
import { listed } from './listed';
import { type Opened, openParity, PARITY_FLAGS } from './open';

const LISTED = 10;
const CHECKPOINT_MS = 2000;
/** One Ctrl-C can arrive twice, from the terminal and from a parent such as npx. */
const SAME_SIGNAL_MS = 1000;

export default command({
  positionals: { adapter: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: {
    listen: {
      type: 'string',
      describe: 'PORT or HOST:PORT of the proxy; loopback by default, and 0 takes a free port',
    },
    har: { type: 'string', describe: 'A HAR file to import' },
    origin: { type: 'string', describe: "The legacy side's URL in the HAR, if it is not the one in parity.yaml" },
    replace: { type: 'boolean', describe: "Take the place of the adapter's earlier recordings" },
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity record orders --listen 8080', 'Record what is sent to 127.0.0.1:8080, until Ctrl-C'],
    ['bgstm parity record orders --har orders.har --replace', 'Make a HAR the whole fixture set'],
  ],
  epilogue: 'Exits 0, or 2 if the lab did not boot or the fixture set is incomplete.',
  async run(options, io) {
    const { listen, har, origin, replace: replaces = false } = options;
    if ((listen === undefined) === (har === undefined)) {
      refuse('A recording has one source.', 'Give either --listen PORT or --har FILE.');
    }
    if (origin !== undefined && (har === undefined || !webAddress(origin))) {
      refuse('--origin is a URL in a HAR.', 'Write it as in --har FILE --origin https://orders.example.com.');
    }
    const opened = openParity(options, io);
    const { store, now } = opened;
    const adapter = opened.adapter(options.adapter);
    const source = har === undefined ? 'proxy' : 'har';
    const relocate = origin === undefined ? undefined : asIfAt(adapter.legacy.url, origin);
    const recorder = new Recorder({ store, adapter, key: io.env.BGSTM_PARITY_KEY, source, replaces, now, relocate });
    try {
      const notes =
        har === undefined
          ? await recordProxy(opened, adapter, recorder, addressOf(listen ?? ''), io)
          : recordHar(adapter, recorder, har, origin ?? adapter.legacy.url, io);
      return report(opened, adapter, recorder, notes, io);
    } catch (error) {
      if (!(error instanceof Unverifiable)) throw error;
      const failure = { reason: error.reason, detail: recorder.masker.text(error.detail) };
      print(io.stderr, [...failureLines(failure), 'Nothing was recorded.'].map(safeText));
      return EXIT.unknown;
    }
  },
});

interface Address {
  readonly host: string;
  readonly port: number;
}

function addressOf(listen: string): Address {
  const [, bracketed, named, port] = /^(?:(?:http:\/\/)?(?:\[(.+)\]|([^:/]*)):)?(\d{1,5})\/?$/.exec(listen) ?? [];
  if (port === undefined || Number(port) > 65535) {
    refuse(`--listen can't be ${JSON.stringify(listen)}.`, 'Give PORT or HOST:PORT, as in 8080 or 127.0.0.1:0.');
  }
  return { host: bracketed ?? (named || '127.0.0.1'), port: Number(port) };
}

async function recordProxy(opened: Opened, adapter: Adapter, recorder: Recorder, address: Address, io: Io) {
  const refused: string[] = [];
  const late: (Failure | undefined)[] = [];
  const lab = await bootLogged(opened, adapter, 'legacy', io.env);
  try {
    // A replay starts from a reset, so the recording must too.
    if (adapter.legacy.reset) await lab.reset();
    const taps = await openTaps(opened.project, adapter, 'legacy', io.env);
    try {
      const proxy = new RecordingProxy({ adapter, lab, taps, recorder, onRefusal: (what) => refused.push(what) });
      await serveUntilSignal(proxy, address, adapter, recorder, io);
    } finally {
      late.push(await failureOf(taps.close()));
    }
  } finally {
    late.push(await failureOf(lab.stop()));
  }
  for (const failure of late) if (failure) recorder.lose(failure);
  recorder.end();
  return refused.length > 0
    ? [`Turned away ${counted(refused.length, 'request')}: ${listFirst(refused, LISTED)}.`]
    : [];
}

async function serveUntilSignal(proxy: RecordingProxy, address: Address, adapter: Adapter, recorder: Recorder, io: Io) {
  const url = await proxy.listen(address.host, address.port).catch(({ code }: NodeJS.ErrnoException) => {
    const message = `The proxy can't listen on port ${address.port} of ${address.host} (${code}).`;
    return refuse(message, 'Give another address, or --listen 0 for a free port.');
  });
  const signals = hearSignals(() => proxy.abort());
  let timer: NodeJS.Timeout | undefined;
  try {
    recorder.begin();
    print(io.stdout, [safeText(`Recording ${adapter.id} at ${url} until Ctrl-C.`)]);
    if (!/^http:\/\/(127\.|\[::1\])/.test(url)) {
      print(io.stderr, ['warning: This is not loopback. Whoever can reach it can reach the legacy side, unmasked.']);
    }
    const unlogged = new Promise<never>((_, reject) => {
      timer = setInterval(
        () =>
          Promise.resolve()
            .then(() => recorder.checkpoint())
            .catch(reject),
        CHECKPOINT_MS,
      );
    });
    await Promise.race([signals.first, proxy.broken, unlogged]);
    await Promise.race([proxy.close(), proxy.broken]);
  } finally {
    clearInterval(timer);
    proxy.abort();
    signals.release();
  }
}

/** The first signal asks for an end, and a later one insists. */
function hearSignals(insist: () => void): { first: Promise<void>; release(): void } {
  let firstAt: number | undefined;
  let heard: () => void;
  const hear = () => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > SAME_SIGNAL_MS) insist();
    heard();
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, hear);
  return {
    first: new Promise((resolve) => (heard = resolve)),
    // The echo of a signal must not end the process before its report.
    release: () => setTimeout(() => ENDING_SIGNALS.forEach((each) => process.off(each, hear)), SAME_SIGNAL_MS).unref(),
  };
}

function recordHar(adapter: Adapter, recorder: Recorder, path: string, base: string, io: Io): string[] {
  const file = inputFile(io.cwd, path);
  const entries = readHar(file).map((entry) => {
    const address = webAddress(entry.url);
    return { ...entry, target: address && targetUnder(base, new URL(address).origin + entry.request.target) };
  });
  // Producers may list entries as they finished, or not in order at all.
  if (entries.every(({ started }) => Number.isFinite(started))) entries.sort((a, b) => a.started - b.started);
  const others = entries.filter(({ target }) => target === undefined);
  const { origin, pathname } = new URL(base);
  const placeOf = (url: string) => {
    if (!URL.canParse(url)) return 'no URL';
    const other = new URL(url);
    return other.origin === origin ? `other paths of ${origin}` : other.origin.replace(/^null$/, other.protocol);
  };
  const places = recorder.masker.text(
    listFirst(
      others.map(({ url }) => placeOf(url)),
      LISTED,
    ),
  );
  if (others.length === entries.length) {
    const remedy = places ? `It has ${places}. Name the legacy side among them with --origin URL.` : 'Export it again.';
    refuse(`No entry is for ${origin}${pathname}.`, remedy, { file: file.name });
  }

  recorder.begin();
  let scenario: string | undefined;
  for (const { target, request: written, response, doubt } of entries) {
    if (target === undefined) continue;
    const [request, name = scenario] = withoutScenario({ ...written, target });
    if (name !== scenario) recorder.startScenario();
    scenario = name;
    if (response && !doubt) recorder.add(request, response);
    else recorder.lose({ reason: 'doubtful_entry', detail: doubt ?? 'The entry has no response.' }, request);
  }
  recorder.end();
  return [
    ...(others.length > 0 ? [`Left out ${others.length} of ${entries.length} entries, for ${places}.`] : []),
    ...(adapter.taps.length > 0 ? ['A HAR holds nothing that taps see. They are compared when it is replayed.'] : []),
  ];
}

function report(
  { project, store }: Opened,
  adapter: Adapter,
  recorder: Recorder,
  notes: readonly string[],
  io: Io,
): number {
  const { exchanges, addresses, scenarios, lost, findings } = recorder;
  const set = fixtureSet(store.log(), adapter);
  const isIncomplete = set.recordings.some((each) => !each.ended || each.lost.length > 0);
  const some = (lines: readonly string[]) => listed(lines, LISTED, ', in the log');
  const lines = [
    `Recorded ${counted(exchanges, 'exchange')} as ${counted(addresses.size, 'fixture')}` +
      ` (${counted(addresses.size - scenarios, 'read')}, ${counted(scenarios, 'scenario')}).` +
      ` ${adapter.id} now has ${set.addresses.length}.`,
    ...notes,
  ];
  const unresettable = (['legacy', 'candidate'] as const).filter((side) => !adapter[side].reset);
  if (recorder.hasWrites && unresettable.length > 0) {
    lines.push(
      `Writes can be replayed only once ${unresettable.join(' and ')} can be reset. Add "reset" in ${project.file}.`,
    );
  }
  if (findings.length > 0) {
    const faults = findings.map(({ request, text }) => `${request}: ${text}`);
    lines.push('The legacy side did not deliver each row exactly once:', ...some(faults));
  }
  if (lost.length > 0) {
    const losses = lost.map(({ request, reason, detail }) => `${request ? `${request}: ` : ''}${reason}: ${detail}`);
    lines.push(`Lost ${counted(lost.length, 'exchange')}:`, ...some(losses));
  }
  if (isIncomplete) {
    lines.push(
      `The fixture set is incomplete${lost.length > 0 ? '' : ', as another recording lost an exchange or has not ended'}.`,
      `${lost.length > 0 ? 'Remove the cause, then record' : 'Record'} all its traffic again, the first part with --replace.`,
    );
  }
  print(io.stdout, lines.map(safeText));
  return isIncomplete ? EXIT.unknown : EXIT.holds;
}
