import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Masker } from '../../../facts/parity/masking/masker';
import { TOKEN } from '../../../facts/parity/masking/tokens';
import { unmask } from '../../../facts/parity/masking/unmask';
import type { MaskRule } from '../../../facts/parity/project';
import type { Body, Headers } from '../../../facts/parity/traffic';

const KEY = '0123456789abcdef';
const limits = { response_ms: 1, boot_ms: 1, body_bytes: 2 ** 20 };
const maskerOf = (mask: MaskRule[] = [], key = KEY) => new Masker({ mask, limits }, key);
const answer = (body: string | Buffer, headers: Headers = []) => ({ status: 200, headers, body: Buffer.from(body) });
const ask = (target: string, headers: Headers = [], body = '') => ({
  method: 'POST',
  target,
  headers,
  body: Buffer.from(body),
});
const textOf = ({ body }: { body?: Body }) => (body as { text: string }).text;
const tokensIn = (text: string): string[] => text.match(TOKEN) ?? [];
const kinds = (text: string) => text.replace(TOKEN, (_, kind, type) => `<${kind}${type === '#' ? '#' : ''}>`);
const masked = (text: string, mask: MaskRule[] = []) => kinds(textOf(maskerOf(mask).response(answer(text))));
const failing = (reason: string) => expect.objectContaining({ reason });

describe('what is masked', () => {
  it.each([
    ['{ "card": 4111111111111111, "n": 1.10 }', '{ "card": "<card#>", "n": 1.10 }'],
    ['Paid by 3782-822463-10005, or 4111 1111 1111 1111 123', 'Paid by <card>, or <card> 123'],
    ['To GB82 WEST 1234 5698 7654 32 TODAY', 'To <iban> TODAY'],
    ["Write to 'zoë@exämple.de'.", "Write to '<email>'."],
    ['{"ann@example.com":1,"ann@example.com":2}', '{"<email>":1,"<email>":2}'],
    ['\ufeff{"newPassword":"a\\"b c"}', '\ufeff{"newPassword":"<secret>"}'],
    ['{"password":"cut off', '{"password":"<secret>'],
    ['{"a":"{\\"pin\\":1234}"}', '{"a":"{\\"pin\\":<secret>}"}'],
    ['{"token":{"value":"abc","expires":60}}', '{"token":{"value":"<secret>","expires":60}}'],
    ['<cvv>123</cvv><pwd><![CDATA[a<b]]></pwd>', '<cvv><cvv></cvv><pwd><![CDATA[<secret>]]></pwd>'],
    ['<input value="abc" name="_csrf">', '<input value="<secret>" name="_csrf">'],
    ['name="password"\r\n\r\ntwo words\r\n--b--', 'name="password"\r\n\r\n<secret>\r\n--b--'],
    ['</u?e=ann%40example.com>; rel=next', '</u?e=<email>{{as url}}>; rel=next'],
    ['https://ann:pw@shop.example.com/', 'https://<secret>:<secret>@shop.example.com/'],
    [Buffer.from('zoë@exämple.de').toString('latin1'), '<email>'],
    [`${'ab'.repeat(16)}-4111111111111111`, `${'ab'.repeat(16)}-<card>`],
    ['100%4111111111111111', '100%<card>'],
    ['Sent\nCookie: a=1; b=2\nand failed', 'Sent\nCookie: a=<secret>; b=<secret>\nand failed'],
  ])('%j', (text, expected) => expect(masked(text)).toBe(expected));

  it.each([
    '{"at":1767225600004,"us":1767225600000006,"iso":"2026-01-01T00:00:00.000Z","price":19.90,"id":9007199254740993}',
    '{"ratio":0.4111111111111111,"uuid":"0b9f3c1e-aaaa-4111-4111-111111111111","sha":"ab4111111111111111cdefabcdefabcdefabcdef"}',
    '{"authorization":{"amount":19.99,"currency":"EUR"},"nextPageToken":"abc","token":null,"password":""}',
    'ObjectId 4554222056626dd87b51b94f in 982b4841-8591-4720-9138-a815dd3fbb76-x.json',
    'logo@2x.png lodash@4.17.21 4111111111111112 DE00370400440532013000',
    'Invalid token: expired. Bearer authentication is needed at cookie:session_id.',
  ])('leaves %s', (text) => expect(masked(text)).toBe(text));

  it('keeps the structure and types of what a rule names', () => {
    const text =
      '{"home":{"zip":10115,"lines":["A",""],"main":true},"it\'s":"x","rows":[{"k":1,"v":"a"},{"k":2,"v":"b"}]}';
    expect(masked(text, [{ path: '$..home' }, { path: '$["it\'s"]' }, { path: '$.rows[?@.k==2].v' }])).toBe(
      '{"home":{"zip":"<secret#>","lines":["<secret>",""],"main":true},"it\'s":"<secret>","rows":[{"k":1,"v":"a"},{"k":2,"v":"<secret>"}]}',
    );
  });

  it('masks text that could pass for a token, but not in a diagnostic', () => {
    const token = maskerOf().text('ann@example.com');
    expect(textOf(maskerOf().response(answer(token)))).toMatch(/^\{\{secret:\w+\}\}$/);
    expect(maskerOf().text(`token=${token}`)).toBe(`token=${token}`);
  });
});

