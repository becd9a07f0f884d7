// Uses the built site in Chromium. It is served below the root, as a static host might serve it.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { serveFolder } from '../../js/cli/site.ts';
import { launchChromium } from '../browser.ts';

export const PATIENCE = { timeout: 30_000 };

/** Call inside a `describe`. A test fails if the page logs an error, unless the test takes it out of `faults`. */
export function usePlayground() {
  const tab = {
    faults: [],
    settled: () =>
      tab.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'), null, { timeout: 100_000 }),
    shown: (selector) => tab.page.locator(`[role=tabpanel]:not([hidden]) ${selector}`),
    texts: (selector) => tab.shown(selector).allTextContents(),
    soon: (selector) => expect.poll(() => tab.texts(selector), PATIENCE),
    /** `group` is the legend of its fieldset. */
    field: (label, group) =>
      (group ? tab.page.getByRole('group', { name: group }) : tab.page.getByRole('tabpanel')).getByLabel(label, {
        exact: true,
      }),
    press: (name) => tab.page.getByRole('button', { name, exact: true }).first().click(),
    async open(address) {
      await tab.page.goto(`${tab.site.url}playground/#${address}`);
      await tab.settled();
    },
    async type(label, text, group) {
      await tab.field(label, group).fill(text);
      await tab.settled();
    },
    async pick(label, option, group) {
      await tab.field(label, group).selectOption(option);
      await tab.settled();
    },
    async problemBeside(label, group) {
      return tab.page.locator(`#${await tab.field(label, group).getAttribute('aria-describedby')}`).textContent();
    },
  };

  let browser;
  beforeAll(async () => {
    [tab.site, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
    const context = await browser.newContext({
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    tab.page = await context.newPage();
    tab.page.on('pageerror', (error) => tab.faults.push(error.message));
    tab.page.on('console', (message) => message.type() === 'error' && tab.faults.push(message.text()));
  });
  afterEach(() => expect(tab.faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    tab.site?.server.close();
  });
  return tab;
}
