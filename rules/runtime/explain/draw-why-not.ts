import { andMore } from '../../../facts/lists';
import { drawProof, originNote } from './draw-proof';
import type { WhyNot, WhyNotStep } from './steps';
import type { TextStyle } from './text-style';

const CAUSES_SHOWN = 5;

/** The root causes, then the tree. */
export function* drawWhyNot(whyNot: WhyNot, style: TextStyle): Iterable<string> {
  const { causes, roots, steps } = whyNot;
  const { bold, dim } = style;
  const byId = new Map(steps.map((step) => [step.id, step]));
  const resolve = (ids: readonly string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const line = (label: string, step: WhyNotStep) =>
    `${label}${style.text(step.sentence)}  ${originNote(step, style)}`.trimEnd();

  const isTrivial = causes.length === 1 && causes[0].step === roots[0];
  if (causes.length > 0 && !isTrivial) {
    yield bold('Root causes');
    for (const cause of causes.slice(0, CAUSES_SHOWN)) {
      for (const step of resolve([cause.step])) {
        yield line(step.kind === 'blocked' ? '  ✗ blocked, as ' : '  ✗ ', step);
        const grounds =
          step.kind === 'blocked' ? resolve(step.premises ?? []).filter(({ kind }) => kind === 'derived') : [];
        for (const ground of grounds) yield line(dim('      because '), ground);
        for (const held of resolve(cause.despite)) yield line(dim('      although '), held);
        for (const fact of step.closest ?? []) yield line(dim('      closest: '), fact);
      }
    }
    const more = causes.length - CAUSES_SHOWN;
    for (const rest of andMore(more, ` ${more === 1 ? 'cause' : 'causes'} in the tree`)) yield `  ${rest}`;
    yield '';
  }
  yield* drawProof(whyNot, style);
}