describe('tokens', () => {
  it('are one for a value in a body, a URL, a cookie and a header', () => {
    const headers: Headers = [
      ['Cookie', 'sid=a/b+c'],
      ['Authorization', 'Bearer a/b+c'],
    ];
    const tokens = tokensIn(
      JSON.stringify(maskerOf().request(ask('/?api_key=a%2Fb%2Bc', headers, '{"token":"a\\/b+c"}'))),
    );
    expect(tokens).toEqual(Array(4).fill(tokens[0]));
  });

  it('differ under another key', () => {
    const other = maskerOf([], 'fedcba9876543210');
    expect(other.text('ann@example.com')).not.toBe(maskerOf().text('ann@example.com'));
    expect(other.keyId).not.toBe(maskerOf().keyId);
  });

  it.each([undefined, 'short', 'a'.repeat(40)])('are refused the key %s', (key) => {
    expect(() => new Masker({ mask: [], limits }, key)).toThrow(/BGSTM_PARITY_KEY/);
  });

  it('tell nothing of a CVV to whoever holds the key, yet differ within a run', () => {
    const sent = (cvv: string) => maskerOf().request(ask('/', [], `{"cvv":"${cvv}"}`));
    expect(sent('123')).toEqual(sent('124'));
    const got = (cvv: string) => maskerOf().json(`{"cvv":"${cvv}"}`);
    expect(got('123')).toBe(got('123'));
    expect(got('123')).not.toBe(got('124'));
    jest.isolateModules(() => {
      const { Masker: Restarted } = require('../../../facts/parity/masking/masker');
      expect(new Restarted({ mask: [], limits }, KEY).json('{"cvv":"123"}')).not.toBe(got('123'));
    });
  });
});

describe('echoes', () => {
  it('are masked in either direction, and in effects', () => {
    const exchange = maskerOf([{ path: '$.name' }, { header: 'X-Device' }]).exchange(
      ask('/people/Ann%20Lee', [['x-device', 'phone-77']]),
      answer('{"hello":"Hi Ann Lee, on phone-77","name":"Ann Lee"}'),
      [{ tap: 'audit', json: '{"who":"QW5uIExlZSE="}' }],
    );
    expect(kinds(exchange.request.target)).toBe('/people/<secret>');
    expect(kinds(textOf(exchange.response))).toBe('{"hello":"Hi <secret>, on <secret>","name":"<secret>"}');
    expect(kinds(exchange.effects![0].json)).toBe('{"who":"<secret>"}');
  });

  it('include the password of Basic authentication, but not a short cookie', () => {
    const sent = ask('/', [
      ['Authorization', `Basic ${btoa('ann:hunter2')}`],
      ['Cookie', 'theme=dark'],
    ]);
    expect(kinds(textOf(maskerOf().response(answer('hunter2 is dark'), undefined, sent)))).toBe('<secret> is dark');
  });

  it('follow a token into a later exchange of the recording', () => {
    const masker = maskerOf();
    const [token] = tokensIn(textOf(masker.exchange(ask('/login'), answer('{"token":"0123456789abcdefgh"}')).response));
    expect(masker.exchange(ask('/confirm/0123456789abcdefgh'), answer('')).request.target).toBe(`/confirm/${token}`);
  });
});

