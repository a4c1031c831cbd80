import { describeLocation } from '../../../engine/problems';
import { drawProof } from '../explain/draw-proof';
import { drawWhyNot } from '../explain/draw-why-not';
import { PLAIN_STYLE } from '../explain/text-style';
import type { Failure } from './run-case';

/** The one text of a failure, for the command line and for test frameworks. */
export function* failureLines({ message, location, why, whyNot }: Failure, style = PLAIN_STYLE): Iterable<string> {
  const indented = (lines: Iterable<string>) => Array.from(lines, (line) => line && `  ${line}`);
  yield style.text(`${describeLocation(location)}: ${message}`);
  if (why) yield* ['Why:', ...indented(drawProof(why, style))];
  if (whyNot) yield* ['Why not:', ...indented(drawWhyNot(whyNot, style))];
}
