import type { Changes, ComparedFinding } from '../../../rules/runtime/assessment';
import { sortedNaturally } from '../../../rules/shared/overview';
import { argumentsOf } from '../../flags/evaluation-flags';
import type { Report } from '../documents';
import { Budget, SHARES } from './budget';
import { anchorOf, linkTo, OBLIGATION, placeOf } from './links';
import { markup, type Markup } from './markup';
import { bullets, command, folded, leftOut, type Section } from './parts';

const ROOM = 10;

type Entry = readonly [label: string, id: string, words: string, anchor?: string];

export function changesSections(report: Report): Section[] {
  const { baseline, assessment } = report;
  const sections: Section[] = [];
  if (assessment.changes) {
    const body = changeList(assessment.changes, [], command(report, 'check', '--format', 'json'));
    sections.push({ id: 'what-if', title: 'What the assumptions change', body });
  }
  if (baseline) {
    const { file, changes, gate } = baseline;
    const failures = (gate?.failures ?? []).map((each): Entry => [
      'Fails the gate',
      each.finding_id ?? '',
      each.reason,
    ]);
    const list = changeList(
      changes,
      failures,
      command(report, 'check', '--format', 'json', ...argumentsOf({ baseline: file }, ['baseline'])),
    );
    const body = markup`<p class="hint">Compared with <code>${file}</code>.</p>${list}`;
    sections.push({ id: 'baseline', title: 'Since the baseline', body });
  }
  return sections;
}

function changeList(changes: Changes, first: readonly Entry[], json: Markup): Markup {
  const { before, after } = changes.verdict;
  const weight = ({ status, severity }: ComparedFinding) => `${status}, ${severity}`;
  const entries = [
    first,
    changes.appeared.map((each): Entry => ['New', each.finding_id, `(${weight(each)}) ${each.claim}`]),
    changes.changed.map(({ before: then, after: now }): Entry => {
      const words = weight(then) === weight(now) ? now.reason : `was ${weight(then)}; is ${weight(now)}`;
      return ['Changed', now.finding_id, words];
    }),
    changes.gone.map((each): Entry => ['Gone', each.finding_id, each.claim]),
    changes.obligations.map((move): Entry => {
      const words = `from ${move.before ?? 'absent'} to ${move.after ?? 'absent'}`;
      return ['Moved', move.id, words, placeOf({ kind: OBLIGATION, id: move.id })];
    }),
  ].flatMap((alike) => sortedNaturally(alike, ([, id]) => id));
  const shown = new Budget(SHARES.comparison).take(
    entries,
    ([label, id, words, anchor = anchorOf(id)]) =>
      markup`<li><b>${label}</b> <code>${linkTo(anchor, id)}</code> ${words}</li>`,
  );
  return markup`<p>The verdict ${before === after ? 'stays' : `moves from ${before} to`} ${after}.</p>
    ${entries.length === 0 ? markup`<p>No finding or obligation differs.</p>` : folded(shown, ROOM, bullets)}
    ${leftOut(entries.length - shown.length, 'Differences', [json])}`;
}
