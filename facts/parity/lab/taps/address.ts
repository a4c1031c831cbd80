import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Env } from '../process-group';
import { TapFault } from './source';

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

export interface Server {
  readonly kind: 'stomp' | 'kafka' | 'postgres';
  /** Only Kafka has more than one. */
  readonly endpoints: readonly [Endpoint, ...Endpoint[]];
  readonly user: string;
  readonly password: string;
  /** A database, or a STOMP virtual host. */
  readonly name: string;
  readonly tls: boolean;
  /** Each spelling of the password, which no message may hold. */
  readonly secrets: readonly string[];
}

export type Address = Server | { readonly kind: 'sqlite'; readonly file: string };

const SCHEMES = new Map<string, readonly [kind: Server['kind'], port: number, form: string]>([
  ['stomp', ['stomp', 61613, 'stomp://[USER:PASSWORD@]HOST[:PORT][/VHOST]']],
  ['kafka', ['kafka', 9092, 'kafka://HOST[:PORT][,HOST:PORT], with no login']],
  ['postgres', ['postgres', 5432, 'postgres://USER[:PASSWORD]@HOST[:PORT]/DATABASE[?sslmode=disable|verify-full]']],
]);

/** No fault quotes the address, since a mistyped one may hold its password anywhere. */
export function readAddress(written: string, root: string, env: Env): Address {
  const variable = /^env:(.*)$/s.exec(written)?.[1];
  const text = (variable === undefined ? written : env[variable])?.trim();
  if (!text) throw new TapFault(`The variable ${variable} is not set. Set it to the tap's address.`);
  const [, scheme, rest = ''] = /^([a-z][\w+.:-]*):\/\/(.*)$/is.exec(text) ?? [];
  if (scheme === undefined && !/password\s*=|:.*@/i.test(text)) return { kind: 'sqlite', file: resolve(root, text) };
  const known = SCHEMES.get(scheme?.toLowerCase().replace(/^postgresql$/, 'postgres') ?? '');
  if (!known)
    throw new TapFault('Its address must be stomp://…, kafka://…, postgres://… or the path of a SQLite file.');
  const [kind, port, form] = known;
  const server = serverOf(kind, port, rest);
  if (!server) throw new TapFault(`Write its address as ${form}, and percent-encode special characters.`);
  return server;
}

function serverOf(kind: Server['kind'], defaultPort: number, rest: string): Server | undefined {
  try {
    const urls = (kind === 'kafka' ? rest.split(',') : [rest]).map((each) => new URL(`${kind}://${each.trim()}`));
    const [url, ...others] = urls as [URL, ...URL[]];
    const endpointOf = ({ hostname, port }: URL) => ({
      host: hostname.replace(/^\[|\]$/g, '').toLowerCase(),
      port: port ? Number(port) : defaultPort,
    });
    const [user = '', password = '', name = ''] = [url.username, url.password, url.pathname.slice(1)].map(
      decodeURIComponent,
    );
    const queries = kind === 'postgres' ? ['', '?sslmode=disable', '?sslmode=verify-full'] : [''];
    if (urls.some((each) => !each.hostname || each.hash || !queries.includes(each.search))) return undefined;
    if (url.pathname.includes('@') || (kind === 'kafka' && /@|\/./.test(rest))) return undefined;
    if (kind === 'postgres' && !(user && name)) return undefined;
    const endpoints = [endpointOf(url), ...others.map(endpointOf)] as const;
    const secrets = [url.password, password].filter(Boolean);
    return { kind, endpoints, user, password, name, tls: url.search.endsWith('verify-full'), secrets };
  } catch {
    return undefined;
  }
}

export function sameEndpoint(one: Endpoint, other: Endpoint): boolean {
  const plain = (host: string) => host.toLowerCase().replace(/^(localhost|::1)$/, '127.0.0.1');
  return one.port === other.port && plain(one.host) === plain(other.host);
}

export function samePlace(one: Address, other: Address): boolean {
  if (one.kind === 'sqlite' || other.kind === 'sqlite') {
    const real = (file: string) => (existsSync(file) ? realpathSync(file) : file);
    return one.kind === 'sqlite' && other.kind === 'sqlite' && real(one.file) === real(other.file);
  }
  const meet = one.endpoints.some((each) => other.endpoints.some((endpoint) => sameEndpoint(each, endpoint)));
  return meet && one.name === other.name;
}
