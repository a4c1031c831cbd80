import { changeLines } from '../text/changes';
import { wrap } from '../text/layout';
import { describeRelease } from '../text/phrases';
import { safeJson, safeText } from '../text/safe-text';
import type { Diff, Formats, Renderer, Side } from './documents';
import { caveatsOf } from './report-words';

const textDiff: Renderer<Diff> = function* (diff, terminal) {
  for (const [label, side] of Object.entries({ Old: diff.old, New: diff.new })) {
    yield `${label} ${safeText(side.file)}: ${describeRelease(side.assessment.release)}`;
    for (const caveat of caveatsOf(side.assessment)) yield* wrap(safeText(caveat), '    ', terminal.width);
  }
  yield '';
  yield* changeLines(diff.changes, terminal, diff.all);
};

const jsonDiff: Renderer<Diff> = (diff) => [
  safeJson({ version: 1, old: headOf(diff.old), new: headOf(diff.new), ...diff.changes }),
];

function headOf({ file, assessment: { release, assumptions, overrides, quarantine, ejected } }: Side) {
  return { file, release, assumptions, overrides, quarantine, ejected };
}

export const DIFF_FORMATS: Formats<Diff> = {
  text: () => textDiff,
  json: () => jsonDiff,
  markdown: () => require('./markdown/diff').markdownDiff,
};
