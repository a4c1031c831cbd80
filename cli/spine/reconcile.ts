import type { Model } from '../../engine/model';
import { didYouMean, refuse } from '../../engine/problems';
import { listSome } from '../../facts/lists';
import { result, resultReport } from '../../facts/spine/relations';
import { contestedFailure, contestedPass, contradicted, contradiction } from '../../rules/spine/contradiction';
import { settled } from '../../rules/spine/reconciliation';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { subjectNamed } from '../finding-ids';
import { PROJECT_FLAGS } from '../flags/project-flags';
import { column, REASON_FLAG, RECORD_FLAGS, Recording, timeOfRecord } from './recording';

export default command({
  positionals: { test: { type: 'string', demandOption: true, describe: 'Its id, or the id of its contradiction' } },
  flags: {
    outcome: { choices: ['pass', 'fail'], demandOption: true, describe: 'The result that stands' },
    reason: REASON_FLAG,
    browser: { type: 'string', describe: 'Settle the results on this browser only' },
    variant: { type: 'string', describe: 'Settle the results of this variant only' },
    ...RECORD_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [['bgstm reconcile TEST --outcome pass --by NAME --reason TEXT', 'Overrule the failures that it has now']],
  async run(options, io) {
    const { outcome, by, reason } = options;
    const at = timeOfRecord(options.at);
    const recording = new Recording(options, io);
    const { model } = recording.evaluation;
    const test = subjectNamed(options.test, contradiction.name);
    const overruled = outcome === 'pass' ? contestedFailure : contestedPass;
    await recording.add({
      list: 'reconciliations',
      // One for each case, so that a run is overruled only where it disagrees now.
      records: contestedCases(model, test, options).map((each) => {
        const runs = column(model, overruled, 'run', each);
        const reports = new Set(runs.flatMap((run) => column(model, resultReport, 'report', { ...each, run })));
        return { ...each, outcome, runs, ...(reports.size > 0 && { reports: [...reports].sort() }), by, at, reason };
      }),
      describe: ({ browser, variant, runs }) =>
        `${by} reconciled ${test}${browser && ` on ${browser}`}${variant && ` (${variant})`} as ${outcome} at ${at}, overruling ${runs.join(', ')}.`,
      findings: [`${contradiction.name}:${test}`],
    });
    return EXIT.holds;
  },
});

type Narrowing = { readonly browser?: string; readonly variant?: string };

function contestedCases(model: Model, test: string, { browser, variant }: Narrowing) {
  const browsers = column(model, contradicted, 'browser', { test });
  if (browsers.length === 0) refuseUncontested(model, test);
  checkContested(test, 'browser', browser, browsers);
  checkContested(test, 'variant', variant, column(model, contradicted, 'variant', { test, browser }));
  return (browser === undefined ? browsers : [browser]).flatMap((browser) =>
    column(model, contradicted, 'variant', { test, browser, variant }).map((variant) => ({ test, browser, variant })),
  );
}

function checkContested(test: string, flag: keyof Narrowing, given: string | undefined, contested: string[]): void {
  if (given === undefined || contested.includes(given)) return;
  const named = contested.filter(Boolean);
  refuse(
    `The test ${JSON.stringify(test)} has no contradiction ${flag === 'browser' ? 'on' : 'in'} ${JSON.stringify(given)}.`,
    didYouMean(given, named, `Leave out --${flag}${named.length > 0 ? `, or give one of ${listSome(named)}` : ''}.`),
  );
}

function refuseUncontested(model: Model, test: string): never {
  const quoted = JSON.stringify(test);
  if (model.has({ relation: settled, values: [undefined, test] })) {
    refuse(`The test ${quoted} is already reconciled.`, 'To decide otherwise, remove that reconciliation first.');
  }
  if (model.has({ relation: result, values: [undefined, test] })) {
    refuse(`The test ${quoted} has no contradiction.`, 'To accept another finding about it, use "bgstm waive".');
  }
  const remedy = didYouMean(
    test,
    column(model, contradicted, 'test'),
    'Give a contradiction that "bgstm check" lists.',
  );
  return refuse(`No run has a result of the test ${quoted}.`, remedy);
}
