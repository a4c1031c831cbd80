import { parse } from 'csv-parse/sync';
import { SaxesParser } from 'saxes';
import { REPORT_FORMATS } from '../../../cli/formats';
import { safeText } from '../../../cli/text/safe-text';
import { bgstm } from '../../support/cli';
import { project, render, report, resultsOf, textOf } from './projects';

const TITLES = [
  '</script><img onerror=alert(1) src=x>',
  '</details><!-- a|b',
  '=1+1',
  'red\u001b[31m\u009b2J\u0007\u202eend',
  'a\n\n# heading\n\n| a | b |\n|---|---|',
  '[x](javascript:alert(1)) ![y](https://example.com/y.png) <https://example.com>',
  '@someone www.example.com a@example.com #12 :tada: $x$',
  '`` ` **bold** _it_ ~~gone~~ &amp; \\',
  '{0} \\[a](1) ]]> "\' \uffff',
  '__proto__',
];
const SCRIPT_URL = 'javascript:alert(2)';
// eslint-disable-next-line no-control-regex -- what a terminal would obey
const CONTROL = /[\0-\t\v-\x1f\x7f-\x9f\u202e]/;

const tagsOf = (html: string) => Array.from(html.matchAll(/<\/?[a-z!][\w-]*/gi), ([tag]) => tag);

/** Each gets the output for a title, and that for a harmless one. */
const CHECKS: Record<string, (output: string, title: string, harmless: string) => void> = {
  text: (output, title) => expect(output).toContain(safeText(title)),
  json: (output, title) => expect(JSON.parse(output).obligations[0].id).toBe(title),
  html(output, _, harmless) {
    expect(tagsOf(output)).toEqual(tagsOf(harmless));
    expect(output).not.toMatch(/(?:href|src)=["']?javascript:/i);
  },
  markdown(output, title, harmless) {
    const html = render(output);
    const structure = (page: string) => tagsOf(page).filter((tag) => !tag.endsWith('code'));
    expect(structure(html)).toEqual(structure(render(harmless)));
    expect(structure(html)).not.toContain('<a');
    expect(textOf(html)).toContain(`Release v1 (${safeText(title)}) at c1`);
    expect(textOf(html.replace(/<code>.*?<\/code>/g, ''))).not.toMatch(/[@$]|#\d|:tada:|example\.com/);
  },
  sarif(output, title) {
    const [{ message, properties }] = resultsOf(output);
    expect(properties?.finding_id).toBe(`failed-obligation:${title}`);
    const escapes = /\\([\\[\]])|([{}])\2/g;
    expect(message.text?.replace(escapes, '')).not.toMatch(/[[\]{}]/);
    expect(message.text?.replace(escapes, '$1$2')).toContain(safeText(title));
    expect(output).not.toContain(SCRIPT_URL);
  },
  junit(output, title, harmless) {
    const names: string[] = [];
    const strict = new SaxesParser();
    strict.on('opentag', ({ attributes }) => names.push(attributes.name));
    strict.write(output).close();
    expect(names).toContain(safeText(title).replace('\uffff', '\\uffff'));
    expect(tagsOf(output)).toEqual(tagsOf(harmless));
  },
};

const titled = (title: string) => project({ ids: [title], name: title, outcome: 'fail', url: SCRIPT_URL });

describe.each(Object.keys(REPORT_FORMATS))('the %s report', (format) => {
  let harmless: string;
  beforeAll(async () => void (harmless = await report(format, titled('harmless'))));

  test.each(TITLES)('keeps %j as text', async (title) => {
    const output = await report(format, titled(title));
    expect(output).not.toMatch(CONTROL);
    CHECKS[format](output, title, harmless);
  });
});

describe.each(TITLES)('the answer to a query that holds %j', (title) => {
  const answer = async (format: string, columns?: number) =>
    (
      await bgstm(['query', 'obligation_status', '--format', format], {
        cwd: titled(title),
        columns,
        env: { NO_COLOR: '1' },
      })
    ).stdout;

  test('is one cell of CSV, and no formula', async () => {
    expect(parse(await answer('csv'))[1]).toEqual([/^[=@]/.test(title) ? `'${title}` : title, 'failed']);
  });

  test.each(['text', 'csv'])('gives a terminal no order as %s', async (format) => {
    const output = await answer(format, 200);
    expect(output).toContain('failed');
    expect(output).not.toMatch(CONTROL);
  });
});
