// Serves both releases of json-server from one seed, and prints their URLs. `POST /reset` starts one afresh.
// The command line of 1.0 listens on every interface, so each app is mounted on a loopback server of ours.
import { once } from 'node:events';
import { createServer } from 'node:http';
import legacy from 'json-server-legacy';
import { NormalizedAdapter } from 'json-server-rewrite/lib/adapters/normalized-adapter.js';
import { createApp } from 'json-server-rewrite/lib/app.js';

const seed = () => ({
  customers: [
    { id: '1', name: 'Café Nord', email: 'nord@example.org', card: '4012888888881881' },
    { id: '2', name: 'Harbour Books', email: 'harbour@example.org', iban: 'NL91ABNA0417164300' },
  ],
  orders: [
    { id: '1', customerId: '1', status: 'paid', total: 42.5 },
    { id: '2', customerId: '2', status: 'open', total: 8 },
    { id: '3', customerId: '1', status: 'paid', total: 12.75 },
  ],
  products: [{ id: 1, title: 'Kettle' }],
  profile: { name: 'Corner shop' },
});

const legacyApp = () =>
  legacy.create().use(legacy.defaults({ logger: false, bodyParser: true }), legacy.router(seed()));

async function rewriteApp() {
  const data = await new NormalizedAdapter({ read: seed }).read();
  return createApp({ data, write() {} }).attach;
}

async function serve(start) {
  let app = await start();
  const server = createServer(async (request, response) => {
    if (request.url !== '/reset') return app(request, response);
    app = await start();
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}

console.log(JSON.stringify({ legacy: await serve(legacyApp), candidate: await serve(rewriteApp) }));
process.stdin.on('end', () => process.exit()).resume();
