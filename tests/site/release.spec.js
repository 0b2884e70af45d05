// A second release is published while visitors have the first.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, started } from '../support/fixtures.js';
import { PUBLIC_URL, draw, kept, testOnHost } from '../support/site.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const HOUR = 3_600_000;

// Hosts commonly let browsers keep any file for a while, pages included.
const test = testOnHost({ headers: { 'cache-control': 'max-age=600' } }).extend({
  next: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'pipopipette-'));
      const [compiled, site] = [join(folder, 'compiled'), join(folder, 'site')];
      cpSync(join(ROOT, 'target/compiled'), compiled, { recursive: true });
      for (const script of ['pipopipette.js', 'search.js']) {
        appendFileSync(join(compiled, script), '\n;self.isNext = true;');
      }
      appendFileSync(join(compiled, 'articles/en/history.html'), '<p>A later addition.</p>');
      const command = ['xtask', 'assemble', '--url', PUBLIC_URL, compiled, site];
      execFileSync('cargo', command, { cwd: ROOT });
      await use(site);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});
test.describe.configure({ mode: 'default' });

const isNext = (pageOrWorker) => pageOrWorker.evaluate(() => 'isNext' in self);
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Has the browser look for a release, and returns what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !['activated', 'redundant'].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing?.state;
  });

async function comeBackAfter(page, ms) {
  await page.evaluate((ms) => {
    const now = Date.now;
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      Date.now = () => now() + ms;
    }
  }, ms);
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test.beforeEach(async ({ page }) => {
    await page.goto('en/?size=3x3');
    await kept(page);
  });

  test('a returning visitor gets all of it, and keeps it offline', async ({ page, host, next }) => {
    const before = await page.evaluate(() => caches.keys());
    host.folder = next;
    const worker = page.waitForEvent('worker');
    await page.goto('en/?size=2x2');
    expect(await isNext(page)).toBe(true);
    await draw(page, 'A1-B1');
    await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
    expect(await isNext(await worker)).toBe(true);

    await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(before[0]);
    expect(await cacheCount(page)).toBe(1);
    await host.close();
    await page.goto('en/history/');
    expect(await isNext(page)).toBe(true);
    await expect(page.getByText('A later addition.')).toBeAttached();
  });

  test('a game in progress stays with its release', async ({ page, context, host, next }) => {
    await draw(page, 'A1-B1');
    await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
    host.folder = next;
    expect(await update(page)).toBe('activated');
    const other = await context.newPage();
    await other.goto('pl/history/');
    await started(other);
    expect(await isNext(other)).toBe(true);

    await comeBackAfter(page, HOUR);
    await page.locator('footer').getByRole('link', { name: 'History' }).click();
    await expect(page.getByRole('heading', { name: 'Its names' })).toBeAttached();
    await expect(page.getByText('A later addition.')).toHaveCount(0);
    await page.goBack();
    await expect(page.locator('[data-line][data-owner]')).toHaveCount(2);
    expect(await isNext(page)).toBe(false);
    expect(await cacheCount(page)).toBe(2);
  });

  test('a page left open is renewed when its visitor comes back', async ({ page, host, next }) => {
    host.folder = next;
    await comeBackAfter(page, HOUR);
    await page.waitForFunction(() => 'isNext' in self);
  });

  test('a half-uploaded release does not replace the kept one', async ({ page, host, next }) => {
    const partial = `${next}-partial`;
    cpSync(next, partial, { recursive: true });
    const [assets] = readdirSync(join(partial, 'assets'));
    rmSync(join(partial, 'assets', assets, 'search_bg.wasm'));
    host.folder = partial;
    expect(await update(page)).toBe('redundant');
    await host.close();
    await page.reload();
    expect(await isNext(page)).toBe(false);
    await draw(page, 'A1-B1');
    await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
  });

  test('a new release is not called kept because the old one is', async ({ page, host, next }) => {
    host.folder = next;
    host.faults.set('it/history/', (response) => response.end());
    await page.goto('en/');
    const missing = () =>
      page.evaluate('offlineProgress()').then(({ kept, total }) => total - kept);
    await expect.poll(missing).toBe(1);
  });
});

test.describe('without a service worker', () => {
  const openHistory = (page) =>
    page.locator('footer').getByRole('link', { name: 'History' }).click();
  const alert = (page) => page.locator('main').getByRole('alert');
  const watchLeaving = (page) =>
    page.evaluate(() => {
      self.isLeaving = false;
      addEventListener('beforeunload', () => (self.isLeaving = true));
    });

  test.beforeEach(async ({ page, allowError }) => {
    allowError(/Failed to/);
    await page.goto('en/?level=easy&size=3x3');
    await draw(page, 'A1-B1');
    // By the computer's answer, no file of the game is still on its way.
    await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
  });

  test('a missing asset brings the new release, and the game stays', async ({
    page,
    host,
    next,
  }) => {
    host.folder = next;
    await openHistory(page);
    await page.waitForFunction(() => 'isNext' in self);
    await expect(page.getByText('A later addition.')).toBeAttached();
    await page.goBack();
    await expect(page.locator('[data-line="A1-B1"][data-owner]')).toBeAttached();
  });

  test('a reload that brings the old page again is not repeated', async ({ page, host, next }) => {
    const old = readFileSync(join(host.folder, 'en/history/index.html'));
    host.folder = next;
    host.faults.set('en/history/', (response, body) =>
      response.end(response.req.headers['sec-fetch-mode'] === 'navigate' ? old : body),
    );
    await Promise.all([page.waitForEvent('load'), openHistory(page)]);
    await started(page);
    expect(await isNext(page)).toBe(false);
    await watchLeaving(page);
    await expect(page.evaluate("loadAsset('master.bin')")).rejects.toThrow('Failed to load');
    expect(await page.evaluate('isLeaving')).toBe(false);
  });

  for (const [trouble, cause] of Object.entries({
    'a network that is gone': (host) => host.close(),
    'a file that is refused': (host) => host.faults.set('en/history.html', (it) => it.end()),
  })) {
    test(`${trouble} reloads nothing`, async ({ page, host }) => {
      await watchLeaving(page);
      await cause(host);
      await openHistory(page);
      await expect(alert(page)).toContainText('could not be loaded');
      expect(await page.evaluate('isLeaving')).toBe(false);
    });
  }
});
