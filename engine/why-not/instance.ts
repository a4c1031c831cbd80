import type { Bindings, Literal } from '../language/syntax';
import { visibleVariables } from '../language/variables';
import type { Progress } from './next-literal';
import { holds, type Premise } from './premise';

/** A rule's body, part of the way through a search for its nearest miss. */
export interface Instance extends Progress {
  readonly premises: readonly Premise[];
  /** The places of the atoms that are to fail, once the others have bound their variables. */
  readonly putOff: readonly number[];
  /** The sum of the heights of the facts that it matched. */
  readonly height: number;
}

export interface Outcome {
  readonly premise: Premise;
  readonly bindings: Bindings;
  /** Of the proof of the fact that it matched. */
  readonly height?: number;
}

export function untried(body: readonly Literal[], bindings: Bindings): Instance {
  const premises = body.map((literal): Premise => ({ kind: 'untried', literal }));
  return { premises, bindings, pending: [...body.keys()], putOff: [], lost: new Set(), height: 0 };
}

export function settling(at: number, literal: Literal, outcome: Outcome, instance: Instance): Instance {
  const { premise, bindings, height = 0 } = outcome;
  return {
    premises: instance.premises.with(at, premise),
    bindings,
    pending: instance.pending.filter((each) => each !== at),
    putOff: instance.putOff.filter((each) => each !== at),
    lost: holds(premise) ? instance.lost : new Set([...instance.lost, ...visibleVariables(literal)]),
    height: instance.height + height,
  };
}

export function puttingOff(at: number, instance: Instance): Instance {
  return { ...instance, pending: instance.pending.filter((each) => each !== at), putOff: [...instance.putOff, at] };
}

/** Whether it is an atom with a variable that another premise could bind. */
export function canWait(at: number, body: readonly Literal[], { pending, bindings }: Instance): boolean {
  const open = visibleVariables(body[at]).filter((name) => !Object.hasOwn(bindings, name));
  const binds = (other: Literal) =>
    other.kind !== 'negation' &&
    (other.kind !== 'comparison' || other.operator === '=') &&
    visibleVariables(other).some((name) => open.includes(name));
  return body[at].kind === 'atom' && pending.some((other) => other !== at && binds(body[other]));
}

/** No way of going on has fewer. */
export function failuresOf({ premises, putOff }: Instance): number {
  return putOff.length + premises.filter((premise) => premise.kind !== 'untried' && !holds(premise)).length;
}

/** An atom that was not tried is one more fact to find. A test that was not tried may well pass. */
export function distanceOf(instance: Instance): number {
  const isUntriedAtom = (premise: Premise) => premise.kind === 'untried' && premise.literal.kind === 'atom';
  return failuresOf(instance) + instance.premises.filter(isUntriedAtom).length;
}

/** The least distance wins, then the most facts found, then the deepest facts, then the most premises tried. */
export function isNearer(instance: Instance, other: Instance): boolean {
  const [ours, theirs] = [instance, other].map((each) => [
    -distanceOf(each),
    each.premises.filter(({ kind }) => kind === 'present').length,
    each.height,
    -each.pending.length,
  ]);
  const differs = ours.findIndex((part, at) => part !== theirs[at]);
  return ours[differs] > theirs[differs];
}
