import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './fixtures.js';
import { DIST, serve } from './server.js';

export const LANGUAGES = ['it', 'pl', 'en'];

/** The address that `dist/` is built for. Nothing is ever asked of it. */
export const PUBLIC_URL = 'https://example.org/game/';

/** The address of every page in a language, below the site's base. */
export function pagesIn(lang) {
  const sitemap = readFileSync(join(DIST, 'sitemap.xml'), 'utf8');
  const paths = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) =>
    url.replace(PUBLIC_URL, ''),
  );
  return paths.filter((path) => path.startsWith(`${lang}/`));
}

/** A `test` with a `host` of its own, which it may change or close. */
export function testOnHost(options) {
  return test.extend({
    host: async ({}, use) => {
      const host = await serve(options);
      await use(host);
      await host.close();
    },
    baseURL: ({ host }, use) => use(host.url),
  });
}

/** Taps a line, as a person does. */
export async function draw(page, name) {
  await page.locator(`[data-line="${name}"]`).click({ force: true });
  await page.locator(`[data-line="${name}"][data-owner]`).waitFor();
}

/** Waits until the whole site is kept for offline use. */
export function kept(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
