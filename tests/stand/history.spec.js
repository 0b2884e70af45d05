// Neither the history nor another link may take a stand from its organiser.
import { expect, started, test } from '../support/fixtures.js';
import { launchOptions, wholeChromium } from '../support/chromium.js';
import { button, draw } from '../support/game.js';

const STAND = 'it/?size=3x3&kiosk=1';

// Playwright switches the back/forward cache off, unless it is told not to.
for (const [cache, ignoreDefaultArgs] of Object.entries({
  on: ['--disable-back-forward-cache'],
  off: [],
})) {
  test(`Back keeps the stand, with the back/forward cache ${cache}`, async ({
    playwright,
    baseURL,
  }) => {
    // The headless shell has no such cache.
    const options = { ...launchOptions, executablePath: wholeChromium(), ignoreDefaultArgs };
    const browser = await playwright.chromium.launch(options);
    for (const earlier of ['en/', 'pl/strategy/', 'en/?level=hard&kiosk=1']) {
      const page = await browser.newPage({ baseURL });
      await page.goto(earlier);
      await started(page);
      await page.evaluate(() => (window.isEarlierPage = true));
      await page.goto(STAND);
      await started(page);
      await page.evaluate(
        () => ((window.isStandsPage = true), void setTimeout(() => history.back())),
      );
      const state = () =>
        page
          .evaluate(() => ({
            hasGoneBack: !window.isStandsPage,
            wasCached: Boolean(window.isEarlierPage),
            address: location.href,
            lang: document.documentElement.lang,
            boxes: document.querySelectorAll('.stand [data-box]').length,
          }))
          .catch(() => 'between two pages');
      await expect.poll(state, earlier).toEqual({
        hasGoneBack: true,
        wasCached: cache === 'on',
        address: baseURL + STAND,
        lang: 'it',
        boxes: 9,
      });
    }
    await browser.close();
  });
}

test("a new link is the organiser's, and a visitor's language never is", async ({ page }) => {
  await page.goto('en/?mode=two&kiosk=1');
  await draw(page, 'A1-B1');
  await page.goto('it/?kiosk=1');
  await expect(page.locator('.offer:visible, .board [data-owner]')).toHaveCount(0);
  await page.getByRole('link', { name: 'Polski' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
  await expect(page).toHaveURL('it/?kiosk=1');
  await button(page, 'next-visitor').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');
});
