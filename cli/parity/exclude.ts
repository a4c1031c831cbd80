import { didYouMean, type Problem, refuse } from '../../engine/problems';
import { ProblemList } from '../../facts/files/problem-list';
import { HEADER_NAME } from '../../facts/parity/check-project';
import type { Exclusion, Logged } from '../../facts/parity/events';
import { jsonPathProblem } from '../../facts/files/json-path';
import { isNarrow, TAP_WRAPPERS } from '../../facts/parity/json-path';
import type { Adapter } from '../../facts/parity/project';
import { ledgerOf } from '../../facts/parity/state';
import { SCHEMAS } from '../../schemas/schemas';
import { IGNORED_HEADERS } from '../../rules/parity/excuses';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { print } from '../io';
import { safeText } from '../text/safe-text';
import { scopeOf, worded } from './ledger-words';
import { openParity, PARITY_FLAGS } from './open';

const FURTHER_KINDS = ['type', 'missing', 'extra'] as const;

export default command({
  positionals: { adapter: { type: 'string', demandOption: true, describe: 'Its id in parity.yaml' } },
  flags: {
    path: { type: 'string', describe: 'JSONPath of the values to excuse' },
    header: { type: 'string', describe: 'Name of the response header to excuse' },
    tap: { type: 'string', describe: 'The path is in what this tap saw, not in the body' },
    request: { type: 'string', describe: "Only for requests that match, such as 'POST /orders'" },
    excuse: {
      choices: FURTHER_KINDS,
      array: true,
      describe: 'Also excuse a changed type, or a field that the candidate lacks or adds; repeatable',
    },
    reason: { type: 'string', demandOption: true, describe: 'Why the difference is harmless' },
    by: { type: 'string', demandOption: true, describe: 'Who proposes the entry' },
    reviewer: { type: 'string', demandOption: true, describe: 'Who else has reviewed it' },
    ...PARITY_FLAGS,
  },
  examples: [
    [
      "bgstm parity exclude orders --path '$.served_at' --reason TEXT --by NAME --reviewer OTHER",
      'Excuse the value of one field',
    ],
    [
      'bgstm parity exclude orders --header etag --excuse missing --reason TEXT --by NAME --reviewer OTHER',
      'Excuse a header, even where the candidate lacks it',
    ],
  ],
  run(options, io) {
    const { store, now, adapter: adapterNamed } = openParity(options, io);
    const adapter = adapterNamed(options.adapter);
    const further: readonly string[] = [options.excuse ?? []].flat();
    const entry: Exclusion = {
      event: 'exclusion',
      adapter: adapter.id,
      path: options.path?.trim(),
      header: options.header?.trim().toLowerCase(),
      tap: options.tap,
      request: options.request?.trim().replace(/^(\S+) +/, (_, method: string) => `${method.toUpperCase()} `),
      excuses: ['value', ...FURTHER_KINDS.filter((kind) => further.includes(kind))],
      reason: worded('reason', options.reason),
      by: worded('by', options.by),
      reviewer: worded('reviewer', options.reviewer),
    };
    const problems = new ProblemList();
    for (const problem of problemsOf(entry, adapter)) problems.add(() => problem);
    problems.throwIfAny();

    const { number } = store.append((log) => unlessListed(log, entry), now());
    print(io.stdout, [
      safeText(`Entry ${number}: ${scopeOf(entry)}.`),
      `It counts once "bgstm parity self-check ${adapter.id}" has run.`,
    ]);
    return EXIT.holds;
  },
});

function* problemsOf({ path, header, tap, request, by, reviewer }: Exclusion, adapter: Adapter): Generator<Problem> {
  if (folded(by) === folded(reviewer)) {
    yield { message: 'The reviewer is the author.', remedy: 'Have someone else review the entry, and name them.' };
  }
  if ((path === undefined) === (header === undefined)) {
    yield { message: 'An entry excuses one path or one header.', remedy: 'Give either --path or --header.' };
  }
  if (path !== undefined) {
    const problem = jsonPathProblem(path);
    if (problem) yield problem;
    else if (!isNarrow(path, tap === undefined ? [] : TAP_WRAPPERS)) {
      const message = `${path} can match ${tap === undefined ? 'the whole body' : 'all that the tap saw'}.`;
      yield { message, remedy: 'Name the field that varies, as in $..updated_at.' };
    }
  }
  if (header !== undefined && !HEADER_NAME.test(header)) {
    yield {
      message: `${JSON.stringify(header)} is not the name of a header.`,
      remedy: 'Give one whole name, with no colon.',
    };
  }
  if (header !== undefined && IGNORED_HEADERS.includes(header)) {
    yield { message: `The header ${header} is ignored without an entry.`, remedy: 'Leave it out of the ledger.' };
  }
  const taps = adapter.taps.map(({ id }) => id);
  if (tap !== undefined && header !== undefined) {
    yield { message: '--tap goes with --path.', remedy: 'Name the header of a message as $.messages[*].headers.NAME.' };
  } else if (tap !== undefined && !taps.includes(tap)) {
    const remedy = didYouMean(tap, taps, 'Give the id of one of its "taps" in parity.yaml.');
    yield { message: `${adapter.id} has no tap ${JSON.stringify(tap)}.`, remedy };
  }
  const { pattern, description } = SCHEMAS.parity.$defs.request;
  if (request !== undefined && !new RegExp(pattern).test(request)) {
    yield { message: `${JSON.stringify(request)} is not a pattern of requests.`, remedy: description };
  }
}

/** Without case, accents, spacing and punctuation. */
function folded(name: string): string {
  return name
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function unlessListed(log: readonly Logged[], entry: Exclusion): Exclusion {
  const same = ledgerOf(log, entry.adapter).find((each) => scopeOf(each) === scopeOf(entry));
  if (!same) return entry;
  const remedy = `To change it, first run "bgstm parity ledger --revert ${same.number}" with --reason and --by.`;
  return refuse(`Entry ${same.number} already says this.`, remedy);
}
