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

/** A response that is passed on keeps its length, which for HEAD is not that of its body. */
export function forwarded(headers: Headers): Headers {
  return headers.filter(([name]) => /^content-length$/i.test(name) || !OF_THE_HOP.has(name.toLowerCase()));
}

/** The path and query of an absolute URL as written, less the base's own path. Undefined if it is not under the base. */
export function targetUnder(base: string, url: string): string | undefined {
  const [, authority = '', rest = ''] = /^(https?:\/\/[^/?#]*)([^#]*)/i.exec(url) ?? [];
  const { origin, pathname } = new URL(base);
  if (!URL.canParse(authority) || new URL(authority).origin !== origin) return undefined;
  const prefix = pathname.replace(/\/+$/, '');
  const target = rest.slice(prefix.length);
  if (!rest.startsWith(prefix) || !/^([/?]|$)/.test(target)) return undefined;
  return target.startsWith('/') ? target : `/${target}`;
}
