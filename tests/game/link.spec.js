import { expect, test } from '../support/fixtures.js';
import { board, draw, expectTurn, settings, unfold } from '../support/game.js';

for (const [locale, lang, title] of [
  ['it-CH', 'it', 'Punti e linee'],
  ['pl-PL', 'pl', 'Kropki i kwadraty'],
  ['de-DE', 'en', 'Dots and Boxes'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets the game in ${lang}, with its set-up`, async ({ page }) => {
      await page.goto('./?size=3x4');
      await expect(page).toHaveURL(new RegExp(`/game/${lang}/\\?size=3x4$`));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(page.locator('[data-turn] [data-box]')).toHaveCount(12);
    });
  });
}

test('the address holds the set-up, and brings it back', async ({ page, context }) => {
  await page.goto('en/');
  await settings(page);
  await page.getByLabel('Hard').check();
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByLabel('Width').selectOption('8');
  await page.getByLabel('Height').selectOption('2');
  await page.getByLabel('Each in turn').check();
  await page.keyboard.press('Escape');
  await unfold(page);
  await page.getByLabel('Extra turn').uncheck();
  await page.getByLabel('Border drawn').check();
  await page.getByLabel('Numbers in the boxes').check();
  await page.getByLabel('Multiplying up to 6 × 6').check();
  const query = '?level=hard&size=8x2&first=alternate&extra=0&border=1&dice=product';
  await expect(page).toHaveURL((url) => url.search === query);
  await settings(page);
  await expect(page.getByText('8×2 boxes: 9×3 dots, 42 lines. A tie is possible.')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator('[data-owner="border"]')).toHaveCount(20);
  await expect(other.locator('[data-turn] [data-number]')).toHaveCount(16);
  await settings(other);
  await expect(other.getByLabel('Hard')).toBeChecked();
});

for (const [name, bad, quoted] of [
  ['an impossible size', 'size=0x99', 'size=0x99'],
  ['a word for a size', 'size=abc', 'size=abc'],
  ['10 kB', `size=${'9'.repeat(10_000)}`, 'size=99999999999999999999…'],
  ['a broken escape', 'size=%E0%A4%A&x=%', 'size='],
  ['markup', 'size=<img src=x>', 'size=<img src=x>'],
]) {
  test(`a link with ${name} gives a game and a message`, async ({ page }) => {
    await page.goto(`en/?mode=two&${bad}`);
    await expect(page.locator('.table .notice')).toContainText(`was ignored: ${quoted}`);
    await expect(page).toHaveURL(/\/en\/\?mode=two$/);
    await draw(page, 'E6-F6');
    await expectTurn(page, '2');
  });
}

test('a retyped link works, and a tracker is ignored silently', async ({ page }) => {
  await page.goto('en?utm_source=mail&level=Hard&size=4×3).');
  await expect(page).toHaveURL(/\/en\/\?level=hard&size=4x3$/);
  await expect(page.locator('.table .notice')).toHaveCount(0);
});

test('Back after a change of language keeps the game', async ({ page }) => {
  await page.goto('en/?mode=two');
  await page.getByRole('link', { name: 'Italiano' }).click();
  await settings(page);
  await page.getByLabel('3×3').check();
  await page.keyboard.press('Escape');
  await draw(page, 'A1-B1');
  await page.goBack();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page).toHaveURL(/\/en\/\?mode=two&size=3x3$/);
  expect((await board(page)).lines).toEqual({ 'A1-B1': '1' });
});
