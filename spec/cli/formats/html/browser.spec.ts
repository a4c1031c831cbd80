import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { EXAMPLE, scratch } from '../../../support/cli';
import { CHROMIUM, launch } from './browser';
import { failingProject, HOSTILE, HOSTILE_SHOWN, html, namedProject, project, reportedProject, run } from './projects';

const PHONE = { viewport: { width: 375, height: 700 } };
const FIRST = '[id="contradiction:TC-004"]';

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

  async function open(source: string, options: BrowserContextOptions = {}, hash = ''): Promise<Page> {
    const url = pathToFileURL(join(scratch({ 'report.html': source }), 'report.html')).href;
    const page = await browser.newPage({ offline: true, ...options });
    page.on('request', (request) => request.url() !== url && mishaps.push(request.url()));
    page.on('console', (message) => mishaps.push(message.text()));
    page.on('pageerror', (error) => mishaps.push(error.message));
    await page.goto(url + hash);
    return page;
  }

  const shownFindings = (page: Page) => page.locator('.finding:visible .tags code').allTextContents();
  const openAll = (page: Page) => page.evaluate('document.querySelectorAll("details").forEach((d) => (d.open = true))');

  it('leads with the verdict and what blocks it, then gives seven answers', async () => {
    const page = await open(example);
    expect(await page.locator('h1').textContent()).toBe('Insufficient evidence');
    expect(await page.locator('.blockers > li').count()).toBe(3);
    expect(await page.locator('.answer').count()).toBe(7);
  });

  it('marks evidence that is set aside, and a fix whose place is unknown', async () => {
    const page = await open(example);
    expect((await page.locator('.picture .set-aside .name').allTextContents()).sort()).toEqual(['RUN-001', 'RUN-002']);
    expect(await page.locator('#events tr', { hasText: 'duplicate order' }).textContent()).toMatch(
      /position unknown.*unverified/,
    );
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

  it('tells a blocker by its title, its failure, who ran it and in which build, all as text', async () => {
    const markup = '<img src=x> &amp; id="x" <a href="#y">';
    const page = await open(await html(reportedProject(`wanted ${markup}`, `QA ${markup}`)));
    const blocker = page.locator('.blockers > li').first();
    expect(await blocker.locator('.subject').innerText()).toBe('Paying works');
    expect(await blocker.locator('samp').innerText()).toBe(`wanted ${markup}`);
    expect(await blocker.innerText()).toContain(`build B-7, run by QA ${markup}, 2026-01-01`);
    expect(await blocker.innerText()).not.toContain('night shift');
    expect(await page.locator('img').count()).toBe(0);
  });

  it('opens the same finding by a saved link in a later report, or says that it is gone', async () => {
    const awkward = ['a b', 'a-b', 'a%20b', 'é/#?', 'x'.repeat(3000)];
    const first = await open(await html(failingProject(awkward)));
    const links = await first.locator('.finding .tags a').all();
    expect(links).toHaveLength(awkward.length);
    const later = await open(await html(failingProject(['A', ...awkward])));
    for (const link of links) {
      await later.goto(later.url().replace(/#.*|$/, (await link.getAttribute('href'))!));
      expect(await later.locator('.finding:target .tags a').textContent()).toBe(await link.textContent());
    }
    expect(await later.locator('#absent').isVisible()).toBe(false);
    const other = await open(example, {}, '#failed-obligation:O-a-b');
    expect(await other.locator('#absent').innerText()).toBe(
      'This page does not hold the finding failed-obligation:O-a-b.',
    );
  });

  it('shows a hidden finding whose address is typed, or whose link is followed a second time', async () => {
    const page = await open(example);
    await page.selectOption('#kind', 'note');
    await page.goto(`${page.url()}#contradiction:TC-004`);
    await page.locator(FIRST).waitFor();
    await page.fill('#search', 'orphan');
    await page.locator('.blockers a').first().click();
    expect((await page.locator(FIRST).boundingBox())?.y).toBeLessThan(100);
  });

  it.each([
    ['REQ-002', ['contradiction:TC-004', 'environment-mismatch:RUN-002']],
    ['risk-003', ['insufficient-evidence:QO-003', 'environment-mismatch:RUN-002']],
    ['legacy coupon', ['orphan-test:TC-011']],
    ['(', []],
  ])('finds what affects or is titled %s', async (words, found) => {
    const page = await open(example);
    await page.fill('#search', words);
    expect(await shownFindings(page)).toEqual(found);
  });

  it('sorts ids as people count, and finds an id only whole', async () => {
    const tests = ['ATC-3', 'TC-3', 'TC-3.1', 'TC-3a', 'TC-4', 'TC-30'];
    const page = await open(await html(failingProject(tests)));
    expect(await shownFindings(page)).toEqual(tests.map((test) => `failed-obligation:O-${test}`));
    expect(await page.locator('.matrix li li .cell b').allTextContents()).toEqual(tests);
    await page.fill('#search', 'tc-3');
    expect(await shownFindings(page)).toEqual(['failed-obligation:O-TC-3']);
  });

  it('leads from the matrix to a finding, and from there back to a requirement', async () => {
    const page = await open(example);
    await page.locator('[id="Obligation=QO-003"] .about a').click();
    await page.locator('.finding:target').getByRole('link', { name: 'REQ-003' }).click();
    expect(await page.locator('.cell:target b').textContent()).toBe('REQ-003');
  });

  it('draws which run failed and why one is set aside, with links to the run and its findings', async () => {
    const page = await open(example);
    expect(await page.locator('.card.bad .name').allTextContents()).toEqual(['RUN-003']);
    expect(await page.locator('.card', { hasText: 'RUN-001' }).innerText()).toContain(
      'not run on the candidate; outdated by a change',
    );
    await page.locator('.card.bad .name a').click();
    expect(await page.locator('tr:target').innerText()).toMatch(/RUN-003.*build GHA-9003.*1 test failed/s);
    await page.locator('.card.bad .about a').first().click();
    expect(await page.locator('.finding:target').getAttribute('id')).toBe('contradiction:TC-004');
  });

  it('opens the picture on the candidate on a phone', async () => {
    const shas = [...'abcd', 'head'];
    const cwd = project({
      commits: shas.map((sha, at) => ({ sha, parents: shas.slice(0, at).slice(-1) })),
      runs: [...shas, 'elsewhere'].map((sha) => run(`on-${sha}`, sha, [])),
    });
    const page = await open(await html(cwd), PHONE);
    const { x, width } = (await page.locator('.stop.head').boundingBox())!;
    expect(x).toBeGreaterThan(50);
    expect(x + width).toBeLessThan(375);
  });

  it.each([true, false])('keeps headings clear of a bar that wraps (script: %s)', async (javaScriptEnabled) => {
    const page = await open(example, { javaScriptEnabled });
    await page.setViewportSize({ width: 200, height: 400 });
    for (const name of ['Answers', 'Matrix', 'History', 'Findings']) {
      await page.locator('nav').getByText(name).click();
      const [bar, heading] = await Promise.all(
        ['nav', 'section:target h2'].map((each) => page.locator(each).boundingBox()),
      );
      expect(bar!.height).toBeGreaterThan(80);
      expect(heading!.y).toBeGreaterThanOrEqual(bar!.y + bar!.height);
      expect(heading!.y).toBeLessThan(200);
    }
  });

  it('opens a proof down to its source record by keyboard alone', async () => {
    const page = await open(example);
    const source = page.locator(`${FIRST} .source`).first();
    expect(await source.isVisible()).toBe(false);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    // The proof of the first blocker, and five steps.
    for (let opened = 0; opened < 6; opened++) {
      do await page.keyboard.press('Tab');
      while (await page.evaluate('!document.activeElement.matches(".proof summary")'));
      await page.keyboard.press('Enter');
    }
    expect(await source.isVisible()).toBe(true);
    expect(await source.textContent()).toBe('playwright RUN-003, playwright.json#/runs/2/results/3');
  });

  it('opens in place a step that is proved above', async () => {
    const page = await open(example);
    await page.locator(`${FIRST} .proof > summary`).click();
    const root = page.locator(`${FIRST} .proof > ul > li`).nth(1);
    for (const depth of [0, 1, 2]) await root.locator('summary').nth(depth).click();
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
    expect(await page.locator('.cell .title').allTextContents()).toEqual(Array(4).fill(`${HOSTILE_SHOWN}!`));
    expect(await page.locator('.cell .badge').allTextContents()).toEqual(Array(4).fill('failed'));
    const links = await page.locator('a[href]:not([href^="#"])').all();
    const addresses = await Promise.all(links.map((link) => link.getAttribute('href')));
    expect(new Set(addresses)).toEqual(new Set(['https://ci.example/run?a=1&b=%222%22']));
  });

  it.each([
    ['the example', async () => example],
    ['unbroken long names', () => html(namedProject('W'.repeat(300)))],
  ])('does not scroll sideways at 375 px with %s, all opened', async (_name, source) => {
    const page = await open(await source(), PHONE);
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
