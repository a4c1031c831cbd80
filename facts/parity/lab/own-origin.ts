import type { Response } from '../traffic';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** As plain text, in JSON that escapes slashes, and percent-encoded in either case. */
const SPELLINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replaceAll('/', '\\/'),
  encodeURIComponent,
  (text) => encodeURIComponent(text).toLowerCase(),
];

function pairsOf(from: URL, to: URL): [string, string][] {
  const pairs: [string, string][] = [[from.origin, to.origin]];
  if (from.port === '' || to.port === '') return pairs;
  pairs.push([from.host, to.host]);
  if (from.hostname !== to.hostname || !LOOPBACK.includes(from.hostname)) return pairs;
  return [...pairs, ...LOOPBACK.map((name): [string, string] => [`${name}:${from.port}`, `${name}:${to.port}`])];
}

/**
 * Writes the candidate's answers as if it stood at the legacy side's address, as it will after the cutover.
 * Only its own origin is replaced, so a link to any other host, port or path still differs.
 */
export function asIfAt(legacyUrl: string, candidateUrl: string): (response: Response) => Response {
  const pairs = pairsOf(new URL(candidateUrl), new URL(legacyUrl));
  const spelt = new Map(pairs.flatMap(([from, to]) => SPELLINGS.map((spell) => [spell(from), spell(to)] as const)));
  const any = [...spelt.keys()].map((text) => text.replace(/[^\w]/g, '\\$&')).join('|');
  const own = new RegExp(`(?<=^|[^\\w.-]|%[\\dA-Fa-f]{2})(?:${any})(?![\\w-]|\\.\\w|(?::|%3[Aa])\\d)`, 'g');
  const { port } = new URL(candidateUrl);
  const move = (text: string) => (text.includes(port) ? text.replace(own, (found) => spelt.get(found)!) : text);
  return ({ status, headers, body }) => ({
    status,
    headers: headers.map(([name, value]) => [name, move(value)]),
    ...(body && { body: 'text' in body ? { text: move(body.text) } : body }),
  });
}
