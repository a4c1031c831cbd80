// Real servers for the taps, each started on a free port of the loopback interface.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { delimiter, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { scratch } from '../../../support/scratch';

export interface Running {
  readonly port: number;
  stop(): Promise<void>;
}

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).some((at) => existsSync(join(at, name)));
const ACTIVEMQ = '/usr/share/activemq/lib';
const [POSTGRES] = globSync('*/bin/initdb', { cwd: '/usr/lib/postgresql', absolute: true }).map((at) => join(at, '..'));
const INSTALLED = { activemq: existsSync(ACTIVEMQ) && onPath('java'), kcat: onPath('kcat'), postgresql: !!POSTGRES };
export const PASSWORD = 'pa55/w@rd-of-the-lab';

/** `describe`, for a suite that needs a Debian package. */
export function describeWith(server: keyof typeof INSTALLED, title: string, suite: () => void): void {
  if (INSTALLED[server]) return describe(title, suite);
  if (process.env.CI) {
    return it(title, () => {
      throw new Error(`${server} is not installed, and under CI the tests of taps may not be skipped.`);
    });
  }
  process.stderr.write(`Skipped ${title}: ${server} is not installed.\n`);
  describe.skip(title, suite);
}

/** A server of the test's own. */
export async function listening(onSocket: (socket: Socket) => void = () => {}): Promise<Running> {
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket.on('error', () => {}));
    onSocket(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = async () => {
    sockets.forEach((socket) => socket.destroy());
    await new Promise((resolve) => server.close(resolve));
  };
  return { port: (server.address() as AddressInfo).port, stop };
}

/** Another way to a server, which a test can cut, or freeze so that it stays open and says nothing. */
export async function relayTo(port: number) {
  const upstream: Socket[] = [];
  const relay = await listening((socket) => {
    const onward = connect(port, '127.0.0.1').on('error', () => {});
    upstream.push(onward);
    socket
      .on('close', () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  return { ...relay, freeze: () => upstream.forEach((socket) => socket.unpipe()) };
}

export async function freePort(): Promise<number> {
  const { port, stop } = await listening();
  await stop();
  return port;
}

/** Waits for the line by which a server says that it is ready. Its first group is the port. */
async function started(child: ChildProcess, ready: RegExp, signal: NodeJS.Signals = 'SIGKILL'): Promise<Running> {
  const exited = once(child, 'exit');
  let output = '';
  const port = await new Promise<number>((resolve, reject) => {
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on('data', (chunk) => {
        const found = ready.exec((output += chunk));
        if (found) resolve(Number(found[1]));
      });
    }
    exited.then(() => reject(new Error(`${child.spawnfile} ended early:\n${output}`)), reject);
  });
  return { port, stop: async () => void (child.kill(signal), await exited) };
}

export function startActiveMq(): Promise<Running> {
  const broker = 'broker:(stomp://127.0.0.1:0)?persistent=false&useJmx=false';
  const folder = scratch({
    'log4j.properties':
      'log4j.rootLogger=INFO,out\nlog4j.appender.out=org.apache.log4j.ConsoleAppender\nlog4j.appender.out.layout=org.apache.log4j.SimpleLayout\n',
  });
  const classes = [folder, `${ACTIVEMQ}/*`, `${ACTIVEMQ}/optional/*`].join(delimiter);
  const main = 'org.apache.activemq.console.command.ShellCommand';
  const child = spawn('java', ['-XX:TieredStopAtLevel=1', '-Xmx256m', '-cp', classes, main, 'start', broker], {
    cwd: folder,
  });
  return started(child, /connections at: stomp:\/\/[^:]+:(\d+)[^]*ActiveMQ .* started/);
}

/** librdkafka's mock cluster, which lives as long as kcat's input is open. It makes topics of four partitions. */
export async function startKafka(): Promise<Running> {
  const child = spawn('kcat', [
    '-P',
    '-b',
    `127.0.0.1:${await freePort()}`,
    '-t',
    'keep',
    '-X',
    'test.mock.num.brokers=1',
  ]);
  return started(child, /replaced with 127\.0\.0\.1:(\d+)\s/);
}

/** Its user is `lab`, with PASSWORD. */
export async function startPostgres(): Promise<Running> {
  const folder = scratch({ password: PASSWORD });
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) [folder, join(folder, 'password')].forEach((path) => chownSync(path, user.uid, user.gid));
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const setup = ['-D', 'data', '-U', 'lab', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(POSTGRES, 'initdb'), setup, { ...options, stdio: 'pipe' });
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${await freePort()}`, '-k', '', '-F'];
  return started(spawn(join(POSTGRES, 'postgres'), flags, options), /port (\d+)[^]*ready to accept/, 'SIGQUIT');
}

/** Publishes as a service would, and waits for the broker's receipt. */
export async function publishStomp(port: number, topic: string, body: string | Buffer, headers = {}): Promise<void> {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  const all = { destination: `/topic/${topic}`, 'content-length': Buffer.byteLength(body), ...headers };
  const lines = Object.entries(all).map(([name, value]) => `${name}:${value}\n`);
  socket.write(`CONNECT\naccept-version:1.2\nhost:/\n\n\0SEND\n${lines.join('')}\n`);
  socket.write(body);
  socket.write('\0DISCONNECT\nreceipt:sent\n\n\0');
  let heard = '';
  for await (const chunk of socket) if ((heard += chunk).includes('receipt-id:sent')) return;
  throw new Error(`The broker gave no receipt: ${heard}`);
}
