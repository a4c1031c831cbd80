import type { Difference } from '../../facts/parity/compare/differences';
import { brief, bySize, cut, excerptOf, type Size, sizeOf } from '../../facts/parity/compare/excerpt';
import type { Run } from '../../facts/parity/events';
import type { ParityStore } from '../../facts/parity/store';
import type { Answer, Body, Headers, ReplayedStep, Side, TranscriptPart } from '../../facts/parity/traffic';
import type { Occurrence } from '../../facts/parity/transcript-summary';
import type { ParityBundleCounterexample as Counterexample } from '../../schemas/types';

export type { Counterexample };

const LONGEST_BODY = 2000;
const LONGEST_VALUE = 200;
const MOST_HEADERS = 30;
const MOST_LISTED = 10;

/** The smallest step that shows an open difference, with all that is long in it cut. The transcript has it whole. */
export function counterexampleOf(store: ParityStore, run: Run, open: readonly Occurrence[]): Counterexample | null {
  const smallest = smallestOf(store, run, open);
  if (!smallest) return null;
  const { fixture, steps } = smallest;
  const step = steps.length - 1;
  const { request, legacy, candidate } = steps[step];
  if ('failure' in legacy || 'failure' in candidate) throw new Error('A step that failed has no differences.');
  const differences = open.filter((each) => each.fixture === fixture && each.step === step);
  const earlier = steps.slice(0, step).map(({ request: { method, target } }) => `${method} ${target}`);
  return {
    request: {
      method: request.method,
      target: cut(request.target, LONGEST_BODY),
      headers: headersOf(request.headers),
      ...bodyOf(request.body),
    },
    legacy_response: responseOf(legacy, 'legacy', differences),
    candidate_response: responseOf(candidate, 'candidate', differences),
    diff: {
      differences: differences
        .slice(0, MOST_LISTED)
        .map((each) => ({ ...brief(each, LONGEST_VALUE), path: cut(each.path, LONGEST_VALUE) })),
      total: differences.length,
      fixture,
      steps: steps.length,
      after: earlier.slice(-MOST_LISTED).map((line) => cut(line, LONGEST_VALUE)),
      reduction: reductionOf(step, differences.length),
    },
  };
}

function smallestOf(store: ParityStore, run: Run, open: readonly Occurrence[]) {
  const firstSteps = new Map<string, number>();
  for (const { fixture, step } of open) firstSteps.set(fixture, Math.min(step, firstSteps.get(fixture) ?? step));
  let smallest: { size: Size; fixture: string; steps: readonly ReplayedStep[] } | undefined;
  for (const address of open.length > 0 ? run.transcript : []) {
    for (const { fixture, steps } of store.get<TranscriptPart>(address)?.replayed ?? []) {
      const step = firstSteps.get(fixture);
      if (step === undefined) continue;
      const size = sizeOf(fixture, step, steps[step].request);
      if (!smallest || bySize(size, smallest.size) < 0) smallest = { size, fixture, steps: steps.slice(0, step + 1) };
    }
  }
  return smallest;
}

function reductionOf(step: number, differences: number): string {
  const steps =
    step === 0
      ? 'One request shows it.'
      : `The scenario is cut after step ${step + 1}, the first that differs. It could not be reduced further, since that step may need those before it.`;
  if (differences <= MOST_LISTED) return steps;
  return `${steps} Its ${differences} differences could not be reduced to a few, so the first ${MOST_LISTED} are listed.`;
}

function responseOf(answer: Answer, side: Side, differences: readonly Difference[]): Counterexample['legacy_response'] {
  const { status, headers, body } = answer.response;
  const inBody = differences.find(({ part }) => part === 'body');
  const inTap = differences.find(({ part }) => part === 'tap');
  const effect = answer.effects?.find(({ tap }) => tap === inTap?.tap);
  return {
    status,
    headers: headersOf(headers),
    ...bodyOf(
      body,
      inBody &&
        (() =>
          excerptOf(answer, side, inBody)
            .join('')
            .replace(/^.*\n\n/, '')),
    ),
    ...(effect && { effect: { tap: effect.tap, json: cut(effect.json, LONGEST_BODY) } }),
  };
}

function headersOf(headers: Headers): string[][] {
  const shown = headers.slice(0, MOST_HEADERS).map((pair) => pair.map((text) => cut(text, LONGEST_VALUE)));
  return headers.length > MOST_HEADERS ? [...shown, ['…', `${headers.length - MOST_HEADERS} more`]] : shown;
}

function bodyOf(body: Body | undefined, excerpt?: () => string): Pick<Counterexample['request'], 'body'> {
  if (!body) return {};
  const whole = 'text' in body ? body.text : body.base64;
  if (whole.length <= LONGEST_BODY) return { body };
  return { body: { excerpt: excerpt?.() ?? cut(whole, LONGEST_BODY), characters: whole.length } };
}
