import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, relative, resolve, sep } from 'node:path';
import { isRecord, valueAt } from '../../files/data-file';
import { findFiles, inputFile } from '../../files/find-files';
import { readText } from '../../files/read-text';
import type { Adapter, ParityProject } from '../project';
import { type Side, Unverifiable } from '../traffic';
import type { Env } from './process-group';

const ENGINE = /(?:^|[\\/])(?:docker|podman|nerdctl)(-compose)?(?:\.\w+)?$/;
const PINNED = /^(?:(.+)@)?(sha256:[0-9a-f]{64})$/;
const COMPOSE_FILES = ['compose', 'docker-compose'].flatMap((name) => [`${name}.yaml`, `${name}.yml`]);

/** The engines' options that take no value. Any other is taken to have one, which at worst refuses a pinned image. */
const SWITCH =
  /^(-[diqtDP]+|--(all-resources|compatibility|debug|detach|disable-content-trust|dry-run|env-host|http-proxy|init|interactive|no-healthcheck|no-hosts|oom-kill-disable|privileged|publish-all|quiet|read-only|read-only-tmpfs|remote|replace|rm|rmi|sig-proxy|tls|tls-verify|tlsverify|tty|use-api-socket|verbose))$/;
const HAS_ITS_VALUE = /^(--[^=]+=|-[diqtDP]*[^-diqtDP].)/;
const DETACHES = /^(--detach(=true)?|--wait|-[iqtP]*d[iqtP]*)$/;

