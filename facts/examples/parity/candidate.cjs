// The rewrite of legacy.cjs, with one regression. Usage: node candidate.cjs PORT
const { randomUUID } = require('node:crypto');
const { createServer } = require('node:http');

const FREE_SHIPPING = 50;
const shippingFor = (subtotal) => (subtotal > FREE_SHIPPING ? 0 : 5);
const order = (email, subtotal) => ({ shipping: shippingFor(subtotal), subtotal, email });

const pages = new Map([
  ['/products', { products: Object.entries({ kettle: 25, whisk: 8 }).map(([sku, price]) => ({ price, sku })) }],
  ['/orders/1', order('first@example.com', 33)],
  ['/orders/2', order('second@example.com', 50)],
  ['/orders/3', order('third@example.com', 75)],
]);

createServer(({ url }, response) => {
  const page = pages.get(url) ?? { error: 'not found' };
  response.writeHead(pages.has(url) ? 200 : 404, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ ...page, request_id: randomUUID() }, null, 2));
}).listen(Number(process.argv[2]), '127.0.0.1');
