import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { urlToHttpOptions } from 'node:url';
import { stayInProcess } from '../../../engine/storage/footprint';
import { Masker } from '../masking/masker';
import type { Adapter, Lab, ParityProject } from '../project';
import { type Side, Unverifiable } from '../traffic';
import { Client } from './client';
import { containerCommands, pinsOf } from './pins';
import { type Env, ProcessGroup, within } from './process-group';

export interface BootedLab {
  /** From each pinned file, and `image:NAME`, to its digest. */
  readonly pins: Readonly<Record<string, string>>;
  readonly milliseconds: number;
  reset(): Promise<void>;
  /** Rejects if the lab had died, since what answered in the meantime may have been another process. */
  stop(): Promise<void>;
}

const POLL_MS = 25;
const GRACE_MS = 3000;
/** An engine gives a container ten seconds, and leaves it running if it is killed first. */
const CONTAINER_GRACE_MS = 15_000;
const WELL = 'exited with 0';
const QUOTED = { lines: 30, characters: 3000 };

/** Starts one side and waits for its smoke test. A side with no `start` is only checked. */
export async function bootLab(project: ParityProject, adapter: Adapter, side: Side, env: Env): Promise<BootedLab> {
  // A command that began again in another process would boot and write twice.
  stayInProcess();
  const began = performance.now();
  const pins = pinsOf(project, adapter, side, env);
  const lab = new RunningLab(project.root, adapter, side, env);
  await lab.start();
  return {
    pins,
    milliseconds: Math.round(performance.now() - began),
    reset: () => lab.reset(),
    stop: () => lab.stop(),
  };
}

class RunningLab {
  private readonly lab: Lab;
  private group?: ProcessGroup;

  constructor(
    private readonly root: string,
    private readonly adapter: Adapter,
    private readonly side: Side,
    private readonly env: Env,
  ) {
    this.lab = adapter[side];
  }

  async start(): Promise<void> {
    const { start, url } = this.lab;
    const { response_ms } = this.adapter.limits;
    if (!start) {
      const fault = await this.fault(response_ms);
      if (fault) throw this.failure('lab_unreachable', `is not ready: ${fault} Start it, or give it a start command.`);
      return;
    }
    if (!(await refusal(url, response_ms))) {
      const remedy = 'Stop it, or remove start to use it as the lab.';
      throw this.failure(
        'lab_boot_failed',
        `was not started: another process listens at ${new URL(url).origin}. ${remedy}`,
      );
    }
    this.group = this.run(start, 'lab_boot_failed');
    const fault = await this.awaitReady();
    if (!fault) return;
    await this.group.stop();
    throw this.failure('lab_boot_failed', `did not boot: ${fault}`, this.group);
  }

  async reset(): Promise<void> {
    if (!this.lab.reset) throw this.failure('no_reset', 'has no reset command, which a scenario that writes needs.');
    const { boot_ms } = this.adapter.limits;
    const group = this.run(this.lab.reset, 'reset_failed');
    await within(boot_ms, group.exited);
    const { outcome = `did not end in ${boot_ms} ms (limits.boot_ms)` } = group;
    if (outcome !== WELL) {
      await group.stop();
      throw this.failure('reset_failed', `was not reset: the command ${outcome}.`, group);
    }
    group.release();
    const fault = await this.awaitReady();
    if (fault) throw this.failure('reset_failed', `did not come back after its reset: ${fault}`, this.group);
  }

  async stop(): Promise<void> {
    const { group } = this;
    const outcome = group?.outcome === WELL && !group.gone ? undefined : group?.outcome;
    this.group = undefined;
    await group?.stop();
    if (outcome) throw this.failure('lab_unreachable', `did not stay up: its start command ${outcome}.`, group);
  }

  private run(command: readonly string[], reason: string): ProcessGroup {
    const grace = containerCommands(command).length > 0 ? CONTAINER_GRACE_MS : GRACE_MS;
    try {
      return new ProcessGroup(command, this.root, this.env, grace);
    } catch (error) {
      throw this.failure(reason, `has a command that can't be started (${(error as NodeJS.ErrnoException).code}).`);
    }
  }

  /** Returns what kept the lab from being ready. */
  private async awaitReady(): Promise<string | undefined> {
    const { boot_ms, response_ms } = this.adapter.limits;
    const deadline = performance.now() + boot_ms;
    for (let pause = POLL_MS; ; pause = Math.min(1.2 * pause, 10 * POLL_MS)) {
      const fault = await this.fault(Math.ceil(Math.min(response_ms, Math.max(deadline - performance.now(), 250))));
      // This comes first: once our command is dead, whatever answers is not our lab.
      const { outcome, gone } = this.group ?? {};
      if (outcome === WELL && gone) return `its start command ${WELL}. It must stay in the foreground.`;
      if (outcome && outcome !== WELL) return `its start command ${outcome}.`;
      if (!fault) return undefined;
      if (performance.now() >= deadline) return `it was not ready in ${boot_ms} ms (limits.boot_ms). ${fault}`;
      await sleep(pause);
    }
  }

  private async fault(milliseconds: number): Promise<string | undefined> {
    const { url, smoke, start } = this.lab;
    // An engine accepts connections before its container does, so a container must answer a request.
    if (!smoke && containerCommands(start ?? []).length === 0) return refusal(url, milliseconds);
    const client = new Client(url, { ...this.adapter.limits, response_ms: milliseconds });
    try {
      const { status } = await client.send({
        method: 'GET',
        target: smoke?.path ?? '/',
        headers: [],
        body: Buffer.alloc(0),
      });
      return !smoke || status === smoke.status ? undefined : `The smoke test got ${status}, not ${smoke.status}.`;
    } catch (error) {
      if (error instanceof Unverifiable) return error.detail;
      throw error;
    } finally {
      client.close();
    }
  }

  private failure(reason: string, what: string, group?: ProcessGroup): Unverifiable {
    const output = group?.output.trim() ? ` Its output ended:\n${this.quote(group.output)}` : '';
    return new Unverifiable(reason, `The ${this.side} side of ${this.adapter.id} ${what}${output}`);
  }

  /** A lab boots with no masking key, and nothing is compared with a quotation, so any key will do. */
  private quote(output: string): string {
    const variables = ['BGSTM_PARITY_KEY', ...Object.values(this.lab.credentials)];
    const hide = (text: string, variable: string) => {
      const value = this.env[variable];
      return value ? text.replaceAll(value, () => `$${variable}`) : text;
    };
    const masked = new Masker(this.adapter, randomBytes(32).toString('hex')).text(variables.reduce(hide, output));
    // Stack frames would push out the line that names the blocker.
    const lines = masked.split(/\r?\n/).filter((line) => !/^\s*$|^\s+(at|from) /.test(line));
    return lines.slice(-QUOTED.lines).join('\n').slice(-QUOTED.characters);
  }
}

/** Why nothing accepts a connection there, or undefined if something does. */
function refusal(url: string, timeout: number): Promise<string | undefined> {
  const address = new URL(url);
  const { hostname, port = address.protocol === 'https:' ? 443 : 80 } = urlToHttpOptions(address);
  return new Promise((resolve) => {
    const socket = connect({ host: hostname ?? undefined, port: Number(port), timeout });
    const end = (code?: string) => {
      socket.destroy();
      resolve(code && `${address.origin} did not answer (${code}).`);
    };
    socket.on('connect', () => end()).on('timeout', () => end('ETIMEDOUT'));
    socket.on('error', ({ code = 'no code' }: NodeJS.ErrnoException) => end(code));
  });
}