/** The words after each mention of a container engine, with `compose` first for `docker-compose`. */
export function containerCommands(command: readonly string[]): string[][] {
  return command.flatMap((word, at) => {
    if (/^-\w*c$/.test(command[at - 1] ?? '') && /\s/.test(word)) {
      const lines = word.replaceAll('\\\n', ' ').split(/[;&|\n]+/);
      return lines.flatMap((line) => containerCommands(line.replace(/['"]/g, '').trim().split(/\s+/)));
    }
    const engine = ENGINE.exec(word);
    return engine ? [[...(engine[1] ? ['compose'] : []), ...command.slice(at + 1)]] : [];
  });
}

/** The digests of what a side boots from. The candidate is built from today's files, so only legacy must pin images. */
export function pinsOf({ root }: ParityProject, adapter: Adapter, side: Side, env: Env): Record<string, string> {
  const { pins: patterns, start = [], reset = [] } = adapter[side];
  const pins = new Pins(root, env);
  try {
    for (const pattern of patterns) for (const { path } of findFiles(root, pattern)) pins.file(path);
    if (side === 'legacy') for (const words of [start, reset].flatMap(containerCommands)) pins.command(words);
    if (containerCommands(start).some(detaches)) {
      throw new Error('Its container would be detached, and could not be stopped. Remove -d, --detach or --wait.');
    }
  } catch (error) {
    const detail = `The ${side} side of ${adapter.id} was not started. ${(error as Error).message}`;
    throw new Unverifiable('lab_boot_failed', detail);
  }
  return Object.fromEntries([...pins.digests].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The options before the first other word, that word, and the rest. */
function split(words: readonly string[]): { options: string[]; word?: string; rest: string[] } {
  let at = 0;
  while (words[at]?.startsWith('-')) at += SWITCH.test(words[at]) || HAS_ITS_VALUE.test(words[at]) ? 1 : 2;
  return { options: words.slice(0, at), word: words[at], rest: words.slice(at + 1) };
}

function subcommandOf(words: readonly string[]): ReturnType<typeof split> {
  const first = split(words);
  return first.word === 'container' ? split(first.rest) : first;
}

function detaches(words: readonly string[]): boolean {
  const { word, rest } = subcommandOf(words);
  const options = word === 'run' ? split(rest).options : word === 'compose' && split(rest).word === 'up' ? rest : [];
  return options.some((option) => DETACHES.test(option));
}

function valuesOf(options: readonly string[], ...names: string[]): string[] {
  return options.flatMap((option, at) => {
    const name = names.find((each) => option === each || option.startsWith(`${each}=`));
    return name === undefined ? [] : option === name ? options.slice(at + 1, at + 2) : option.slice(name.length + 1);
  });
}

/** What a compose service runs: a later file overrides an earlier one. */
interface Service {
  image?: string;
  dockerfile?: { name: string; text: string };
  file: string;
}

class Pins {
  readonly digests = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly env: Env,
  ) {}

  file(path: string): string {
    const name = relative(this.root, path).replaceAll(sep, '/');
    if (!existsSync(path)) throw new Error(`${name} does not exist.`);
    this.digests.set(name, `sha256:${createHash('sha256').update(readFileSync(path)).digest('hex')}`);
    return name;
  }

  command(words: readonly string[]): void {
    const { word, rest } = subcommandOf(words);
    if (word === 'run' || word === 'create') this.image(split(rest).word ?? '', 'its command');
    if (word !== 'compose') return;
    const services = new Map<string, Service>();
    for (const path of this.composeFiles(split(rest).options)) this.compose(path, services, []);
    for (const { image, dockerfile, file } of services.values()) {
      if (dockerfile) this.dockerfile(dockerfile.text, dockerfile.name);
      else if (image !== undefined) this.image(image, file);
    }
  }

  private image(reference: string, place: string): void {
    const [, name = reference, digest] = PINNED.exec(reference) ?? [];
    if (digest) return void this.digests.set(`image:${name}`, digest);
    // A word that is no image's name may be the value of an option, and a secret.
    const named = /^[\w./:${}-]+$/.test(reference) ? `The image ${reference}` : 'The image';
    throw new Error(`${named} in ${place} is not pinned. Write it as NAME@sha256:DIGEST, since a tag can move.`);
  }

  private composeFiles(options: readonly string[]): string[] {
    const given = valuesOf(options, '-f', '--file');
    const named = given.length > 0 ? given : this.env.COMPOSE_FILE?.split(delimiter);
    if (named) return named.map((name) => resolve(this.root, name));
    const folder = resolve(this.root, valuesOf(options, '--project-directory')[0] ?? '.');
    const present = (names: string[]) => names.map((name) => resolve(folder, name)).filter((path) => existsSync(path));
    const found = present(COMPOSE_FILES);
    if (found.length === 0) throw new Error('There is no compose file to check. Name it with --file.');
    return [found[0], ...present(COMPOSE_FILES.map((name) => name.replace('.', '.override.'))).slice(0, 1)];
  }

  private compose(path: string, services: Map<string, Service>, includers: readonly string[]): void {
    if (includers.includes(path)) return;
    const file = this.file(path);
    const data = this.yaml(path, file);
    const beside = (...names: string[]) => resolve(dirname(path), ...names);
    for (const entry of [valueAt(data, ['include']) ?? []].flat()) {
      const paths = [isRecord(entry) ? entry.path : entry].flat();
      for (const each of paths) this.compose(beside(String(each)), services, [...includers, path]);
    }
    for (const [name, service] of Object.entries(valueAt(data, ['services']) ?? {})) {
      const { image, build, extends: base } = isRecord(service) ? service : ({} as Record<string, unknown>);
      let merged: Service = { file, ...services.get(name) };
      if (isRecord(base) && base.file) {
        const others = new Map<string, Service>();
        this.compose(beside(String(base.file)), others, [...includers, path]);
        merged = { ...merged, ...others.get(String(base.service)) };
      }
      if (image !== undefined) merged = { ...merged, file, image: String(image) };
      if (build) {
        const {
          context = '.',
          dockerfile = 'Dockerfile',
          dockerfile_inline,
        } = isRecord(build) ? build : { context: build };
        const recipe = beside(String(context), String(dockerfile));
        merged.dockerfile = dockerfile_inline
          ? { name: file, text: String(dockerfile_inline) }
          : { name: this.file(recipe), text: readText(inputFile(this.root, recipe)) };
      }
      services.set(name, merged);
    }
  }

  /** Compose files use merge keys and tags, which our own YAML files may not. */
  private yaml(path: string, file: string): unknown {
    const { parseDocument } = require('yaml') as typeof import('yaml');
    const document = parseDocument(readText(inputFile(this.root, path)), { merge: true });
    const [error] = document.errors;
    if (error) throw new Error(`${file} is not valid YAML at line ${error.linePos?.[0].line}.`);
    return document.toJS();
  }

  private dockerfile(text: string, name: string): void {
    const stages = new Set(['scratch']);
    for (const [, image, stage] of text.matchAll(/^[ \t]*FROM\s+(?:--\S+\s+)*(\S+)(?:[ \t]+AS[ \t]+(\S+))?/gim)) {
      if (!stages.has(image.toLowerCase())) this.image(image, name);
      if (stage) stages.add(stage.toLowerCase());
    }
  }
}
