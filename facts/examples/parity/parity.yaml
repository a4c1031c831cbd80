version: 1
adapters:
  - id: shop
    legacy:
      url: http://127.0.0.1:4001
      start: [node, legacy.cjs, '4001']
      pins: [legacy.cjs]
      smoke: { path: /products }
    candidate:
      url: http://127.0.0.1:4002
      start: [node, candidate.cjs, '4002']
      files: [candidate.cjs]
    not_captured: [batch]
units:
  - { id: list-products, adapter: shop, class: read, requests: ['GET /products'] }
  - { id: get-order, adapter: shop, class: read, requests: ['GET /orders/*'] }
  - { id: refund, adapter: shop, class: write, requests: ['POST /orders/*/refund'] }
