import { expect, test } from '../support/fixtures.js';
import { button } from '../support/game.js';
import { print } from '../support/pdf.js';
import { scan } from '../support/qr.js';

test('the page sets a stand up, which an installed app then opens', async ({ page, baseURL }) => {
  await page.goto('en/');
  await page.locator('footer').getByRole('link', { name: 'Open day' }).click();
  await page.getByLabel('Hard').check();
  await page.getByLabel('30 s').check();
  const link = `${baseURL}en/?level=hard&size=4x4&kiosk=1&idle=30`;
  expect(await scan(page.locator('.qr'))).toBe(link);
  await page.getByRole('link', { name: 'Open the stand on this device' }).click();
  await expect(button(page, 'next-visitor')).toBeVisible();
  await expect(page).toHaveURL(link);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('en/?open=installed');
  await expect(page).toHaveURL(link);
});

test('an iPad, whose installed apps have their own storage, installs the address', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await page.goto('it/?size=3x3&kiosk=1');
  const session = await page.context().newCDPSession(page);
  const { manifest } = await session.send('Page.getAppManifest');
  expect(manifest.startUrl).toBe(page.url());
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it says when the device is ready to work offline', async ({ page }) => {
    await page.goto('en/open-day/');
    await expect(page.getByText('This browser is ready')).toBeVisible({ timeout: 30_000 });
    await expect(page.getByText(/^Files stored: (\d+) of \1$/)).toBeVisible();
  });
});

test('it prints a poster, and a page of eight cards', async ({ page }) => {
  await page.goto('en/open-day/');
  const { pages } = await print(page);
  expect(pages).toHaveLength(2);
  expect(pages[0]).toContain('Can you beat the computer?');
  expect(pages[1].match(/example\.org\/game\/en/g)).toHaveLength(8);
});

test('the poster of a stand for friends does not mention the computer', async ({ page }) => {
  await page.goto('en/open-day/?mode=two');
  const { pages } = await print(page);
  expect(pages[0]).toContain('Who will win the most boxes?');
});

test('the organiser chooses the rules and the dice', async ({ page }) => {
  await page.goto('en/open-day/');
  await page.getByLabel('Border drawn').check();
  await page.getByLabel('Numbers in the boxes').check();
  await page.getByLabel('Multiplying up to 6').check();
  await page.locator('a[href*="kiosk=1"].primary').click();
  await expect(page.locator('.stand [data-box][data-number]')).toHaveCount(16);
  await expect(page).toHaveURL(/border=1.*dice=product.*kiosk=1/);
});
