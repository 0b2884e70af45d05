import { expect } from '../support/fixtures.js';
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
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
