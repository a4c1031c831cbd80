import { applyAllowances } from '../../../engine/lint/allowances';
import type { LintProblem } from '../../../engine/lint/lint-problem';
import { pointAt } from '../../../engine/lint/point-at';
import { textOf } from '../load/knock-on';

/** The problems that no comment allows, each once, with its caret placed, by file and then by place. */
export function presented(
  problems: readonly LintProblem[],
  files: readonly string[],
  broken: readonly string[],
): LintProblem[] {
  const all = new Set([...files, ...problems.flatMap(({ location }) => location?.file ?? [])]);
  const placed = [...all].flatMap((file) => {
    const lines = textOf(file).split(/\r\n?|\n/);
    const own = problems.filter(({ location }) => location?.file === file);
    const distinct = new Map<string, LintProblem>();
    for (const { check, message, remedy, word, location } of applyAllowances(own, file, lines, broken)) {
      const at = location && pointAt(location, word, lines);
      distinct.set(`${at?.line}:${at?.column}:${message}`, { check, message, remedy, location: at });
    }
    return [...distinct.values()].sort(
      ({ location: a }, { location: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0),
    );
  });
  return [...problems.filter(({ location }) => !location), ...placed];
}
