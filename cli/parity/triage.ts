import { refuse } from '../../engine/problems';
import type { Triage } from '../../facts/parity/events';
import { judgeGate, judgeRun } from '../../rules/parity/judge';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { type Io, print } from '../io';
import { counted } from '../text/layout';
import { suggestedCommand } from '../text/phrases';
import { safeText } from '../text/safe-text';
import { worded } from './ledger-words';
import { listed } from './listed';
import { type Opened, openParity, PARITY_FLAGS } from './open';
import { distinctOf, isExcusable, proposalsOf } from './proposals';
import { deliverQueued, describeDifference, newQuestions, queuedIn } from './questions';

const MOST_LISTED = 20;

export default command({
  positionals: { unit: { type: 'string', describe: 'A unit that diverged; with none, only deliver what is queued' } },
  flags: {
    as: { choices: ['regression', 'acceptable', 'new-rule'], describe: 'What the divergence is' },
    by: { type: 'string', describe: 'Who decides; by default the login name' },
    reason: { type: 'string', describe: 'Why; it stays in the log' },
    ...PARITY_FLAGS,
  },
  examples: [
    ['bgstm parity triage get-order --as regression', 'Raise one question for each distinct difference'],
    ['bgstm parity triage get-order --as new-rule', 'Print the ledger entries that would excuse them'],
    ['bgstm parity triage', 'Deliver the questions that are still queued'],
  ],
  epilogue: 'Exits 0 once a decision is logged. With no unit, it exits 2 while questions stay queued.',
  run(options, io) {
    const opened = openParity(options, io);
    const say = (lines: string[]) => print(io.stdout, lines.map(safeText));
    if (options.unit === undefined) {
      if (options.as ?? options.by ?? options.reason) refuse('A decision needs a unit.', 'Name the one that diverged.');
      const lines = deliveryLines(opened, io);
      say(lines.length > 0 ? lines : ['No question is queued.']);
      return queuedIn(opened.store.log()).length > 0 ? EXIT.unknown : EXIT.holds;
    }
    const decision = options.as ?? refuse('The decision is missing.', 'Add --as regression, acceptable or new-rule.');
    const login = io.env.USER || io.env.USERNAME || io.env.LOGNAME;
    const by = worded('by', options.by ?? login ?? refuse('Who decides is not known.', 'Add --by NAME.'));
    const reason = options.reason === undefined ? undefined : worded('reason', options.reason);
    const flags = options.project === undefined ? [] : ['--project', options.project];
    say(decide(opened, options.unit, { decision, by, reason }, flags));
    say(deliveryLines(opened, io));
    return EXIT.holds;
  },
});

function decide(
  opened: Opened,
  id: string,
  decided: Pick<Triage, 'decision' | 'by' | 'reason'>,
  flags: string[],
): string[] {
  const { store, now } = opened;
  const { verdict, open } = divergenceOf(opened, id);
  const differences = [...new Set(open.map(describeDifference))];
  const { decision, by } = decided;
  const raised = decision === 'regression' ? differences : [];
  const { number, questions } = store.append(
    (log): Triage => ({
      event: 'triage',
      unit: id,
      run: verdict.run,
      ...decided,
      questions: newQuestions(log, { ...verdict, unit: id }, raised),
    }),
    now(),
  );

  const head = `Entry ${number}: ${by} triaged run ${verdict.run} of ${id} as ${decision}.`;
  if (decision === 'acceptable') {
    const newRule = suggestedCommand(['parity', 'triage', id, '--as', 'new-rule', ...flags]);
    return [head, `It stays DIVERGED until the ledger excuses the differences. For the entries, run: ${newRule}`];
  }
  if (decision === 'new-rule') {
    const distinct = distinctOf(open);
    const fixed = [...new Set(distinct.filter((each) => !isExcusable(each)).map(describeDifference))];
    const proposals = proposalsOf(verdict.adapter, distinct.filter(isExcusable), flags, decided.reason);
    const unset = `${decided.reason === undefined ? 'REASON, ' : ''}AUTHOR and REVIEWER`;
    const section = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...lines] : []);
    return [
      head,
      ...section('No entry can excuse these:', listed(fixed, MOST_LISTED)),
      ...section(
        `Nothing was added to the ledger. Set ${unset}, run those that are harmless, then self-check and verify:`,
        proposals.map((line) => `  ${line}`),
      ),
    ];
  }
  const known = differences.length - questions.length;
  return [
    head,
    `Queued ${counted(questions.length, 'question')}${known > 0 ? `; ${known} had been raised before` : ''}.`,
    ...listed(
      questions.map((question) => `${question.id} ${question.text}`),
      MOST_LISTED,
    ),
  ];
}

/** That of the latest run, or of an earlier one that still stands because nothing changed since. */
function divergenceOf({ project, store, unit: unitNamed }: Opened, id: string) {
  const unit = unitNamed(id);
  const log = store.log();
  const verdicts = log.filter((each) => each.event === 'verdict').filter((each) => each.unit === id);
  const latest = verdicts.at(-1);
  const standing = latest?.verdict === 'DIVERGED' ? [latest.run] : judgeGate(project, store, unit).divergedIn;
  const verdict = verdicts.findLast(({ run }) => standing.includes(run));
  const run = log.filter((each) => each.event === 'run').find(({ number }) => number === verdict?.run);
  const remedy = `Triage follows a DIVERGED verdict of ${suggestedCommand(['parity', 'verify', id])}.`;
  if (!verdict || !run) {
    return refuse(latest ? `The latest verdict of ${id} is ${latest.verdict}.` : `${id} has no verdict yet.`, remedy);
  }
  const { open } = judgeRun(project, store, log, run);
  if (open.length === 0 || !store.get(verdict.bundle))
    refuse(`The evidence of run ${run.number} was destroyed.`, remedy);
  return { verdict, open };
}

function deliveryLines(opened: Opened, io: Io): string[] {
  if (queuedIn(opened.store.log()).length === 0) return [];
  const { delivered, failure } = deliverQueued(opened, io);
  const left = counted(queuedIn(opened.store.log()).length, 'question');
  return [
    ...(delivered > 0 ? [`Delivered ${counted(delivered, 'question')}.`] : []),
    ...(failure ? [`Left ${left} queued, as ${failure}. To try again, run: bgstm parity triage`] : []),
  ];
}
