import fc from 'fast-check';
import { markdownCode, markdownLink, markdownText } from '../../../cli/formats/markdown/text';
import { safeText } from '../../../cli/text/safe-text';
import { EXAMPLE } from '../../support/cli';
import { numbered, project, render, report, textOf, WAIVED, waivedExample } from './projects';

const shown = async (...args: [cwd?: string, ...flags: string[]]) => textOf(render(await report('markdown', ...args)));

test('the verdict comes first, then what blocks, the obligations and the folded answers', async () => {
  const html = render(await report('markdown'));
  expect(Array.from(html.matchAll(/<(?:h\d|summary)>(.*?)</g), (match) => match[1])).toEqual([
    '⚠️ INSUFFICIENT_EVIDENCE',
    'Blocking findings',
    'Obligations',
    'Other findings',
    '1 warning',
    '3 notes',
    'Questions',
    'Answers to 7 questions',
  ]);
  expect(textOf(html)).toContain('Next: Have a test of QO-003 attach no_order_created');
  expect(textOf(html)).toContain('2 contradicted: QO-002, QO-007');
  expect(textOf(html)).toContain('BUG-003 speaks against releasing');
});

test('a baseline adds its gate and its changes, and leaves the verdict', async () => {
  const text = await shown(await waivedExample(), '--baseline', 'old.json', '--fail-on', 'new');
  expect(text).toMatch(/^⚠️ INSUFFICIENT_EVIDENCE\n.*\nThe gate failed/);
  expect(text).toContain('New contradiction:TC-004 (blocking)');
  expect(text).toContain(`Changed ${WAIVED} (blocking, waived)`);
  expect(text).toContain('is waived by Release lead');
});

test('a verdict under assumptions has no tick, and shows what they change', async () => {
  const text = await shown(EXAMPLE, '--without', 'result("RUN-003", "TC-004")');
  expect(text).toMatch(/^INSUFFICIENT_EVIDENCE \(under assumptions\)/);
  expect(text).toContain('Gone contradiction:TC-004');
});

test.each([
  ['many findings', numbered(400), []],
  ['many findings with --all', numbered(400), ['--all']],
  ['long ids that swell when escaped', numbered(60, ' `@ <'.repeat(300)), ['--all']],
])('a report of %s fits a comment, and counts what it leaves out', async (_, ids, flags) => {
  const markdown = await report('markdown', project({ ids, name: ids[0], outcome: 'fail' }), ...flags);
  expect(markdown.length).toBeLessThan(65_536);
  const [, blocking] = markdown.split('### ');
  const rest = Number(/_(\d+) more left out/.exec(blocking)?.[1]);
  expect(blocking.split('**Next:**').length - 1 + rest).toBe(ids.length);
  expect(markdown).toMatch(/<\/details>\n\nEvery finding in full/);
});

test.each([
  ['https://example.com/a_(b)?c=1&copy;', 'https://example.com/a_(b)?c=1&amp;copy;'],
  ['HTTP://example.com/> <b>?\\', 'http://example.com/%3E%20%3Cb%3E?%5C'],
  ['javascript:alert(1)//https://example.com', undefined],
  ['data:text/html,x', undefined],
  ['https://', undefined],
])('the address %s links to %s', (address, href) => {
  const link = markdownLink('a]', address);
  expect(link && render(link)).toBe(href && `<p><a href="${href}"><code>a]</code></a></p>\n`);
});

test('any text renders as itself and as nothing else', () => {
  const pieces = [...'\\`*_[]()<>!#|~&-+=:@$."\' \n\ta1', '```', '    ', 'www.', 'http://', 'a.com', '&lt;', '1. '];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((each) => each.join('').trim());
  const property = fc.property(texts.filter(Boolean), (text) => {
    for (const write of [markdownText, markdownCode]) {
      const html = render(write(text));
      expect(html.replace(/<\/?code>/g, '')).toMatch(/^<p>[^<]*<\/p>\n$/);
      expect(textOf(html)).toBe(`${safeText(text)}\n`);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['see www..', 'see `www`..'],
  ['(GH-12), abc1234 and acme/shop#3.', '(`GH-12`), `abc1234` and `acme/shop#3`.'],
  ['no_order at 2026-09-10T12:00:00Z', 'no_order at 2026-09-10T12:00:00Z'],
])('%j is written as %j, for what only GitHub links', (text, markdown) => {
  expect(markdownText(text)).toBe(markdown);
});
