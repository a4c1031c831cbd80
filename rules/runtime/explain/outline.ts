import type { StepGraph, WhyNotStep } from './steps';

/** One line of a drawn proof. */
export interface OutlineRow {
  readonly step: WhyNotStep;
  readonly parent?: WhyNotStep;
  /** The branches that pass by on its left. */
  readonly margin: string;
  /** The branches that pass by on the left of its premises. */
  readonly marginBelow: string;
  /** A `link` is a premise whose own premises follow at its depth, so that a chain does not drift to the right. */
  readonly place: 'root' | 'middle' | 'last' | 'link';
  /** Its premises stand in an earlier row. */
  readonly repeated: boolean;
}

/** Recursion that ends within this height is drawn as an ordinary tree. */
const SHORT_CHAIN = 3;
/** Past this depth any tall premise is a link, which catches recursion through several relations. */
const DEEPEST = 12;

type Pending = Omit<OutlineRow, 'repeated' | 'marginBelow'> & { readonly depth: number };

export function* outlineOf({ roots, steps }: StepGraph): Iterable<OutlineRow> {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const resolve = (ids: readonly string[] = []) => ids.flatMap((id) => byId.get(id) ?? []);
  const heights = heightsOf(steps, (step) => resolve(step.premises));
  const heightOf = (step: WhyNotStep) => heights.get(step) ?? 0;
  const opened = new Set<WhyNotStep>();

  function linkAmong(premises: WhyNotStep[], { step, depth }: Pending): number {
    const continues = (premise: WhyNotStep) =>
      !opened.has(premise) &&
      heightOf(premise) >= SHORT_CHAIN &&
      (depth >= DEEPEST || (step.kind !== 'absent' && step.kind !== 'attempt' && premise.relation === step.relation));
    const [tallest] = premises.filter(continues).sort((a, b) => heightOf(b) - heightOf(a));
    return premises.indexOf(tallest);
  }

  const pending = resolve(roots)
    .map((step): Pending => ({ step, margin: '', place: 'root', depth: 0 }))
    .reverse();
  for (let row = pending.pop(); row; row = pending.pop()) {
    const premises = resolve(row.step.premises);
    const repeated = premises.length > 0 && opened.has(row.step);
    const place = repeated && row.place === 'link' ? 'last' : row.place;
    const margin = row.margin + { root: '', link: '', middle: '│  ', last: '   ' }[place];
    yield { step: row.step, parent: row.parent, margin: row.margin, marginBelow: margin, place, repeated };
    if (repeated) continue;
    opened.add(row.step);

    const depth = place === 'link' ? row.depth : row.depth + 1;
    const link = linkAmong(premises, row);
    if (link >= 0) pending.push({ step: premises.splice(link, 1)[0], parent: row.step, margin, place: 'link', depth });
    for (const [fromEnd, step] of premises.reverse().entries()) {
      pending.push({ step, parent: row.step, margin, place: fromEnd === 0 && link < 0 ? 'last' : 'middle', depth });
    }
  }
}

function heightsOf(
  steps: readonly WhyNotStep[],
  premisesOf: (step: WhyNotStep) => WhyNotStep[],
): Map<WhyNotStep, number> {
  const heights = new Map<WhyNotStep, number>();
  const pending = steps.map((step) => ({ step, entered: false }));
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { step, entered } = visit;
    if (entered) {
      const tallest = premisesOf(step).reduce((most, premise) => Math.max(most, heights.get(premise) ?? 0), -1);
      heights.set(step, tallest + 1);
    } else if (!heights.has(step)) {
      heights.set(step, 0);
      pending.push({ step, entered: true });
      for (const premise of premisesOf(step)) pending.push({ step: premise, entered: false });
    }
  }
  return heights;
}
