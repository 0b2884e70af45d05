import { expect, started } from '../support/fixtures.js';
import { LANGUAGES, draw, kept, pagesIn, testOnHost } from '../support/site.js';

const test = testOnHost();
test.use({ serviceWorkers: 'allow' });

test.describe('after one visit, with the host gone', () => {
  test.beforeEach(async ({ page, host }) => {
    await page.goto('en/');
    await kept(page);
    await host.close();
    const session = await page.context().newCDPSession(page);
    await session.send('Network.clearBrowserCache');
  });

  test('every page opens in every language', async ({ page }) => {
    test.slow();
    for (const lang of LANGUAGES) {
      for (const path of pagesIn(lang)) {
        expect((await page.goto(path)).status(), path).toBe(200);
        await expect(page.locator('html')).toHaveAttribute('data-app', 'ready');
        await expect(page.locator('html')).toHaveAttribute('lang', lang);
      }
    }
    await page.goto('it/');
    await page.locator('footer').getByRole('link', { name: 'Strategia' }).click();
    await expect(page.getByRole('heading', { name: 'Tre finali' })).toBeAttached();
  });

  test("Master's book was the last file to be kept", async ({ page }) => {
    const last = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).at(-1).url;
    });
    expect(last).toMatch(/\/master\.bin$/);
  });

  test('every level answers from its worker', async ({ page }) => {
    for (const level of ['easy', 'medium', 'hard', 'master']) {
      await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
      const worker = page.waitForEvent('worker');
      await page.goto(`pl/?level=${level}&size=3x3`);
      await draw(page, 'A1-B1');
      await worker;
      await expect(page.locator('[data-line][data-owner="2"]')).toHaveCount(1);
      await expect(page.locator('.notice:visible')).toHaveCount(0);
    }
  });

  test('the root, a missing slash and a missing page are handled', async ({ page, allowError }) => {
    await page.goto('?size=2x2', { waitUntil: 'commit' });
    await expect(page.locator('[data-line]')).toHaveCount(12);
    await page.goto('it/strategy');
    await expect(page).toHaveURL('it/strategy/');
    allowError(/404/);
    await page.goto('pl/no/such/page');
    await expect(page.locator('h1')).toHaveText('Nie ma takiej strony');
  });
});

test.describe('the progress', () => {
  const progress = (page) => page.evaluate('offlineProgress()');
  const missing = (page) => progress(page).then(({ kept, total }) => total - kept);
  const stored = (page) =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);

  test('counts what is stored, during the install and after a hard reload', async ({
    page,
    host,
  }) => {
    const held = new Promise((hold) => host.faults.set('it/history/', (...given) => hold(given)));
    await page.goto('en/');
    const [response, body] = await held;
    const early = await progress(page);
    expect(early.kept).toBe(await stored(page));
    expect(early.kept).toBeLessThan(early.total);
    response.end(body);
    await kept(page);
    expect(await stored(page)).toBe(early.total);

    const session = await page.context().newCDPSession(page);
    await Promise.all([
      page.waitForEvent('load'),
      session.send('Page.reload', { ignoreCache: true }),
    ]);
    await started(page);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
    expect(await progress(page)).toEqual({ kept: early.total, total: early.total });
  });

  test('notices a lost file, and asking brings it back', async ({ page, host }) => {
    await page.clock.install();
    await page.goto('en/');
    await kept(page);
    host.faults.set('it/history/', (response) => response.end());
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete('../it/history/');
    });
    expect(await missing(page)).toBe(1);
    host.faults.clear();
    await expect.poll(() => page.clock.fastForward('05:00').then(() => missing(page))).toBe(0);
  });

  test('goes on as soon as the browser is online again', async ({ page, host }) => {
    // With the date standing still, no pause between tries ever ends.
    await page.clock.setFixedTime(Date.now());
    host.faults.set('en/history/', (response) => response.writeHead(503).end());
    await page.goto('en/');
    await expect.poll(() => missing(page)).toBe(1);
    await expect
      .poll(() =>
        page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing),
      )
      .toBeFalsy();
    host.faults.clear();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => missing(page)).toBe(0);
  });

  test('is null in a browser that cannot keep the site', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto('en/');
    expect(await progress(page)).toBe(null);
  });
});

test("an iPad's manifest is chosen before the app has come", async ({ page, host }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  host.faults.set('pipopipette_bg.wasm', () => {});
  for (const [address, manifest] of [
    ['it/?size=3x3&kiosk=1', 'it/stand.json'],
    ['pl/?KIOSK=tak', 'pl/stand.json'],
    ['en/?kiosk=0', 'en/manifest.json'],
    ['en/', 'en/manifest.json'],
  ]) {
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    const link = page.locator('link[rel=manifest]');
    expect(await link.getAttribute('href')).toBe(`/game/${manifest}`);
  }
});

test('the site can be installed, in the language shown', async ({ page, request }) => {
  await page.goto('it/strategy/');
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
  const session = await page.context().newCDPSession(page);
  const { url, data, errors } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.name).toBe('Kropki i kwadraty · Pipopipette');
  expect(new URL(manifest.start_url, url).pathname).toBe('/game/pl/');
  // Apps that were installed without an `id` are known by this address.
  const { origin } = new URL(url);
  expect(new URL(manifest.id, origin).href).toBe(`${origin}/game/pl/?open=installed`);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
