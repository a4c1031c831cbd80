import type { Headers } from './traffic';

/** They describe one connection, or how a message was framed on it. */
const OF_THE_HOP = new Set([
  'connection',
  'content-length',
  'expect',
  'host',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

/** Without the headers of one hop. Those that `Connection` names stay, so that none can be hidden from a comparison. */
export function endToEnd(headers: Headers): Headers {
  return headers.filter(([name]) => !OF_THE_HOP.has(name.toLowerCase()));
}

export function pairsOf(raw: readonly string[]): Headers {
  const pairs: [string, string][] = [];
  for (let at = 0; at < raw.length; at += 2) pairs.push([raw[at], raw[at + 1]]);
  return pairs;
}
