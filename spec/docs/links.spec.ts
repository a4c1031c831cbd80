import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../support/scratch';
import { PAGES } from './pages';

const markdown = new MarkdownIt({ html: true });

/** The targets of a page's links and images, other than those on the web. */
function linksOf(text: string): string[] {
  return markdown
    .parse(text, {})
    .flatMap((block) => block.children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map(String)
    .filter((target) => !/^https?:/.test(target));
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(text: string): string[] {
  return markdown
    .parse(text, {})
    .filter((_token, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

function resolves(page: string, target: string): boolean {
  const [path, anchor] = target.split('#');
  const file = join(ROOT, path ? join(dirname(page), path) : page);
  return existsSync(file) && (!anchor || anchorsOf(readFileSync(file, 'utf8')).includes(anchor));
}

test.each(PAGES)('every link of $name leads to a file and a heading', ({ name, text }) => {
  expect(linksOf(text).filter((target) => !resolves(name, target))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf(readFileSync(join(ROOT, 'README.md'), 'utf8'))];
  expect(PAGES.map(({ name }) => name).filter((name) => !linked.includes(name))).toEqual([]);
});

test.each([
  ['reference/command-line.md#exit-codes', true],
  ['reference/command-line.md#no-such-heading', false],
  ['#no-such-heading', false],
  ['no-such-page.md', false],
])('that %s resolves is %s', (target, expected) => {
  expect(resolves('docs/ci.md', target)).toBe(expected);
});
