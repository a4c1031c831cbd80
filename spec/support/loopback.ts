import { createServer, type RequestListener, Server as HttpServer } from 'node:http';
import { createServer as createTcpServer, type AddressInfo, type Server, type Socket } from 'node:net';

const servers: Server[] = [];
const sockets: Socket[] = [];

afterAll(() => {
  for (const socket of sockets) socket.destroy();
  for (const server of servers) server.close();
});

/** Listens on a free port of loopback until the suite ends, and returns the URL. */
export async function listening(server: Server, scheme = 'http'): Promise<string> {
  servers.push(server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined))));
  if (server instanceof HttpServer) server.keepAliveTimeout = 0;
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const serveHttp = (listener: RequestListener) => listening(createServer(listener));

/** `answer` is called for each piece that arrives, with the number of pieces before it on that connection. */
export function serveRaw(answer: (socket: Socket, text: string, before: number) => void): Promise<string> {
  const server = createTcpServer((socket) => {
    let before = 0;
    socket.on('data', (data) => answer(socket, data.toString('latin1'), before++));
  });
  return listening(server);
}

/** A URL at which we listened a moment ago. */
export async function freeUrl(): Promise<string> {
  const server = createTcpServer();
  const url = await listening(server);
  await new Promise((resolve) => server.close(resolve));
  return url;
}

export async function until(holds: () => unknown): Promise<void> {
  for (const began = Date.now(); !(await holds()); await new Promise((resolve) => setTimeout(resolve, 20))) {
    if (Date.now() - began > 25_000) throw new Error(`It never came to hold: ${holds}`);
  }
}
