import type { CheckedAction, Plan, Remainder } from '../../rules/runtime/plan/plan';
import { assumptionLines } from '../text/assumptions';
import { counted, listWithin, wrap } from '../text/layout';
import { departureLines } from '../text/overrides';
import { describeRelease, shellWord } from '../text/phrases';
import { safeJson, safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Formats, Renderer } from './documents';

const MOST_SHOWN = 20;

interface PlanDocument {
  readonly plan: Plan;
  readonly all: boolean;
  /** Added to each bgstm command, so that it reads the same project. */
  readonly projectArguments: readonly string[];
}

const jsonPlan: Renderer<PlanDocument> = (document) => {
  const actions = document.plan.actions.map((action) => {
    const commands = commandLines(action, document);
    return { ...action, commands, ...(commands.length > 0 && { command: commands.join('; ') }) };
  });
  return [safeJson({ ...document.plan, actions })];
};

const textPlan: Renderer<PlanDocument> = function* (document, terminal) {
  const { plan, all } = document;
  const { bold } = terminal.colors;
  if (plan.assumptions) yield* [...assumptionLines(plan.assumptions, terminal, all), ''];
  yield `${bold(plan.verdict)}  ${describeRelease(plan.release)}`;
  yield* departureLines(plan, terminal);
  if (plan.actions.length + plan.not_cleared.length === 0) return yield* ['', 'No finding blocks the release.'];

  yield* folded(plan.actions, 'action', all, (action, at) => ['', ...actionLines(action, at, document, terminal)]);
  yield* ['', bold(`Verdict after: ${plan.verdict_after}`)];
  for (const caveat of caveatsOf(plan)) yield* wrap(caveat, '  ', terminal.width);
  if (plan.not_cleared.length > 0) yield* ['', bold('Not cleared')];
  yield* folded(plan.not_cleared, 'finding', all, (remainder) => remainderLines(remainder, terminal));
};

export const PLAN_FORMATS: Formats<PlanDocument> = {
  text: () => textPlan,
  json: () => jsonPlan,
};

/** A capture reads no project, and would pass its flags on to the command. */
function commandLines({ commands = [] }: CheckedAction, { projectArguments }: PlanDocument): string[] {
  return commands.map((words) =>
    [...words, ...(words[0] === 'bgstm' && words[1] !== 'capture' ? projectArguments : [])].map(shellWord).join(' '),
  );
}

function folded<Item>(
  items: readonly Item[],
  noun: string,
  all: boolean,
  linesOf: (item: Item, at: number) => string[],
  margin = '  ',
): string[] {
  const shown = all ? items : items.slice(0, MOST_SHOWN);
  const rest = items.length - shown.length;
  return [...shown.flatMap(linesOf), ...(rest > 0 ? [`${margin}${counted(rest, `more ${noun}`)}: see --all`] : [])];
}

function actionLines(action: CheckedAction, at: number, document: PlanDocument, { width, colors }: Terminal): string[] {
  const label = `${at + 1}. `;
  const margin = ' '.repeat(label.length);
  const cleared = new Set(action.clears);
  const listed = (verb: string, ids: readonly string[]) => {
    const list = listWithin(ids.map(safeText), document.all ? Infinity : width - `${margin}${verb} `.length);
    return ids.length === 0 ? [] : [colors.dim(`${margin}${verb} ${list}`)];
  };
  return [
    ...wrap(safeText(action.summary), label, width),
    ...folded(action.details ?? [], 'line', document.all, (line) => wrap(safeText(line), margin, width), margin),
    ...commandLines(action, document).map((line) => `${margin}$ ${colors.cyan(line)}`),
    ...listed('Clears', action.clears),
    ...listed(
      'Needed for',
      action.findings.filter((id) => !cleared.has(id)),
    ),
  ];
}

function caveatsOf({ actions, minimal }: Plan): string[] {
  const assumed = [...new Set(actions.flatMap(({ assumes }) => assumes ?? []))];
  return [
    ...assumed.map((each) => `This assumes that ${each}.`),
    ...(actions.some(({ assumes }) => assumes === undefined)
      ? ["It leaves out the actions whose result can't be foreseen. Plan again after those."]
      : []),
    ...(minimal ? [] : ['The search for needless actions stopped early, so some of these may not be needed.']),
  ];
}

function remainderLines({ finding_id, claim, next_step, new: isNew }: Remainder, { width }: Terminal): string[] {
  const heading = `  ${safeText(finding_id)}${isNew ? ' (arises after these actions)' : ''}`;
  return [heading, ...wrap(safeText(`${claim} ${next_step}`.trim()), '    ', width)];
}
