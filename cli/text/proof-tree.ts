import { drawProof } from '../../rules/runtime/explain/draw-proof';
import type { StepGraph } from '../../rules/runtime/explain/steps';
import type { TextStyle } from '../../rules/runtime/explain/text-style';
import { suggestedCommand } from './phrases';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

export function styleOf({ colors }: Terminal): TextStyle {
  return { ...colors, text: safeText };
}

export function proofTree(derivation: StepGraph, terminal: Terminal, { spaced = false } = {}): Iterable<string> {
  return drawProof(derivation, styleOf(terminal), { spaced });
}

/** How to open what the trees left closed. */
export function proofLegend(
  derivations: readonly StepGraph[],
  projectArguments: readonly string[],
  invocation: readonly string[] = ['explain'],
): string[] {
  const folded = derivations.flatMap(({ steps }) => steps).find(({ kind }) => kind === 'folded');
  if (!folded) return [];
  const command = suggestedCommand([...invocation, folded.id, ...projectArguments]);
  return [`Add --unfold to open every folded chain, or open one with: ${command}`];
}
