import type { Path } from '../../files/data-file';
import type { ProblemList } from '../../files/problem-list';
import { type Declaration, entityOf, locationOf } from '../declaration';
import type { Entities } from '../document';

/** As many jobs as a matrix of GitHub Actions may have. */
const MOST_CELLS = 256;

type Obligation = Entities['obligations'];

/** What the schema can't tell, since the keys of one obligation may stand in several places. */
export function checkObligationKeys(stating: (key: string) => Declaration | undefined, problems: ProblemList): void {
  const valueOf = <Key extends keyof Obligation>(key: Key) => {
    const declaration = stating(key);
    return declaration && entityOf(declaration, 'obligations')[key];
  };
  const report = (path: Path, message: string, remedy: string) => {
    const declaration = stating(String(path[0]));
    problems.add(() => ({ message, remedy, location: declaration && locationOf(declaration, ...path) }));
  };

  const onLines = valueOf('applies_to') === 'changed-lines';
  if (stating('paths') && !onLines && valueOf('evidence_from') !== 'unchanged') {
    const remedy = 'It goes with "evidence_from: unchanged" or "applies_to: changed-lines". Add one, or remove it.';
    report(['paths'], '"paths" has no effect on this obligation.', remedy);
  }
  if (stating('at_least') && !onLines) {
    const remedy = 'It belongs to an obligation with "applies_to: changed-lines". Move it to one, or remove it.';
    report(['at_least'], '"at_least" has no effect on this obligation.', remedy);
  }
  if (valueOf('matching')?.every((pattern) => pattern.startsWith('!'))) {
    report(['matching'], 'Every pattern excludes, so no test is listed.', "Add one that selects, such as '*'.");
  }
  valueOf('checks')?.forEach((pattern, at) => {
    if (pattern.startsWith('!'))
      report(['checks', at], "A check can't be excluded.", 'Name the checks that must pass.');
  });
  valueOf('scan')?.tools?.forEach((pattern, at) => {
    if (pattern.startsWith('!'))
      report(['scan', 'tools', at], "A tool can't be excluded.", 'Name the tools that must have scanned.');
  });

  const matrix = Object.entries(valueOf('matrix') ?? {});
  for (const [property] of matrix.filter(([, values]) => values.length === 0)) {
    report(
      ['matrix', property],
      `The matrix has no value for ${JSON.stringify(property)}.`,
      'List some, or remove it.',
    );
  }
  if (matrix.reduce((cells, [, values]) => cells * (new Set(values).size || 1), 1) > MOST_CELLS) {
    report(['matrix'], `The matrix has more than ${MOST_CELLS} cells.`, 'List fewer values, or split the obligation.');
  }
}
