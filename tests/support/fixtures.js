import { test as base, expect } from '@playwright/test';
import { watchFocus } from './focus.js';
import { watchPainting } from './painted.js';
import { serve } from './server.js';
import { spaceTaps } from './taps.js';

export { expect };

/**
 * Playwright's `test`, with `dist/` served under `/game/`. A test fails on a console error, an
 * uncaught exception, a request to another origin, a board that is painted wrong, or a focus that
 * falls to the page. One that provokes an error says so first, with `allowError(/pattern/)`.
 */
export const test = base.extend({
  site: [
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.url),

  allowError: [
    async ({ context, baseURL }, use) => {
      const allowed = [];
      const check = await watch(context, baseURL, allowed);
      await use((pattern) => allowed.push(pattern));
      check();
    },
    { auto: true },
  ],

  // Pages are prerendered, so `goto` and `reload` also wait until the app has taken over or failed.
  page: async ({ page, javaScriptEnabled }, use) => {
    for (const name of javaScriptEnabled ? ['goto', 'reload'] : []) {
      const navigate = page[name].bind(page);
      page[name] = async (...parameters) => {
        const response = await navigate(...parameters);
        if (response && !parameters.at(-1)?.waitUntil) await started(page);
        return response;
      };
    }
    await use(page);
  },
});

/** Watches a browser context. The result fails the test if anything went wrong that is not `allowed`. */
export async function watch(context, baseURL, allowed) {
  const [errors, strays] = [[], []];
  await context.addInitScript(watchPainting);
  await context.addInitScript(watchFocus);
  await context.addInitScript(spaceTaps);
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
  });
  context.on('weberror', (failure) => errors.push(String(failure.error())));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(baseURL).origin) strays.push(request.url());
  });
  return () => {
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the console').toEqual([]);
    expect(strays, 'requests to another origin').toEqual([]);
  };
}

/** Waits until the app has taken over from the prerendered page, or has failed to load. */
export function started(page) {
  return page.locator('html[data-app]').waitFor({ state: 'attached' });
}
