// The shop that is being replaced. Usage: node legacy.cjs PORT
const { randomUUID } = require('node:crypto');
const { createServer } = require('node:http');

const products = [
  { sku: 'kettle', price: 25 },
  { sku: 'whisk', price: 8 },
];
const orders = {
  1: { email: 'first@example.com', subtotal: 33 },
  2: { email: 'second@example.com', subtotal: 50 },
  3: { email: 'third@example.com', subtotal: 75 },
};

function find(path) {
  if (path === '/products') return { products };
  const order = path.startsWith('/orders/') && orders[Number(path.slice('/orders/'.length))];
  if (!order) return undefined;
  let shipping = 5;
  if (order.subtotal >= 50) shipping = 0;
  return { email: order.email, subtotal: order.subtotal, shipping };
}

createServer((request, response) => {
  const found = find(request.url);
  response.writeHead(found ? 200 : 404, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ request_id: randomUUID(), ...(found ?? { error: 'not found' }) }));
}).listen(Number(process.argv[2]), '127.0.0.1');
