import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { EXAMPLE, scratch } from '../../../support/cli';
import { CHROMIUM, launch } from './browser';
import { HOSTILE, HOSTILE_SHOWN, html, namedProject } from './projects';

const runs = CHROMIUM !== undefined || Boolean(process.env.CI);
if (!runs) process.stderr.write('Skipped the HTML report in a browser: there is no chromium on PATH.\n');

(runs ? describe : describe.skip)('the HTML report in Chromium', () => {
  let browser: Browser;
  let example: string;
  /** Requests, script errors and breaches of the policy. */
  const mishaps: string[] = [];

  beforeAll(async () => {
    [browser, example] = await Promise.all([launch(), html(EXAMPLE)]);
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(mishaps.splice(0)).toEqual([]);
  });

  async function open(source: string, options: BrowserContextOptions = {}): Promise<Page> {
    const url = pathToFileURL(join(scratch({ 'report.html': source }), 'report.html')).href;
    const page = await browser.newPage({ offline: true, ...options });
    page.on('request', (request) => request.url() !== url && mishaps.push(request.url()));
    page.on('console', (message) => mishaps.push(message.text()));
    page.on('pageerror', (error) => mishaps.push(error.message));
    await page.goto(url);
    return page;
  }

  const shownFindings = (page: Page) => page.locator('.finding:visible .tags code').allTextContents();
  const openAll = (page: Page) => page.evaluate('document.querySelectorAll("details").forEach((d) => (d.open = true))');

  it('leads with the verdict and what blocks it, then gives seven answers', async () => {
    const page = await open(example);
    expect(await page.locator('h1').textContent()).toBe('Insufficient evidence');
    expect(await page.locator('.blockers li').count()).toBe(3);
    expect(await page.locator('.answer').count()).toBe(7);
  });

  it('marks evidence that is set aside, and a fix whose place is unknown', async () => {
    const page = await open(example);
    expect((await page.locator('svg .set-aside .name').allTextContents()).sort()).toEqual(['RUN-001', 'RUN-002']);
    expect(await page.locator('tr', { hasText: 'BUG-001' }).textContent()).toMatch(/position unknown.*unverified/);
  });

  it('filters findings by severity, rule and words, and a link clears a filter that hides its finding', async () => {
    const page = await open(example);
    await page.selectOption('#kind', 'note');
    expect(await page.locator('#count').textContent()).toBe('Showing 3 of 7');
    await page.selectOption('#rule', 'orphan-test');
    expect(await shownFindings(page)).toEqual(['orphan-test:TC-011']);
    await page.locator('.blockers a').first().click();
    expect(await shownFindings(page)).toHaveLength(7);
    await page.fill('#search', 'FIREFOX bug-002');
    expect(await shownFindings(page)).toEqual(['contradiction:TC-004']);
  });

  it('opens a proof down to its source record by keyboard alone', async () => {
    const page = await open(example);
    const source = page.locator('#finding-0 .source').first();
    expect(await source.isVisible()).toBe(false);
    // The first blocker, its proof, and four steps.
    for (let presses = 0; presses < 6; presses++) {
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    }
    expect(await source.isVisible()).toBe(true);
    expect(await source.textContent()).toBe('playwright RUN-003, playwright.json#/runs/2/results/3');
  });

  it('opens in place a step that is proved above', async () => {
    const page = await open(example);
    await page.locator('#finding-0 .proof > summary').click();
    const root = page.locator('#finding-0 .proof > ul > li').nth(1);
    await root.locator('summary').first().click();
    await root.locator('summary').nth(1).click();
    await root.getByText('in RUN-003-OBS-2 qualifies for QO-002').first().waitFor();
    expect(await root.getByText('Proved above').first().isVisible()).toBe(false);
  });

  it('shows every finding without a script, and no filters', async () => {
    const page = await open(example, { javaScriptEnabled: false });
    expect(await shownFindings(page)).toHaveLength(7);
    expect(await page.locator('#filters').isVisible()).toBe(false);
  });

  it('keeps hostile titles as text, links only to the web, and shows a failure at every level', async () => {
    const page = await open(await html(namedProject(HOSTILE)));
    expect(await page.title()).toBe(`${HOSTILE_SHOWN}: NOT_READY`);
    expect(await page.locator('img, script').count()).toBe(1);
    expect(await page.locator('.cell .title').allTextContents()).toEqual(Array(4).fill(HOSTILE_SHOWN));
    expect(await page.locator('.cell .badge').allTextContents()).toEqual(Array(4).fill('failed'));
    const links = await page.locator('a:not([href^="#"])').all();
    const addresses = await Promise.all(links.map((link) => link.getAttribute('href')));
    expect(new Set(addresses)).toEqual(new Set(['https://ci.example/run?a=1&b=%222%22']));
  });

  it.each([
    ['the example', async () => example],
    ['unbroken long names', () => html(namedProject('W'.repeat(300)))],
  ])('does not scroll sideways at 375 px with %s, all opened', async (_name, source) => {
    const page = await open(await source(), { viewport: { width: 375, height: 700 } });
    await openAll(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  it('is dark on a dark screen, but prints light, unfolded and without controls', async () => {
    const page = await open(example, { colorScheme: 'dark' });
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(20, 23, 28)');
    await page.emulateMedia({ media: 'print' });
    expect(await background()).toBe('rgb(255, 255, 255)');
    expect(await page.locator('nav:visible, #filters:visible').count()).toBe(0);
    expect(await page.evaluate('document.querySelector("table").checkVisibility()')).toBe(true);
  });
});
