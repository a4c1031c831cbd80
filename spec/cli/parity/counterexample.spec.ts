import { rmSync } from 'node:fs';
import { visitDifferences } from '../../../facts/parity/compare/differences';
import { excerptOf } from '../../../facts/parity/compare/excerpt';
import { bgstm } from '../../support/cli';
import { rig } from './replay-rig';

jest.setTimeout(60_000);

describe('an excerpt', () => {
  const answer = (text: string) => ({ response: { status: 200, headers: [], body: { text } } });
  function excerpts(legacy: string, candidate: string): string[] {
    const answers = { legacy: answer(legacy), candidate: answer(candidate) };
    const visits: Parameters<Parameters<typeof visitDifferences>[2]>[] = [];
    visitDifferences(answers.legacy, answers.candidate, (...visit) => visits.push(visit));
    return (['legacy', 'candidate'] as const).map((side) => {
      const [before, marked, after] = excerptOf(answers[side], side, ...visits[0]);
      return `${before}«${marked}»${after}`.replace('HTTP 200', '').replace(/\n */g, '');
    });
  }

  test.each([
    ['{"a":1,"b.\\"":1.0}', '{"b.\\"":1.00,"a":1}', '{"a":1,"b.\\"": «1.0»}', '{"b.\\"": «1.00»,"a":1}'],
    ['{"a":{"b":1}}', '{"a":{}}', '{"a": {"b": «1»}}', '{"a": {«»}}'],
    ['{"a":1,"b":2,"c":3}', '{"a":1,"c":3}', '{"a":1,"b": «2»,"c":3}', '{"a":1,«»,"c":3}'],
    ['[1]', '[1,2]', '[1,«»]', '[1,«2»]'],
    ['[0,1,2,3,4,5,6,7,8]', '[0,1,2,3,9,5,6,7,8]', '[…1,2,3,«4»,5,6,7,…]', '[…1,2,3,«9»,5,6,7,…]'],
    ['{"a":[[[[[1]]]]]}', '{"a":[[[[[2]]]]]}', '… [[[[«1»]]]]', '… [[[[«2»]]]]'],
    ['[]', '{}', '«[]»', '«{}»'],
    ['It is paid.', 'It is open.', 'It is «paid».', 'It is «open».'],
    ['aa', 'aaa', 'aa«»', 'aa«a»'],
  ])('marks where %s and %s differ', (legacy, candidate, ...marked) => {
    expect(excerpts(legacy, candidate)).toEqual(marked);
  });

  test.each(['%', '{"a":"%"}'])('shows a difference deep in a long value of %s', (form) => {
    const [legacy, candidate] = ['L', 'C'].map((each) =>
      form.replace('%', `${'x'.repeat(1e5)}${each}${'x'.repeat(1e5)}`),
    );
    expect(excerpts(legacy, candidate)).toEqual(
      ['L', 'C'].map((each) => expect.stringMatching(`^.{0,500}${each}.{0,500}$`)),
    );
  });
});

test('reports show the smallest request with both values as text, also from a sealed bundle', async () => {
  const { root, verify, store } = await rig(
    ({ side }) => ({ json: { id: '<i>', note: side === 'legacy' ? 'plain' : '<b>bold</b>' } }),
    ['GET /orders/longer', 'GET /orders/1'],
  );
  await verify();
  const run = async (...args: string[]) => (await bgstm(args, { cwd: root })).stdout;
  const check = (format: string) => run('check', '--pack', 'parity', '--format', format);
  for (const format of ['text', 'markdown'])
    expect((await check(format)).replace(/[\\`]/g, '')).toMatch(/"plain"[^]*"<b>bold<\/b>"[^]*GET\s+\/orders\/1\s/);

  const figureOf = (html: string) => /<figure class="contrast">.*?<\/figure>/.exec(html)?.[0];
  const figure = figureOf(await check('html'));
  expect(figure).toMatch(
    /GET \/orders\/1<.*Legacy.*&lt;i&gt;.*<mark>&quot;plain&quot;<\/mark>.*Candidate.*<mark>&quot;&lt;b&gt;/,
  );
  await run('seal', '--pack', 'parity', '--output', 'sealed.json');
  rmSync(store.folder.path, { recursive: true });
  expect(figureOf(await run('check', '--project', 'sealed.json', '--format', 'html'))).toBe(figure);
});