describe('digests', () => {
  const tagOf = (body: string) => `W/"${createHash('sha1').update(body).digest('base64')}"`;

  it.each([
    ['ann@example.com', 'W/"<secret>"'],
    ['plain', tagOf('plain')],
  ])('of the body %s', (body, expected) => {
    const masker = maskerOf();
    expect(kinds(masker.response(answer(body, [['ETag', tagOf(body)]])).headers[0][1])).toBe(expected);
    expect(kinds(masker.request(ask('/', [['If-None-Match', tagOf(body)]])).headers[0][1])).toBe(expected);
  });

  it('of a body that is not at hand', () => {
    expect(kinds(maskerOf().response(answer('', [['Content-MD5', 'Q2hlY2sgSW50ZWdyaXR5IQ==']])).headers[0][1])).toBe(
      '<secret>',
    );
  });
});

describe('bodies', () => {
  const GIF = Buffer.from('47494638396101000100800000ff', 'hex');

  it('keep their bytes if they are not text', () => {
    expect(maskerOf().response(answer(GIF)).body).toEqual({ base64: GIF.toString('base64') });
  });

  it.each([
    ['secret_in_binary', Buffer.concat([GIF, Buffer.from('ann@example.com')]), []],
    ['secret_in_binary', Buffer.from('\ufeff4111111111111111', 'utf16le'), []],
    ['secret_in_binary', Buffer.from('Müller: ann@example.com', 'latin1'), []],
    ['secret_in_binary', gzipSync('ann@example.com'), []],
    ['secret_in_binary', 'ann@example.com!', [['Content-Type', 'text/plain; charset=utf-16']]],
    ['response_too_large', gzipSync(Buffer.alloc(2 ** 21)), [['Content-Encoding', 'gzip']]],
    ['response_too_large', Buffer.alloc(2 ** 20 + 1), []],
    ['undecodable_body', 'plain', [['Content-Encoding', 'gzip']]],
    ['undecodable_body', 'plain', [['Content-Encoding', 'zstd']]],
    ['undecodable_body', '['.repeat(9000) + ']'.repeat(9000), []],
    ['undecodable_body', `%${'25'.repeat(40)}`, []],
  ] as [string, Buffer | string, Headers][])('are refused as %s (%#)', (reason, body, headers) => {
    expect(() => maskerOf().response(answer(body, headers))).toThrow(failing(reason));
  });
});

describe('unmask', () => {
  const headers: Headers = [
    ['Authorization', 'Bearer a'],
    ['Cookie', 'sid=b'],
    ['Content-Length', '1'],
  ];
  const request = maskerOf().request(ask('/ann@example.com?token=c', headers, '{"a":[{"pin":1,"pwd":"d"}]}'));
  const values: Record<string, string> = {
    path: 'b@c.de',
    'query:token': 'x&y',
    'header:authorization': 'Bearer new',
    'cookie:sid': 'fresh',
    '$.a[0].pin': '42',
    '$.a[0].pwd': '"',
  };
  const filledWith = (changes: object) => unmask(request, (_token, _kind, place) => ({ ...values, ...changes })[place]);

  it('writes each value as its place needs', () => {
    const body = '{"a":[{"pin":42,"pwd":"\\""}]}';
    expect(filledWith({})).toEqual(
      ask(
        '/b%40c.de?token=x%26y',
        [
          ['Authorization', 'Bearer new'],
          ['Cookie', 'sid=fresh'],
          ['Content-Length', `${body.length}`],
        ],
        body,
      ),
    );
  });

  it.each([{ path: undefined }, { '$.a[0].pin': '1,"admin":true' }, { 'cookie:sid': 'a\r\nb' }])(
    'refuses %j',
    (changes) => {
      expect(() => filledWith(changes)).toThrow(failing('unresolved_placeholder'));
    },
  );
});
