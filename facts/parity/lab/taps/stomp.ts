import { connect } from 'node:net';
import type { Server } from './address';
import { type Limits, type Listener, loadClient, type Subscription, TapFault, tooLarge } from './source';
import { bytesJson, objectJson } from './values';

type Stomp = typeof import('@stomp/stompjs', { with: { 'resolution-mode': 'import' } });
type Wrapper = typeof import('@stomp/tcp-wrapper', { with: { 'resolution-mode': 'import' } });

/** They tell of one delivery, and not of what was published. */
const BROKER_HEADERS = ['message-id', 'subscription', 'ack', 'redelivered', 'timestamp', 'expires', 'content-length'];
const HEADER_BYTES = 65_536;

export async function subscribeStomp(
  server: Server,
  topic: string,
  limits: Limits,
  listener: Listener,
  closed: AbortSignal,
): Promise<Subscription> {
  const destination = topic.startsWith('/') ? topic : `/topic/${topic}`;
  if (!/^\/(topic|exchange)\/[^,]+$/.test(destination)) {
    throw new TapFault('Name one topic, as /topic/NAME. To read a queue would take messages from its consumers.');
  }
  const [{ Client }, { TCPWrapper }] = loadClient('@stomp/stompjs@7 @stomp/tcp-wrapper@1', (): [Stomp, Wrapper] => [
    require('@stomp/stompjs'),
    require('@stomp/tcp-wrapper'),
  ]);
  const [{ host, port }] = server.endpoints;
  const socket = connect({ host, port, noDelay: true });
  closed.addEventListener('abort', () => socket.destroy());
  socket.on('error', listener.failed);
  socket.on('close', () => listener.failed(new TapFault('The broker closed the connection.')));

  // The client gathers a frame of any length, so its bytes are counted as they come.
  let framed = 0;
  socket.on('data', () => {
    if (socket.bytesRead - framed > limits.body_bytes + HEADER_BYTES) socket.destroy(tooLarge('messages', limits));
  });
  class Connection extends TCPWrapper {
    protected override getSocket() {
      return socket;
    }
  }

  const client = new Client({
    webSocketFactory: () => new Connection(host, port),
    connectHeaders: { host: server.name || '/', ...(server.user && { login: server.user, passcode: server.password }) },
    reconnectDelay: 0,
    heartbeatIncoming: 0,
    heartbeatOutgoing: 0,
    onStompError: ({ headers }) => listener.failed(new TapFault(`The broker said: ${headers.message}`)),
  });
  await new Promise((resolve) => {
    client.onConnect = resolve;
    client.activate();
  });

  let receipts = 0;
  const confirmed = (send: (receipt: string) => void) =>
    new Promise<void>((resolve) => {
      const receipt = `bgstm-${receipts++}`;
      client.watchForReceipt(receipt, () => {
        framed = socket.bytesRead;
        resolve();
      });
      send(receipt);
    });
  await confirmed((receipt) =>
    client.subscribe(
      destination,
      ({ headers, binaryBody }) => {
        framed = socket.bytesRead;
        const kept = Object.entries(headers).filter(([name]) => !BROKER_HEADERS.includes(name));
        const body = bytesJson(binaryBody);
        const members = kept.map(([name, value]) => [name, JSON.stringify(value)] as const).sort();
        listener.message({ envelope: `{"headers":${objectJson(members)},"body":${body}}`, body, lane: '' });
      },
      { receipt },
    ),
  );
  // STOMP has no ping. An empty transaction is answered, and publishes nothing.
  const ping = (receipt: string) =>
    socket.write(`BEGIN\ntransaction:${receipt}\n\n\0ABORT\ntransaction:${receipt}\nreceipt:${receipt}\n\n\0`);
  return { sync: () => confirmed(ping) };
}
