import type { Declaration } from '../declaration';

/** A reconciliation on "Firefox" means the results on "firefox", unless results have its own spelling or several. */
export function respellBrowsers(declarations: readonly Declaration[], ofResults: ReadonlySet<string>): void {
  for (const { section, fields } of declarations) {
    const { browser } = fields;
    if (section !== 'reconciliations' || typeof browser !== 'string' || ofResults.has(browser)) continue;
    const alike = [...ofResults].filter((name) => name.toLowerCase() === browser.toLowerCase());
    if (alike.length === 1) fields.browser = alike[0];
  }
}
