// The entry of the process that makes one run. A fresh process is what reloads the user's rules.
import { comparableOf } from '../../rules/runtime/compare/compare';
import { checkReport } from '../check/check-report';
import { textReport } from '../formats/text-report';
import { errorLines } from '../text/problems';
import { terminalOf } from '../text/terminal';
import { recordInputs } from './record-inputs';
import type { Message, Outcome, Request } from './run-once';

const send = (message: Message, then?: () => void) => process.send?.(message, undefined, undefined, then);

process.once('message', (request: Request) => {
  recordInputs((input) => send({ input }));
  // A rule module may have left a timer running.
  send({ outcome: outcomeOf(request) }, () => process.exit());
});

function outcomeOf({ options, screen }: Request): Outcome {
  const { env, stdout, stderr } = process;
  const cwd = process.cwd();
  const terminal = terminalOf({ ...screen, write: () => undefined }, env);
  try {
    const report = checkReport(options, { cwd, env, stdout, stderr });
    return { judged: comparableOf(report.assessment), lines: [...textReport(report, terminal)] };
  } catch (error) {
    return { lines: errorLines(error, cwd, terminal) };
  }
}
