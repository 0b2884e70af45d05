import { expect, test } from '../support/fixtures.js';
import { button } from '../support/game.js';
import { print } from '../support/pdf.js';
import { scan } from '../support/qr.js';

test('the page sets a stand up, which an installed app then opens', async ({ page, baseURL }) => {
  await page.goto('en/');
  await page.locator('footer').getByRole('link', { name: 'Open day' }).click();
  await page.getByLabel('Hard').check();
  await page.getByLabel('30 s').check();
  const link = `${baseURL}en/?level=hard&size=4x4&kiosk=1&idle=30&start=choice`;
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

test('it prints a poster, eight puzzles and a page for a volunteer', async ({ page }) => {
  await page.goto('en/open-day/');
  await page.getByLabel('Your school').fill('Liceo <b>Dini</b> & C.');
  await page.getByLabel('The challenge').check();
  await expect(page).toHaveURL(/start=challenge&organiser=Liceo/);
  await page.reload();
  const { pages } = await print(page);
  expect(pages).toHaveLength(3);
  expect(pages[0]).toMatch(/^Liceo <b>Dini<\/b> & C\. .*Can you beat the computer\?/);
  expect(pages[1].match(/example\.org\/game\/en/g)).toHaveLength(8);
  expect(pages[2]).toMatch(/What to say .*The answers .*Starting afresh .*1889/);
  await page.getByLabel('Your school').fill('x'.repeat(61));
  await expect(page.locator('.organiser .notice:visible')).toContainText('first 60 characters');
});

test('a card’s code leads to the answer of its own puzzle', async ({ page }) => {
  const lines = (picture) =>
    picture.locator('.stroke').evaluateAll((all) => all.map((it) => it.getAttribute('d')));
  await page.goto('en/open-day/');
  await page.emulateMedia({ media: 'print' });
  const card = page.locator('.take-home-cards > div').nth(4);
  await card
    .locator('.qr')
    .evaluate((code) => (code.style.cssText = 'position: fixed; inset: 0; width: 300px'));
  const [puzzle, link] = [await lines(card), await scan(card.locator('.qr'))];
  await page.emulateMedia({ media: 'screen', reducedMotion: 'reduce' });
  await page.goto(link.replace('https://example.org/game/', ''));
  await expect(page.locator('.way.better')).toContainText('You win 7–2.');
  const answer = await lines(page.locator('.way.better li').first());
  expect(answer.slice(0, puzzle.length)).toEqual(puzzle);
});

test('the poster of a stand for friends does not mention the computer', async ({ page }) => {
  await page.goto('en/open-day/?mode=two');
  const { pages } = await print(page);
  expect(pages[0]).toContain('Who will win the most boxes?');
});

test('the organiser chooses the rules and the dice', async ({ page }) => {
  await page.goto('en/open-day/');
  await page.getByLabel('A game', { exact: true }).check();
  await page.getByLabel('Border drawn').check();
  await page.getByLabel('Numbers in the boxes').check();
  await page.getByLabel('Multiplying up to 6').check();
  await page.locator('a[href*="kiosk=1"].primary').click();
  await expect(page.locator('.stand [data-box][data-number]')).toHaveCount(16);
  await expect(page).toHaveURL(/border=1.*dice=product.*kiosk=1/);
});
