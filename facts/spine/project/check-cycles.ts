import type { ProblemList } from '../../files/problem-list';
import { type Declaration, entityOf, locationOf } from '../declaration';

const SHOWN = 8;

/** Reports a commit that is its own ancestor. The walk keeps its own stack, since history is deep. */
export function checkCycles(commits: ReadonlyMap<string, readonly Declaration[]>, problems: ProblemList): void {
  const finished = new Set<string>();
  const open = new Set<string>();
  for (const [start, [first]] of commits) {
    if (finished.has(start)) continue;
    const trail = [{ sha: start, declaration: first, next: 0 }];
    open.add(start);
    while (trail.length > 0) {
      const step = trail[trail.length - 1];
      const parent = entityOf(step.declaration, 'commits').parents.at(step.next++);
      if (parent === undefined) {
        finished.add(step.sha);
        open.delete(step.sha);
        trail.pop();
      } else if (open.has(parent)) {
        problems.add(() => ({
          message: `The commits form a cycle: ${describeCycle([...open], parent)}.`,
          remedy: 'No commit is its own ancestor. Correct its parents.',
          location: locationOf(step.declaration, 'parents'),
        }));
      } else if (!finished.has(parent)) {
        const declaration = commits.get(parent)?.[0];
        if (!declaration) continue;
        trail.push({ sha: parent, declaration, next: 0 });
        open.add(parent);
      }
    }
  }
}

function describeCycle(trail: readonly string[], start: string): string {
  const cycle = trail.slice(trail.indexOf(start));
  return [...cycle.slice(0, SHOWN), ...(cycle.length > SHOWN ? ['…'] : []), start].join(' -> ');
}
