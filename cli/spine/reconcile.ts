import type { Model } from '../../engine/model';
import { didYouMean, refuse } from '../../engine/problems';
import { result } from '../../facts/spine/relations';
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
      // One for each browser, so that a run is overruled only where it disagrees now.
      records: contestedBrowsers(model, test, options.browser).map((browser) => {
        const runs = column(model, overruled, 'run', { test, browser });
        return { test, browser: browser || undefined, outcome, runs, by, at, reason };
      }),
      describe: ({ browser, runs }) =>
        `${by} reconciled ${test}${browser ? ` on ${browser}` : ''} as ${outcome} at ${at}, overruling ${runs.join(', ')}.`,
      findings: [`${contradiction.name}:${test}`],
    });
    return EXIT.holds;
  },
});

function contestedBrowsers(model: Model, test: string, browser: string | undefined): string[] {
  const browsers = column(model, contradicted, 'browser', { test });
  if (browsers.length === 0) refuseUncontested(model, test);
  if (browser === undefined) return browsers;
  if (browsers.includes(browser)) return [browser];
  const named = browsers.filter(Boolean);
  return refuse(
    `The test ${JSON.stringify(test)} has no contradiction on ${JSON.stringify(browser)}.`,
    didYouMean(browser, named, `Leave out --browser${named.length > 0 ? `, or give ${named.join(' or ')}` : ''}.`),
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
