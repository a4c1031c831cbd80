/** Told from the text, so that a project that is no bundle loads nothing of sealing. */
export function isBundle(text: string): boolean {
  return /^\s*\{/.test(text) && /"(?:predicate|payload)Type"\s*:/.test(text);
}
