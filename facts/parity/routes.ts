import { randomBytes } from 'node:crypto';
import { groupBy } from '../lists';
import { Masker } from './masking/masker';
import type { Unit } from './project';
import type { HarEntry } from './read-har';
import { LIMITS } from './read-project';
import { SAFE_METHODS, Unverifiable } from './traffic';

// A name in a path can be a person or a password, and no shape tells that. So a segment is kept only where it looks
// like a word and stands where a route has its words, and any doubt makes it a star.

const METHODS = [...SAFE_METHODS, 'POST', 'PUT', 'PATCH', 'DELETE'];
const WORD = /^[A-Za-z][a-z]{0,15}(?:[A-Z][a-z]{2,15}|[-_.][a-z]{1,15}){0,3}$/;
const PREFIX = /^(?:api|rest|admin|internal|public|v\d{1,2})$/i;
const NUMBER_OR_UUID = /^(?:\d+|[\da-f]{8}-[\da-f-]{27})$/i;

export interface Proposal {
  /** The origin that most requests went to. It has no user or password. */
  readonly origin: URL;
  readonly units: readonly Omit<Unit, 'adapter'>[];
  /** How many requests went elsewhere, or had an unusual method. */
  readonly passedOver: number;
}

export function proposeUnits(entries: readonly HarEntry[]): Proposal | undefined {
  const usable = entries.filter(
    ({ url, request }) => /^https?:/i.test(url) && URL.canParse(url) && METHODS.includes(request.method),
  );
  const byOrigin = groupBy(usable, ({ url }) => new URL(url).origin);
  const [most] = [...byOrigin].sort(([, a], [, b]) => b.length - a.length);
  if (!most) return undefined;
  const [origin, own] = most;
  const secrets = secretsOf(entries);
  const routes = new Set(own.map(({ request }) => `${routeOf(request.target, secrets)} ${request.method}`));
  const ids = new Set<string>();
  const units = [...routes].sort().map((route) => {
    const [path, method] = route.split(' ');
    const id = freeId(ids, method + path.replaceAll('*', 'id').replace(/\W+/g, '-').replace(/-$/, ''));
    return { id, class: SAFE_METHODS.includes(method) ? 'read' : 'write', requests: [`${method} ${path}`] };
  });
  return { origin: new URL(origin), units, passedOver: entries.length - own.length };
}

/** Each value that masking would replace anywhere in the traffic. */
function secretsOf(entries: readonly HarEntry[]): Set<string> {
  const masker = new Masker({ mask: [], limits: LIMITS }, randomBytes(32).toString('base64'));
  const secrets = new Set<string>();
  const learn = (_token: string, value: string) => secrets.add(value);
  const attempt = (mask: () => unknown) => {
    try {
      mask();
    } catch (error) {
      if (!(error instanceof Unverifiable)) throw error;
    }
  };
  for (const { request, response } of entries) {
    // The head is read alone too, in case the body can't be.
    attempt(() => masker.request({ ...request, body: Buffer.alloc(0) }, learn));
    if (request.body.length > 0) attempt(() => masker.request(request, learn));
    if (response) attempt(() => masker.response({ ...response, body: Buffer.alloc(0) }, learn));
    if (response?.body.length) attempt(() => masker.response(response, learn));
  }
  return secrets;
}

function routeOf(target: string, secrets: ReadonlySet<string>): string {
  const segments = target.split('?')[0].split('/');
  let followsName = false;
  const route = segments.map((segment, at) => {
    if (segment === '') return '';
    const isPrefix = !followsName && PREFIX.test(segment);
    // As "orders" is in /shop/orders/7.
    const isCollection =
      segment.endsWith('s') && !segments[at - 1].endsWith('s') && NUMBER_OR_UUID.test(segments[at + 1] ?? '');
    const isName = WORD.test(segment) && (!followsName || isCollection);
    const isKept = (isPrefix || isName) && !secrets.has(segment);
    followsName = isKept && !isPrefix;
    return isKept ? segment : '*';
  });
  return route.join('/');
}

function freeId(taken: Set<string>, wanted: string): string {
  let id = wanted.toLowerCase();
  for (let count = 2; taken.has(id); count++) id = `${wanted.toLowerCase()}-${count}`;
  taken.add(id);
  return id;
}
