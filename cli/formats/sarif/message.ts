import { shortened } from '../../text/layout';
import { safeText } from '../../text/safe-text';

const LONGEST_PARAGRAPH = 1000;

/** In a message, `{0}` is a placeholder and `[text](target)` is a link. */
export function sarifMessage(paragraphs: readonly string[]): { text: string } {
  const text = paragraphs.map((each) => shortened(safeText(each), LONGEST_PARAGRAPH)).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}
