import { brotliDecompressSync } from 'node:zlib';
import { inputFile } from '../../../facts/files/find-files';
import { readHar } from '../../../facts/parity/read-har';
import { scratch } from '../../support/scratch';
import { describeWithSamples } from '../../support/shared-samples';

const read = (har: object) => readHar(inputFile(scratch({ 'a.har': har }), 'a.har'));
const entry = (request: object, response: object = {}) =>
  read({
    log: {
      entries: [
        {
          request: { method: 'POST', url: 'http://shop.test', headers: [], ...request },
          response: { status: 200, headers: [], content: { size: 0 }, ...response },
        },
      ],
    },
  })[0];

it('keeps the target as written, and drops the pseudo-headers of HTTP/2', () => {
  const { request } = entry({
    url: 'https://a:b@shop.test/a/../é?q=%2f#top',
    headers: [{ name: ':path', value: '/' }],
  });
  expect(request).toMatchObject({ target: '/a/../%C3%A9?q=%2f', headers: [] });
});

it('rebuilds a form from its parameters', () => {
  const headers = [{ name: 'Content-Type', value: 'application/x-www-form-urlencoded' }];
  expect(`${entry({ headers, postData: { params: [{ name: 'a', value: 'b c' }] } }).request.body}`).toBe('a=b+c');
});

it.each([{ status: 0 }, { content: { size: 12 } }])('doubts the response %j', (response) => {
  expect(entry({}, response).doubt).toMatch(/^The HAR/);
});

it('refuses what is not a HAR file', () => {
  expect(() => read({ entries: [] })).toThrow(/list of entries/);
  expect(() => entry({ headers: [{ name: 'a' }] })).toThrow(/a name and a value/);
});

describeWithSamples('real HAR files', (folder) => {
  describe.each(['mitmproxy', 'playwright'])('by %s', (producer) => {
    const entries = (name: string) => readHar(inputFile(folder, `parity/${name}.${producer}.har`));
    const responseTo = (target: string) =>
      entries('encodings').find(({ request }) => request.target === target)!.response!;

    it('gives the bytes that were on the wire', () => {
      expect(`${brotliDecompressSync(responseTo('/br').body)}`).toBe('{"id":9007199254740993,"t":1.10}');
      expect(responseTo('/latin1').body.toString('latin1')).toBe('Müller und Söhne GmbH');
      expect(responseTo('/bin').body.toString('hex')).toBe('00ff8001');
      expect(responseTo('/cookies').headers.filter(([name]) => name === 'set-cookie')).toHaveLength(2);
    });

    it('doubts the binary request alone', () => {
      const doubted = [...entries('encodings'), ...entries('json-server-0.17.4')].filter(({ doubt }) => doubt);
      expect(doubted.map(({ request }) => request.target)).toEqual(['/bin']);
    });
  });
});
