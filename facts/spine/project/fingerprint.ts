import { contentDigest } from '../../content-digest';

/** A digest of what a requirement says, which saving it another way does not change. */
export function fingerprintOf({ title = '', text = '' }: { readonly title?: string; readonly text?: string }): string {
  return contentDigest([title, text].map(plain), 16);
}

function plain(text: string): string {
  return text.replace(/\r\n?/g, '\n').normalize('NFC').trim();
}
